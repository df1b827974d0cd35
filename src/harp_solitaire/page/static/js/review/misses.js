// A report card's misses of one habit, each shown on the cards.

import { fetchToShow, Timeline } from "../advice/timeline.js";
import { caption } from "../caption.js";
import { button, el, fill } from "../dom.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { showPlan } from "../table/arrows.js";
import { markMove } from "../table/marks.js";
import { DRILLED, habitName, lesson } from "../teaching/habits.js";
import { inTurn, moveInWords } from "../words.js";
import { gameToReview } from "./fetching.js";
import { nameMove } from "./verdicts.js";

/** @import {Opening} from "../screens.js" */
/** @import {HabitCount} from "../types.js" */

/** @param {HabitCount} count @param {number} index of the miss @param {string[]} moves */
function missWords({ habit, missed, at, instead }, index, moves) {
  const heading = t("habits.miss", { name: habitName(habit), number: index + 1, misses: missed });
  const better = instead[index].map(moveInWords);
  const drew = !moves[at[index]].includes(":");
  const point = better.length
    ? caption(drew ? "habits.could_first" : "review.better", { moves: inTurn(better) })
    : t("habits.held_back");
  return [
    el("p", { class: "heading" }, el("b", {}, heading)),
    el("p", {}, nameMove(moves, at[index]), " ", point),
    el("p", { class: "aside" }, lesson(habit)),
  ];
}

/** @param {{id: string, revision: number, count: HabitCount}} detail @param {Opening} opening @returns {Promise<void>} */
export async function openMisses({ id, revision, count }, opening) {
  const game = await fetchToShow(() => gameToReview(id), opening);
  const review = () => void openScreen("review", { id });
  if (!game) return;
  if (game.revision !== revision) return review();
  const { habit, at: places, instead } = count;
  const timeline = new Timeline({ game, moves: game.moves }, places[0], opening);
  const ahead = () => places.find((at) => at > timeline.at);
  const next = button(t("buttons.next"), () => {
    timeline.go(ahead() ?? places[0]);
    timeline.unfold();
  });
  const drill =
    DRILLED.includes(habit) &&
    button(t("drills.drill"), () => openScreen("drills", { habit, game: game.game }));
  const back = button(t("buttons.review"), review);
  fill(timeline.actions, next, drill, back);
  timeline.closeBesideControls();
  timeline.moved = (at) => {
    const index = places.indexOf(at);
    const better = instead[index] ?? [];
    showPlan(better);
    if (better.length) markMove(better[0]);
    const plain = at < game.moves.length ? nameMove(game.moves, at) : t("review.line_ends");
    fill(
      timeline.words,
      ...(index < 0 ? [el("p", {}, plain)] : missWords(count, index, game.moves)),
    );
    next.textContent = t(ahead() === undefined ? "habits.first_miss" : "buttons.next");
    timeline.lead(ahead() === undefined ? drill || back : next);
  };
  timeline.go(timeline.at);
  next.focus();
  opening.closed.addEventListener("abort", () => showPlan([]));
}
