// The language that the page is in. It belongs to this browser, and is never sent to a host.

import { keepInTab } from "./address.js";
import { useIndices } from "./indices.js";
import { onRemembered, recall, recallInTab, remember } from "./memory.js";
import { useCatalogues } from "./messages.js";
import { Signal } from "./signal.js";

/** @import {Catalogues} from "./messages.js" */

/** templates/language.js declares these, before the page's own scripts have come. */
const early = /** @type {{preferredLanguage: () => string, languageInAddress: string | false}} */ (
  /** @type {unknown} */ (globalThis)
);
const page = document.documentElement;
/** The page's address changes with the game, which would mislead a relative one. */
const FOLDER = new URL(page.dataset.words ?? ".", location.href);

/** @type {Signal<void>} Whatever is on the screen must be put into words again. */
export const languageChanged = new Signal();

/** @type {Catalogues | null} */
let catalogues = null;
/** Counts the player's choices, so that a slow download cannot undo a later one. */
let choices = 0;

export const loadedCatalogues = () => catalogues;

/** @param {string} name */
export async function download(name) {
  const response = await fetch(new URL(`${name}.json`, FOLDER));
  if (!response.ok) throw new Error(`${response.url} answered ${response.status}.`);
  return response.json();
}

/** A page that has no words yet makes do with English. @param {string} language @returns {Promise<[string, Catalogues]>} */
async function cataloguesFor(language) {
  if (catalogues && language === page.lang) return [language, catalogues];
  try {
    return [language, await download(language)];
  } catch (error) {
    if (catalogues || language === "en") throw error;
    return ["en", await download("en")];
  }
}

/** Use the language and the card letters that the player prefers. It throws if they cannot be had. */
export async function useLanguage() {
  if (early.languageInAddress) keepInTab(early.languageInAddress);
  const preferred = early.preferredLanguage();
  const [language, found] = await cataloguesFor(preferred);
  if (preferred !== early.preferredLanguage()) return;
  const first = !catalogues;
  catalogues = found;
  useCatalogues(found, language);
  useIndices(hasOwnIndices() ? found.terms.index : {});
  page.lang = language;
  if (!first) languageChanged.send();
}

/** @param {string | null} language null follows the browser */
export async function chooseLanguage(language) {
  const choice = ++choices;
  // It is fetched first, so that a choice which cannot be met is not kept.
  if (language) await download(language);
  if (choice !== choices) return;
  early.languageInAddress = remember("language", language) ? false : (language ?? false);
  keepInTab(null);
  await useLanguage();
}

/** It differs whenever the same message may be worded otherwise. */
export const wording = () => `${page.lang} ${hasOwnIndices()}`;

/** By the player, or by the address that they came to. @returns {string | null} */
export const chosenLanguage = () => recall("language") ?? recallInTab("language");

export const hasOwnIndices = () => recall("english-indices") !== true;

/** The letters of the jack, queen, king and ace, if they are not the English ones. */
export function ownIndices() {
  const own = [..."JQKA"].map((rank) => catalogues?.terms.index[rank]).join(" ");
  return own === [..."JQKA"].join(" ") ? null : own;
}

/** @param {boolean} own */
export function chooseIndices(own) {
  remember("english-indices", own ? null : true);
  return useLanguage();
}

for (const key of ["language", "english-indices"])
  onRemembered(key, () => void useLanguage().catch(() => {}));
