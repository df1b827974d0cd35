// What may follow a comma in a placeholder such as `{{card, spoken}}`. Besides these, each table of
// a language's terms.json is a format, as it is in Python's messages/formatting.py.

import { indexOf } from "./indices.js";

/** @typedef {Record<string, Record<string, string>>} Terms */

/** @type {Record<string, string>} */
const SIGNS = { C: "♣", S: "♠", H: "♥", D: "♦" };

/** @param {string} card "TH" is written "10♥" */
export const label = (card) => indexOf(card[0]) + SIGNS[card[1]];

/** @param {number} share from 0 to 1 @returns {number} out of 100, never rounded up to a certainty */
export const hundredths = (share) => (share < 1 ? Math.min(99, Math.round(share * 100)) : 100);

/** @param {Date | string} day a moment, or a date as YYYY-MM-DD */
const asDate = (day) => (typeof day === "string" ? new Date(`${day}T12:00`) : day);

/** @param {string} text */
const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/** The formats that take a whole list. @param {string} language @param {Terms} terms */
export function listFormats(language, terms) {
  /** @param {Intl.ListFormatOptions} options @returns {(items: string[]) => string} */
  const listed = (options) => (items) => new Intl.ListFormat(language, options).format(items);
  /** @param {string} joiner @returns {(items: string[]) => string} */
  const joined = (joiner) => (items) => items.join(terms.joiner[joiner]);
  return {
    list: listed({ type: "conjunction" }),
    or: listed({ type: "disjunction" }),
    /** In English it has commas alone, with no "and". */
    short_list: listed({ style: "narrow" }),
    commas: joined("comma"),
    dots: joined("dot"),
    // biome-ignore lint/suspicious/noThenProperty: catalogues name it, and it is never awaited
    then: joined("then"),
    sentences: joined("sentence"),
  };
}

/** The formats that take one value. @param {string} language @param {Terms} terms */
export function valueFormats(language, terms) {
  const number = new Intl.NumberFormat(language);
  const percents = new Intl.NumberFormat(language, { style: "percent" });
  /** @type {(day: Date | string, options: Intl.DateTimeFormatOptions) => string} */
  const date = (day, options) => asDate(day).toLocaleString(language, options);
  return {
    /** @param {string} card */
    card: (card) => terms.card[card] ?? label(card),
    /** @param {number} share from 0 to 1 */
    percent: (share) => percents.format(hundredths(share) / 100),
    /** @param {number} value */
    number: (value) => number.format(value),
    /** "three" @param {number} value */
    spelled: (value) => terms.number[value] ?? `${value}`,
    /** @param {string} text */
    capital: (text) => text.slice(0, 1).toLocaleUpperCase(language) + text.slice(1),
    /** "Mar 5, 2026" @param {Date | string} day */
    day: (day) => unbroken(date(day, { dateStyle: "medium" })),
    /** "Mar 5" @param {Date | string} day */
    short_day: (day) => unbroken(date(day, { month: "short", day: "numeric" })),
    /** "March 5, 2026" @param {Date} day */
    long_day: (day) => date(day, { dateStyle: "long" }),
    /** "March 2026" @param {Date} day */
    month: (day) => date(day, { month: "long", year: "numeric" }),
    /** "T" @param {Date} day */
    weekday: (day) => date(day, { weekday: "narrow" }),
    /** "3:07 PM" @param {Date} moment */
    time: (moment) => date(moment, { timeStyle: "short" }),
  };
}

/** A card's or a rank's words, which agree with its rank. @param {Terms} terms @param {string} table @param {string} value */
export function byRank(terms, table, value) {
  const words = terms[table][value[0]] ?? terms[table].other;
  return words
    .replace("{{card}}", () => terms.card[value] ?? label(value))
    .replace("{{rank}}", indexOf(value[0]));
}
