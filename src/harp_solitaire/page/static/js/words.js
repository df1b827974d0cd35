// Moves, piles and figures as they are written and spoken.

import { Caption, caption, columnsIn } from "./caption.js";
import { isColumn, isFoundation } from "./game/board.js";
import { indexOf } from "./indices.js";
import { formats, isKind, spoken, t } from "./messages.js";

/** @import {Words} from "./caption.js" */

/** Spell out the cards in a text, since screen readers stumble on "K♠". @param {string} text */
export const speakable = (text) =>
  text.replace(/(10|\d|\p{Lu}\p{Ll}?)([♣♠♥♦])/gu, (written, index, sign) => {
    const rank = [..."A23456789TJQK"].find((each) => indexOf(each) === index);
    return rank ? spoken(rank + "CSHD"["♣♠♥♦".indexOf(sign)]) : written;
  });

/** @param {string} pile */
export function pileType(pile) {
  if (isColumn(pile)) return "column";
  if (isFoundation(pile)) return "foundation";
  return pile === "w" ? "waste" : pile === "r" ? "reserve" : "stock";
}

/** @param {string} pile a column or a foundation */
export const pileNumber = (pile) => Number(pile.replace("f", ""));

/** @param {number} share a change in a chance @returns {number} its size in percentage points */
export const points = (share) => Math.round(100 * Math.abs(share));

/** @param {string} move @returns {string} the same for moves that differ only in their foundation */
export const plainMove = (move) => move.replace(/f\d+/g, "f");

/** @param {number} ms */
export function duration(ms) {
  const seconds = Math.floor(ms / 1000);
  const two = (/** @type {number} */ n) => String(n).padStart(2, "0");
  const minutes = Math.floor(seconds / 60);
  const start = minutes < 60 ? minutes : `${Math.floor(minutes / 60)}:${two(minutes % 60)}`;
  return `${start}:${two(seconds % 60)}`;
}

/** A move as it stands inside a sentence. @param {string} move in the engine's notation */
export function moveInWords(move) {
  if (move === "draw") return caption("moves.draw");
  if (move === "redeal") return caption("moves.redeal");
  const [source, target] = move.slice(3).split("-");
  const from = /** @type {"column" | "waste" | "reserve" | "foundation"} */ (pileType(source));
  const column = (/** @type {string} */ pile) => (isColumn(pile) ? Number(pile) : null);
  const up = isFoundation(target) && from !== "foundation";
  return caption(up ? `moves.up_from_${from}` : `moves.from_${from}`, {
    card: move.slice(0, 2),
    source_column: column(source),
    target_column: column(target),
  });
}

/** A move as it begins a sentence or a label. @param {string} move */
export function moveTitle(move) {
  if (move === "draw") return caption("moves.draw_title");
  return move === "redeal" ? caption("moves.redeal_title") : moveInWords(move);
}

/** @param {Words[]} steps at least one @returns {Words} "this, then that, then the other" */
export const inTurn = (steps) => new Caption(formats().then(steps.map(String)), columnsIn(steps));

/** One sentence that tells moves in their order. @param {string} move @param {string[]} later */
export const movesSentence = (move, ...later) =>
  caption("moves.sentence", { moves: inTurn([moveTitle(move), ...later.map(moveInWords)]) });

/** @param {Date} [day] as YYYY-MM-DD by the player's own calendar */
export function isoDate(day = new Date()) {
  return new Date(day.getTime() - day.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

/** @type {Record<string, import("../messages/kinds.js").Kind>} */
const COUNTED = { decks: "games.decks", columns: "games.columns", passes: "games.passes" };

/** @param {string} rule a house rule @param {unknown} value */
export function ruleInWords(rule, value) {
  const kind = `games.rule_${rule}_${value ?? "unlimited"}`;
  if (isKind(kind)) return t(kind);
  if (rule === "draw") return t("games.draw", { counts: [value].flat().join("-") });
  return rule in COUNTED ? t(COUNTED[rule], { count: Number(value) }) : `${rule} ${value}`;
}
