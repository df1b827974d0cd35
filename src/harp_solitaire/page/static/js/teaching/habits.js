// The habits of the strategy page: their names, their lessons, and the games that have them.

import { strategyAddress } from "../address.js";
import { hasHouseRules } from "../game-names.js";
import { t } from "../messages.js";

/** @import {Habit} from "../types.js" */

/** Those that have drills. @type {Habit[]} */
export const DRILLED = ["wait", "send-up", "kings", "fetch"];

/**
 * The page must know before the host answers, so that buttons hold their places.
 * @param {{game: string, rules?: import("../types.js").HouseRules}} game
 */
export const hasHabits = (game) =>
  ["harp", "harp-strict"].includes(game.game) && !hasHouseRules(game);

/** @param {Parameters<typeof hasHabits>[0] | undefined} game @returns {string} it, or else Harp */
export const gameToTeach = (game) => (game && hasHabits(game) ? game.game : "harp");

/** @param {Habit} habit */
export const habitName = (habit) => t(`habits.name_${habit}`);

/** @param {Habit} habit */
export const lesson = (habit) => t(`habits.lesson_${habit}`);

/** @param {Habit} habit */
export const lessonAddress = (habit) => `${strategyAddress()}#${habit}`;

/** For places where a bare name could be taken for what the player did. @param {Habit} habit */
export const asTip = (habit) => t("habits.as_tip", { name: habitName(habit) });
