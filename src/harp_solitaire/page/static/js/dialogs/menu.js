// The menu: everything that is not on the table itself.

import { leaveFor, rulesAddress, strategyAddress } from "../address.js";
import { coach, showHint } from "../advice/hints.js";
import { playOn } from "../advice/play-on.js";
import { startTutorial } from "../advice/tutorial.js";
import { button, el, fill, icon, set } from "../dom.js";
import { deal } from "../game/dealing.js";
import { live, onScreen } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { host } from "../host.js";
import { t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { attempt, note } from "../table/notices.js";
import { openDialog, quiet, section } from "./dialog.js";

/** @import {Session} from "../game/session.js" */

/** @param {string} name @param {import("../screens.js").Name} screen */
const opens = (name, screen) => button(name, () => openScreen(screen));

/** Back from the page leads to the table, not to the menu. @param {string} name @param {string} href */
function leavingLink(name, href) {
  const link = el("a", { href }, name);
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    leaveFor(href);
  });
  return link;
}

/** An item that acts on the table. @param {string} name @param {() => unknown} action @param {boolean} possible @param {string} [help] */
function onTable(name, action, possible, help) {
  const act = () => {
    closeDialog();
    void attempt(action);
  };
  return button([name, help && el("small", {}, ` ${help}`)], act, { disabled: !possible });
}

/**
 * Look the game up only when the item is chosen. Another window may change it while the menu is open.
 * @param {(now: Session) => unknown} action
 */
const withLive = (action) => () => {
  const now = live();
  return now && action(now);
};

/** @param {Session} session */
async function restart(session) {
  if (session.state === "won" && session.game.deal) {
    const { game, rules, deal: number } = session.game;
    return deal({ game, rules, deal: number, keep_others: true });
  }
  // A lost game is a result, and its review and a daily's figures need its moves.
  if (["stuck", "resigned"].includes(session.state)) return playOn(session.snapshot(), []);
  session.act({ type: "rewind", to: 0 });
  note(t("menu.restarted"));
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
    t("menu.menu"),
    group(
      t("menu.play"),
      ["new", set(opens(t("buttons.new_deal"), "new-game"), { autofocus: true })],
      ["games", opens(t("menu.all_games"), "picker")],
      ["calendar", opens(t("menu.daily_deals"), "calendar")],
      ["puzzle", opens(t("menu.puzzles"), "puzzles")],
      ["cards", opens(t("menu.coach_my_game"), "my-game")],
      [
        "pencil",
        session?.game.origin === "table" &&
          button(t("menu.correct_a_card"), () =>
            openScreen("correct", { revision: session.outbox.revision }),
          ),
      ],
      ["restart", onTable(t("menu.restart_this_deal"), withLive(restart), moved)],
      [
        "flag",
        onTable(
          t("buttons.resign"),
          withLive((now) => now.act({ type: "resign" })),
          playing && moved,
        ),
      ],
    ),
    group(
      t("menu.get_help"),
      [
        "key",
        onTable(
          t("menu.show_a_winning_move"),
          () => showHint("solver"),
          solvable,
          t("menu.sees_hidden_cards"),
        ),
      ],
      [
        "play",
        onTable(
          t("menu.watch_the_coach"),
          () => openScreen("watch", { kind: coach() }),
          solvable,
          t("menu.never_peeks"),
        ),
      ],
      [
        "eye",
        onTable(
          t("menu.watch_the_solver"),
          () => openScreen("watch", { kind: "solver" }),
          solvable,
          t("menu.sees_hidden_cards"),
        ),
      ],
      [
        "review",
        onTable(
          t("buttons.review"),
          withLive(({ game }) => openScreen("review", { id: game.id })),
          moved,
          session?.state === "won" ? t("menu.review_when_won") : t("menu.review_counts"),
        ),
      ],
      ["seen", opens(t("menu.cards_you_have_seen"), "seen")],
    ),
    group(
      t("menu.yours"),
      ["chart", !settings.calm && opens(t("menu.statistics"), "statistics")],
      ["clock", opens(t("menu.your_games"), "history")],
      ["share", opens(t("menu.share_and_open"), "share")],
      ["data", opens(t("menu.your_data"), "data")],
      ["report", opens(t("feedback.title"), "feedback")],
    ),
    group(
      t("menu.learn"),
      ["chart", opens(t("level.title"), "level")],
      ["book", leavingLink(t("menu.rules"), rulesAddress(onScreen()?.game ?? { game: "harp" }))],
      ["strategy", leavingLink(t("menu.strategy"), strategyAddress())],
      ["hint", onTable(t("menu.tutorial"), startTutorial, true)],
      ["keys", opens(t("menu.keys"), "keys")],
    ),
    quiet(
      t("menu.about", { version: host.version }),
      " ",
      host.licences && leavingLink(t("menu.licences"), host.licences),
    ),
  );
}
