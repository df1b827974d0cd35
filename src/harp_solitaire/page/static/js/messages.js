// Puts a message into words. A message is a kind ("subject.key") and its values.
// The sentences are in static/messages/, in the i18next v4 format. language.js fetches them.

import { byRank, listFormats, valueFormats } from "./formats.js";
import { indexOf } from "./indices.js";

export { hundredths, label } from "./formats.js";

/** @typedef {import("../messages/kinds.js").Kind} Kind */
/** @typedef {Record<string, Record<string, string>>} Subjects entries by subject and key */
/**
 * The page's subjects, and the language's `terms`. Those of Python are in `host`.
 * @typedef {Subjects & {terms: import("./formats.js").Terms, host: Subjects}} Catalogues
 */
/** @typedef {Record<string, unknown>} Values */

const PLACEHOLDER = /\{\{(\w+(?:, \w+)*)\}\}/;

/** @param {string} rank "K" is named "king" @returns {string} */
export const rankName = (rank) => t(/** @type {Kind} */ (`cards.rank_${rank}`));

/** @param {string} suit "S" is named "spades" @returns {string} */
export const suitName = (suit) => t(/** @type {Kind} */ (`cards.suit_${suit}`));

/** @param {string} card "KS" is spoken "king of spades" @returns {string} */
export const spoken = (card) =>
  t("cards.spoken", { rank: rankName(card[0]), suit: suitName(card[1]) });

/** @param {number} sum @returns {string} */
const dollars = (sum) => t(sum < 0 ? "figures.debt" : "figures.dollars", { sum: Math.abs(sum) });

/** @param {Catalogues} catalogues @param {string} language */
const usageOf = (catalogues, language) => ({
  catalogues,
  plurals: new Intl.PluralRules(language),
  ofLists: listFormats(language, catalogues.terms),
  ofValues: { ...valueFormats(language, catalogues.terms), spoken, dollars },
});

/** @type {ReturnType<typeof usageOf> | undefined} */
let chosen;

/** Word every later message from these catalogues. @param {Catalogues} catalogues @param {string} language */
export function useCatalogues(catalogues, language) {
  chosen = usageOf(catalogues, language);
  return chosen;
}

/** A reading page carries the few entries that its script needs. */
function current() {
  if (chosen) return chosen;
  const inline = document.getElementById("catalogues")?.textContent ?? "{}";
  return useCatalogues(JSON.parse(inline), document.documentElement.lang);
}

/** The formats, for a value that is shown outside any sentence. */
export const formats = () => ({ ...current().ofValues, ...current().ofLists });

/** For a kind that is made from stored data, which may hold anything. @param {string} kind @returns {kind is Kind} */
export function isKind(kind) {
  const [subject, key] = kind.split(".");
  return Object.hasOwn(current().catalogues[subject] ?? {}, key);
}

/** @param {Subjects} subjects @param {string} kind @param {unknown} count picks the plural, if it is a number */
function entryFor(subjects, kind, count) {
  const [subject, key] = kind.split(".");
  const entries = subjects[subject] ?? {};
  const forms = typeof count === "number" ? [current().plurals.select(count), "other"] : [];
  const keys = [...(count === 0 ? ["zero"] : []), ...forms].map((form) => `${key}_${form}`);
  const found = [...keys, key].find((each) => each in entries);
  if (!found) throw new Error(`No catalogue has ${kind}`);
  // An entry names a card in English letters, whatever its language.
  return entries[found].replace(/\b[AJQK](?=[♣♠♥♦])/g, indexOf);
}

/** A format for one value formats each item of a list. @param {any} value @param {string} name @returns {any} */
function formatted(value, name) {
  const { catalogues, ofLists, ofValues } = current();
  if (name in ofLists)
    return ofLists[/** @type {keyof typeof ofLists} */ (name)](value.map(String));
  if (Array.isArray(value)) return value.map((item) => formatted(item, name));
  const format = /** @type {Record<string, (value: any) => string>} */ (ofValues)[name];
  return format ? format(value) : byRank(catalogues.terms, name, value);
}

/** @param {Subjects} subjects @param {string} kind @param {Values} values @returns {(string | Node)[]} */
function filled(subjects, kind, values) {
  // Splitting by a pattern with one group leaves the placeholders at the odd indices.
  const parts = entryFor(subjects, kind, values.count).split(PLACEHOLDER);
  return parts.map((part, index) => {
    if (index % 2 === 0) return part;
    const [name, ...asked] = part.split(", ");
    if (!(name in values)) throw new Error(`${kind} needs a value for ${name}`);
    const value = asked.reduce(formatted, /** @type {any} */ (values[name]));
    return typeof value === "object" ? value : String(value);
  });
}

/**
 * A message in pieces, for one whose values include an element such as a link.
 * @param {Kind} kind @param {Values} [values]
 */
export const pieces = (kind, values = {}) => filled(current().catalogues, kind, values);

/** A message as text. Call this when it is shown, not when a module loads. @param {Kind} kind @param {Values} [values] */
export const t = (kind, values) => pieces(kind, values).join("");

/**
 * One of Python's messages, as it sends them. Its values may hold others.
 * @param {any} data @returns {any}
 */
export function fromHost(data) {
  if (Array.isArray(data)) return data.map(fromHost);
  if (typeof data !== "object") return data;
  const values = Object.entries(data.values ?? {}).map(([name, value]) => [name, fromHost(value)]);
  return filled(current().catalogues.host, data.kind, Object.fromEntries(values)).join("");
}
