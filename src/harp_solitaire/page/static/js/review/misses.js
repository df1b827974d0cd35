// What a review says of the habits that a game missed.

import { caption } from "../caption.js";
import { el } from "../dom.js";
import { hasHouseRules } from "../game-names.js";
import { t } from "../messages.js";
import { inTurn, moveInWords } from "../words.js";
import { nameMove } from "./verdicts.js";

/** @import {Habit, HabitCount} from "../types.js" */

/** Known before the analysis comes, so that its button holds its place. @param {import("../types.js").SavedGame} game */
export const hasHabits = (game) =>
  ["harp", "harp-strict"].includes(game.game) && !hasHouseRules(game);

/** @param {Habit} habit */
export const habitName = (habit) => t(`habits.name_${habit}`);

/** @param {Habit} habit */
export const lesson = (habit) => t(`habits.lesson_${habit}`);

/** @param {HabitCount} count @param {number} index of the miss @param {string[]} moves */
export function missWords({ habit, missed, at, instead }, index, moves) {
  const heading = t("habits.miss", { name: habitName(habit), number: index + 1, misses: missed });
  const better = instead[index].map(moveInWords);
  const point = better.length
    ? caption("habits.could_first", { moves: inTurn(better) })
    : t("habits.held_back");
  return [
    el("p", { class: "heading" }, el("b", {}, heading)),
    el("p", {}, nameMove(moves, at[index]), " ", point),
    el("p", { class: "aside" }, lesson(habit)),
  ];
}
