// The menu: everything that is not on the table itself.

import { rulesAddress, STRATEGY } from "../address.js";
import { coach, showHint } from "../advice/hints.js";
import { startTutorial } from "../advice/tutorial.js";
import { host } from "../api.js";
import { button, el, fill, icon } from "../dom.js";
import { deal } from "../game/dealing.js";
import { live, onScreen } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { closeDialog, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { attempt, note } from "../table/notices.js";
import { openDialog, pageLink, quiet, section } from "./dialog.js";

/** @import {Session} from "../game/session.js" */

/** @param {string} name @param {import("../screens.js").Name} screen */
const opens = (name, screen) => button(name, () => openScreen(screen));

/** An item that acts on the table. @param {string} name @param {() => unknown} action @param {boolean} possible @param {string} [help] */
function onTable(name, action, possible, help) {
  const act = () => {
    closeDialog();
    void attempt(action);
  };
  return button([name, help && el("small", {}, ` ${help}`)], act, { disabled: !possible });
}

/** The game may catch up with another window while the menu is open. @param {(now: Session) => unknown} action */
const withLive = (action) => () => {
  const now = live();
  return now && action(now);
};

/** @param {Session} session */
async function restart(session) {
  if (session.state === "won" && session.game.deal) {
    const { game, rules, deal: number } = session.game;
    return deal({ game, rules, deal: number, resume: true });
  }
  session.act({ type: "rewind", to: 0 });
  note("Back at the start. Redo brings your moves back.");
}

/** @param {string} title @param {[icon: string, item: HTMLElement | false][]} items */
function group(title, ...items) {
  const pictured = items.map(
    ([picture, item]) => item && fill(item, icon(picture), el("span", {}, ...item.childNodes)),
  );
  return section(title, ...pictured);
}

export function openMenu() {
  const session = live();
  const moved = Boolean(session?.history.turns.length);
  const playing = session?.state === "playing";
  const solvable = playing && !hasUnseen(session.game);
  openDialog(
    "menu",
    "Menu",
    group(
      "Play",
      ["new", opens("New deal", "new-game")],
      ["games", opens("All games", "picker")],
      ["calendar", opens("Daily deals", "calendar")],
      ["puzzle", opens("Puzzles", "puzzles")],
      ["cards", opens("Coach my game", "my-game")],
      [
        "pencil",
        session?.game.origin === "table" &&
          button("Correct a card", () =>
            openScreen("correct", { revision: session.outbox.revision }),
          ),
      ],
      ["restart", onTable("Restart this deal", withLive(restart), moved)],
      [
        "flag",
        onTable(
          "End the game as a loss",
          withLive((now) => now.act({ type: "resign" })),
          playing && moved,
        ),
      ],
    ),
    group(
      "Get help",
      [
        "key",
        onTable("Show a winning move", () => showHint("solver"), solvable, "sees hidden cards"),
      ],
      [
        "play",
        onTable(
          "Watch the coach",
          () => openScreen("watch", { kind: coach() }),
          solvable,
          "never peeks",
        ),
      ],
      [
        "eye",
        onTable(
          "Watch the solver",
          () => openScreen("watch", { kind: "solver" }),
          solvable,
          "sees hidden cards",
        ),
      ],
      [
        "review",
        onTable(
          "Review",
          withLive(({ game }) => openScreen("review", { id: game.id })),
          moved,
          session?.state === "won" ? "see how you played" : "counts as a hint",
        ),
      ],
      ["seen", opens("Cards you have seen", "seen")],
    ),
    group(
      "Yours",
      ["chart", !settings.calm && opens("Statistics", "statistics")],
      ["clock", opens("Your games", "history")],
      ["share", opens("Share and open", "share")],
      ["data", opens("Your data", "data")],
      ["report", opens("Report a problem or an idea", "feedback")],
    ),
    group(
      "Learn",
      ["book", pageLink("Rules", rulesAddress(onScreen()?.game ?? { game: "harp" }))],
      ["strategy", pageLink("Strategy", STRATEGY)],
      ["hint", onTable("Tutorial", startTutorial, true)],
      ["keys", opens("Keys", "keys")],
    ),
    quiet(`Harp Solitaire ${host.version}. Free and open source, with no ads or trackers.`),
  );
}
