// A result as it is shared: in a link, and in a few lines of text.

import { inFull, resultAddress } from "../address.js";
import { dealName } from "../game-names.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { duration } from "../words.js";

/**
 * The coach's result has only the first three figures.
 * @typedef {object} Result
 * @property {number} home
 * @property {number} passes
 * @property {number} moves
 * @property {number} [seconds]
 * @property {number | null} [accuracy]
 * @property {boolean} [clean]
 */

export const PACK = 104;
const SQUARES = 8;
/** Links already sent must stay readable, so never change this. Give a new figure its own parameter. */
const PACKED = /^(10[0-4]|\d\d?)-([1-3])-(\d{1,5})-(\d{1,10})-(100|\d\d?|x)-([01])$/;

/** @param {Result} result */
export const packResult = ({ home, passes, moves, seconds, accuracy, clean }) =>
  [home, passes, moves, seconds, accuracy ?? "x", Number(clean)].join("-");

/** @param {string} text @returns {Result | null} */
export function unpackResult(text) {
  if (!PACKED.test(text)) return null;
  const [home, passes, moves, seconds, accuracy, clean] = text.split("-").map(Number);
  const measured = Number.isNaN(accuracy) ? null : accuracy;
  return { home, passes, moves, seconds, accuracy: measured, clean: clean > 0 };
}

/** The text spoils nothing: it names no card or move. @param {import("../types.js").SavedGame} game @param {Result} result */
export function shareText(game, result) {
  const { home, passes, seconds = 0, accuracy = null, clean } = result;
  const full = Math.floor((SQUARES * home) / PACK);
  const won = home === PACK;
  const figures = [
    t(won ? (clean ? "result.shared_clean" : "result.shared_won") : "result.shared_home", {
      passes,
      home,
      pack: PACK,
    }),
    settings.clock && duration(1000 * seconds),
    accuracy !== null && t("result.shared_accuracy", { accuracy }),
  ];
  return [
    `${t("page.name")} · ${dealName(game).replaceAll("\u00a0", " ")}`,
    "🟩".repeat(full) + "⬜".repeat(SQUARES - full),
    settings.calm
      ? won
        ? t("result.won")
        : t("result.not_this_time")
      : figures.filter(Boolean).join(" · "),
    inFull(resultAddress(game.deal ?? "", packResult(result))),
  ].join("\n");
}
