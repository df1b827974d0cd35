// The ladder: coaches that see only a few moves ahead. The top rung is the coach itself.

import { after, fingerprint } from "../game/board.js";
import { live } from "../game/state.js";
import { isKind, t } from "../messages.js";
import { settings } from "../settings.js";

/** @returns {number | undefined} how far the chosen rung sees, unless it is the top one */
export const ahead = () => Number(settings.rung) || undefined;

/** @param {string} [rung] one of the setting's values */
export function rungName(rung = settings.rung) {
  const kind = `ladder.name_${rung}`;
  return isKind(kind) ? t(kind) : rung;
}

/** The tables inside the top coach's last plan. A rung that took over there might undo its moves. */
const midPlan = new Set();

/** @param {import("../game/board.js").Board} board @param {string[]} plan from that board */
export function notePlan(board, plan) {
  midPlan.clear();
  if (!ahead()) return;
  let table = board;
  for (const move of plan.slice(0, -1)) {
    table = after(table, move);
    midPlan.add(fingerprint(table));
  }
}

export function onTopCoachsPlan() {
  const now = live();
  return Boolean(now && midPlan.has(fingerprint(now.board)));
}
