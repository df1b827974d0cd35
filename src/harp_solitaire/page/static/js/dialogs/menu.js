// The menu: everything that is not on the table itself.

import { rulesAddress, STRATEGY } from "../address.js";
import { coach, showHint } from "../advice/hints.js";
import { startTutorial } from "../advice/tutorial.js";
import { host } from "../api.js";
import { button, el } from "../dom.js";
import { deal } from "../game/dealing.js";
import { live, onScreen } from "../game/state.js";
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

export function openMenu() {
  const session = live();
  const moved = Boolean(session?.history.turns.length);
  const playing = session?.state === "playing";
  openDialog(
    "menu",
    "Menu",
    section(
      "Play",
      opens("New deal", "new-game"),
      opens("All games", "picker"),
      opens("Daily deals", "calendar"),
      onTable("Restart this deal", withLive(restart), moved),
      onTable(
        "End the game as a loss",
        withLive((now) => now.act({ type: "resign" })),
        playing && moved,
      ),
    ),
    section(
      "Get help",
      onTable("Show a winning move", () => showHint("solver"), playing, "sees hidden cards"),
      onTable(
        "Watch the coach",
        () => openScreen("watch", { kind: coach() }),
        playing,
        "never peeks",
      ),
      onTable(
        "Watch the solver",
        () => openScreen("watch", { kind: "solver" }),
        playing,
        "sees hidden cards",
      ),
      onTable(
        "Review",
        withLive(({ game }) => openScreen("review", { id: game.id })),
        moved,
        session?.state === "won" ? "step through your win" : "counts as a peek",
      ),
      opens("Cards you have seen", "seen"),
    ),
    section(
      "Yours",
      !settings.calm && opens("Statistics", "statistics"),
      opens("Your games", "history"),
      opens("Share and open", "share"),
      opens("Your data", "data"),
      opens("Report a problem or an idea", "feedback"),
    ),
    section(
      "Learn",
      pageLink("Rules", rulesAddress(onScreen()?.game ?? { game: "harp" })),
      pageLink("Strategy", STRATEGY),
      onTable("Tutorial", startTutorial, true),
      opens("Keys", "keys"),
    ),
    quiet(`Harp Solitaire ${host.version}. Free and open source, with no ads or trackers.`),
  );
}
