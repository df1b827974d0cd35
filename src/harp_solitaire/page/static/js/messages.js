// Puts a message into words. A message is a kind ("subject.key") and its values.
// The sentences are in static/messages/, in the i18next v4 format, and the page carries them inline.

/** @typedef {import("../messages/kinds.js").Kind} Kind */
/** @typedef {Record<string, Record<string, string>>} Catalogues entries by subject and key */
/** @typedef {Record<string, unknown>} Values */

/** @type {Record<string, string>} */
const SIGNS = { C: "♣", S: "♠", H: "♥", D: "♦" };
const PLACEHOLDER = /\{\{(\w+(?:, \w+)?)\}\}/;

/** @param {string} card "TH" is written "10♥" */
export const label = (card) => card[0].replace("T", "10") + SIGNS[card[1]];

/** @param {string} rank "K" is named "king" @returns {string} */
export const rankName = (rank) => t(/** @type {Kind} */ (`cards.rank_${rank}`));

/** @param {string} suit "S" is named "spades" @returns {string} */
export const suitName = (suit) => t(/** @type {Kind} */ (`cards.suit_${suit}`));

/** @param {string} card "KS" is spoken "king of spades" @returns {string} */
export const spoken = (card) =>
  t("cards.spoken", { rank: rankName(card[0]), suit: suitName(card[1]) });

/** @param {number} share from 0 to 1 @returns {number} out of 100, never rounded up to a certainty */
export const hundredths = (share) => (share < 1 ? Math.min(99, Math.round(share * 100)) : 100);

/** @param {Date | string} day a moment, or a date as YYYY-MM-DD */
const asDate = (day) => (typeof day === "string" ? new Date(`${day}T12:00`) : day);

/** @param {string} text */
const unbroken = (text) => text.replaceAll(" ", "\u00a0");

/**
 * What may follow the comma in a placeholder such as `{{card, spoken}}`.
 * @param {string} language
 */
function formatsOf(language) {
  const number = new Intl.NumberFormat(language);
  const percents = new Intl.NumberFormat(language, { style: "percent" });
  const list = new Intl.ListFormat(language, { style: "narrow" });
  /** @param {number} share from 0 to 1 */
  const percent = (share) => percents.format(hundredths(share) / 100);
  /** @type {(day: Date | string, options: Intl.DateTimeFormatOptions) => string} */
  const date = (day, options) => asDate(day).toLocaleString(language, options);
  return {
    card: label,
    spoken,
    percent,
    /** @param {number} sum @returns {string} */
    dollars: (sum) => t(sum < 0 ? "figures.debt" : "figures.dollars", { sum: Math.abs(sum) }),
    /** @param {number} value */
    number: (value) => number.format(value),
    /** In English it has commas alone, with no "and". @param {string[]} items */
    list: (items) => list.format(items),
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

/** @type {{catalogues: Catalogues, plurals: Intl.PluralRules, formats: ReturnType<typeof formatsOf>} | undefined} */
let chosen;

/** Word every later message from these catalogues. @param {Catalogues} catalogues @param {string} language */
export function useCatalogues(catalogues, language) {
  chosen = { catalogues, plurals: new Intl.PluralRules(language), formats: formatsOf(language) };
  return chosen;
}

function current() {
  if (chosen) return chosen;
  const inline = document.getElementById("catalogues")?.textContent ?? "{}";
  return useCatalogues(JSON.parse(inline), document.documentElement.lang);
}

/** The formats, for a value that is shown outside any sentence. */
export const formats = () => current().formats;

/** For a kind that is made from stored data, which may hold anything. @param {string} kind @returns {kind is Kind} */
export function isKind(kind) {
  const [subject, key] = kind.split(".");
  return Object.hasOwn(current().catalogues[subject] ?? {}, key);
}

/** @param {Kind} kind @param {unknown} count picks the plural, if it is a number */
function entryFor(kind, count) {
  const { catalogues, plurals } = current();
  const [subject, key] = kind.split(".");
  const entries = catalogues[subject] ?? {};
  const forms = typeof count === "number" ? [plurals.select(count)] : [];
  const keys = [...(count === 0 ? ["zero"] : []), ...forms].map((form) => `${key}_${form}`);
  const found = [...keys, key].find((each) => each in entries);
  if (!found) throw new Error(`No catalogue has ${kind}`);
  return entries[found];
}

/**
 * A message in pieces, for one whose values include an element such as a link.
 * @param {Kind} kind
 * @param {Values} [values]
 * @returns {(string | Node)[]}
 */
export function pieces(kind, values = {}) {
  // Splitting by a pattern with one group leaves the placeholders at the odd indices.
  const parts = entryFor(kind, values.count).split(PLACEHOLDER);
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const [name, format] = part.split(", ");
    if (!(name in values)) throw new Error(`${kind} needs a value for ${name}`);
    const value = /** @type {never} */ (values[name]);
    if (format) return formats()[/** @type {keyof ReturnType<typeof formats>} */ (format)](value);
    return typeof value === "object" ? value : String(value);
  });
}

/** A message as text. Call this when it is shown, not when a module loads. @param {Kind} kind @param {Values} [values] */
export const t = (kind, values) => pieces(kind, values).join("");
