// What can be done with the deal on the table, short of dealing another.

import { playOn } from "../advice/play-on.js";
import { deal } from "../game/dealing.js";
import { live } from "../game/state.js";
import { t } from "../messages.js";
import { note } from "../table/notices.js";
import { row } from "./dialog.js";
import { onTable, withLive } from "./entries.js";

/** @param {import("../game/session.js").Session} session */
async function restart(session) {
  if (session.state === "won" && session.game.deal) {
    const { game, rules, deal: number } = session.game;
    return deal({ game, rules, deal: number, keep_others: true });
  }
  // A lost game is a result, and its review and a daily's figures need its moves.
  if (["stuck", "resigned"].includes(session.state)) return playOn(session.snapshot(), []);
  session.act({ type: "rewind", to: 0 });
  note(t("new_game.restarted"));
}

/** @returns {HTMLElement | null} nothing before the first move */
export function thisDeal() {
  const session = live();
  if (!session?.history.turns.length) return null;
  const resign = withLive((now) => now.act({ type: "resign" }));
  return row(
    onTable(t("new_game.restart"), withLive(restart)),
    session.state === "playing" && onTable(t("buttons.resign"), resign),
  );
}
