// The choices beside a hint, each with its chance, and "why not this?" for a card picked up.

import { api } from "../api.js";
import { caption, sentences } from "../caption.js";
import { button, el } from "../dom.js";
import { route } from "../game/board.js";
import { formats, t } from "../messages.js";
import { picked, tapping } from "../table/hand.js";
import { markMove } from "../table/marks.js";
import { note } from "../table/notices.js";
import { moveInWords, moveTitle, plainMove } from "../words.js";
import { proofOf } from "./chances.js";
import { aboutTheFigures, gapInFull, gapInShort, lead } from "./gaps.js";

/** @import {Session} from "../game/session.js" */
/** @import {Option} from "../types.js" */

const MOST_LISTED = 4;

/** @type {{now: Session, options: Option[], hinted: Option} | null} */
let shown = null;

/**
 * @param {Session} now @param {string} move the one hinted @param {boolean} strong by the strong coach
 * @param {AbortSignal} signal ends the hint
 * @returns {Promise<{list: HTMLElement, better?: string}>} with the best move, if it beats the hint
 */
export async function choices(now, move, strong, signal) {
  const body = { revision: now.outbox.revision };
  /** @type {{options: Option[]}} */
  const answer = await api(`/games/${now.game.id}/options`, body, { signal });
  signal.throwIfAborted();
  const byMove = new Map(answer.options.map((option) => [plainMove(option.move), option]));
  const [options, hinted] = [[...byMove.values()], byMove.get(plainMove(move))];
  if (!hinted) throw new Error(`The hint ${move} is not among the options.`);
  shown = { now, options, hinted };
  tapping.asks = true;
  signal.addEventListener("abort", () => {
    shown = null;
    tapping.asks = false;
  });
  // Moves down from a foundation are left out. The card can mostly go straight back up, so such a
  // move ties with the best one.
  const others = options.filter((option) => option !== hinted && !option.move.includes(":f"));
  const listed = [hinted, ...others].slice(0, MOST_LISTED);
  const name = (/** @type {Option} */ option) =>
    option === hinted
      ? caption("hints.hinted_choice", { move: moveInWords(option.move) })
      : moveTitle(option.move);
  const proven = now.board.book.shows_stock;
  const worth = (/** @type {Option} */ option) =>
    proven
      ? [el("b", {}, t(`hints.proof_${proofOf(option.chance)}`))]
      : [
          el("b", {}, formats().percent(option.chance)),
          " ",
          option !== hinted && el("small", {}, gapInShort(option, hinted)),
        ];
  const row = (/** @type {Option} */ option) =>
    button([el("span", {}, name(option)), " ", ...worth(option)], () => markMove(option.move));
  const thought = strong && !proven;
  const better = thought ? undefined : others.find((option) => lead(option, hinted) > 0)?.move;
  const remark = thought ? t("hints.more_thought") : better && t("hints.another_is_better");
  const estimates = aboutTheFigures(listed, hinted);
  const list = el(
    "div",
    {},
    el("div", { class: "choices" }, ...listed.map(row)),
    el("p", { class: "source" }, sentences(remark, !proven && estimates, t("hints.tap_to_ask"))),
  );
  return { list, better };
}

picked.on(({ pile, index, loose }) => {
  if (!shown) return;
  const { now, options, hinted } = shown;
  const best = options.find(({ move }) => {
    const from = route(now.board, move);
    return from.pile === pile && (loose || from.index === index);
  });
  if (!best) return;
  const proof = caption(`hints.after_${proofOf(best.chance)}`, { move: moveTitle(best.move) });
  note(now.board.book.shows_stock ? proof : gapInFull(best, hinted));
});
