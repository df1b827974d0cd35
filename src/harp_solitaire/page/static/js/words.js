// Cards, piles and figures as they are written and spoken.

import { nameOfRules } from "./game/named-rules.js";

/** @type {Record<string, [sign: string, name: string]>} */
const SUITS = { C: ["♣", "clubs"], S: ["♠", "spades"], H: ["♥", "hearts"], D: ["♦", "diamonds"] };
/** @type {Record<string, string>} */
const RANKS = { A: "ace", T: "10", J: "jack", Q: "queen", K: "king" };
/** @type {Record<string, string>} */
const PILES = { stock: "the stock", w: "the waste", r: "the reserve", f: "a foundation" };

/** @param {string} card "TH" is written "10♥" */
export const label = (card) => card[0].replace("T", "10") + SUITS[card[1]][0];

/** @param {string} card */
export const spoken = (card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]][1]}`;

/** @param {string} text with its cards spelled out, since screen readers stumble on "K♠" */
export const speakable = (text) =>
  text.replace(/(10|[2-9AJQK])([♣♠♥♦])/g, (_, rank, sign) =>
    spoken(rank.replace("10", "T") + "CSHD"["♣♠♥♦".indexOf(sign)]),
  );

/** @param {string} pile */
export const pileName = (pile) =>
  PILES[pile] ?? (pile[0] === "f" ? `foundation ${pile.slice(1)}` : `column ${pile}`);

/** @param {string} text */
export const capital = (text) => text.charAt(0).toUpperCase() + text.slice(1);

/** @param {number} count @param {string} thing */
export const counted = (count, thing) => `${count} ${thing}${count === 1 ? "" : "s"}`;

/** @param {number} share from 0 to 1; never rounded up to a certainty */
export const percent = (share) => `${share < 1 ? Math.min(99, Math.round(share * 100)) : 100}%`;

/** @param {number} share an estimate, never rounded to a certainty either way */
export const chanceInWords = (share) => (share > 0 && share < 0.005 ? "under 1%" : percent(share));

export const ROUGH = "Under house rules, chances are rough and can be far too high.";

/** @param {number} share a change in a chance */
export const points = (share) => counted(Math.round(100 * Math.abs(share)), "point");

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

/** @param {string} move in the engine's notation */
export function moveInWords(move) {
  if (move === "draw") return "draw from the stock";
  if (move === "redeal") return "turn the waste over";
  const [source, target] = move.slice(3).split("-");
  const place = (/** @type {string} */ pile) => pileName(pile[0] === "f" ? "f" : pile);
  return `${label(move.slice(0, 2))} from ${place(source)} to ${place(target)}`;
}

/** @param {Date} [day] as YYYY-MM-DD by the player's own calendar */
export function isoDate(day = new Date()) {
  return new Date(day.getTime() - day.getTimezoneOffset() * 60000).toISOString().slice(0, 10);
}

const DAY = new Intl.DateTimeFormat("en", { dateStyle: "medium" });

/** It never breaks across lines. @param {Date | string} day a moment, or a date as YYYY-MM-DD */
export const dayInWords = (day) =>
  DAY.format(typeof day === "string" ? new Date(`${day}T12:00`) : day).replaceAll(" ", "\u00a0");

/** @param {{deal: string | null, pick?: string | null, date?: string | null, origin?: string, puzzle?: {name: string}}} game */
export function dealName({ deal, pick, date, origin, puzzle }) {
  if (puzzle) return puzzle.name;
  if (!deal) return origin === "table" ? "Your own cards" : "Custom position";
  if (date) return `Daily deal, ${dayInWords(date)}`;
  return `${pick && pick !== "random" ? `${capital(pick)} deal` : "Deal"} ${deal}`;
}

/** @param {{game: string, name: string, rules: import("./types.js").HouseRules}} game */
export const gameName = (game) =>
  Object.keys(game.rules).length ? (nameOfRules(game) ?? `${game.name}, house rules`) : game.name;

/** @param {{origin?: string, second_try?: boolean}} game @returns {string} what sets it apart, if anything */
export function gameKind({ origin, second_try }) {
  if (origin === "record") return "Opened record";
  if (origin === "table") return "Coached game";
  if (origin === "practice") return "Practice";
  return second_try ? "Second try" : "";
}

/** Such a game is in no statistics. @param {{origin?: string}} game */
export const fromElsewhere = ({ origin }) => origin === "record" || origin === "table";

/** @param {number} sum */
export const dollars = (sum) => `${sum < 0 ? "−" : ""}$${Math.abs(sum)}`;

/** @type {Record<string, string>} */
const RULES = {
  "runs none": "no run moves",
  "runs king": "a king's run moves",
  "runs any": "any run moves",
  "spaces king": "a king fills a space",
  "spaces any": "any card fills a space",
  "take_back true": "cards may come back down",
  "take_back false": "no card comes back down",
};

/** @param {string} rule a house rule @param {unknown} value */
export const ruleInWords = (rule, value) =>
  RULES[`${rule} ${value}`] ?? `${rule} ${value ?? "unlimited"}`;
