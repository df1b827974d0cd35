// A host answers in English, with each sentence as data too. This puts them into the page's language.

import { download, loadedCatalogues } from "./language.js";
import { fromHost } from "./messages.js";

/** Python's catalogues are a separate download, since the first screen needs none of them. @type {WeakMap<object, Promise<unknown>>} */
const fetching = new WeakMap();
/** Each message's text as the host sent it, for a change back to English. @type {WeakMap<object, unknown>} */
const inEnglish = new WeakMap();

const isEnglish = () => document.documentElement.lang === "en";

/** If this fails, the host's sentences stay in English until it is next tried. */
export function fetchHostCatalogues() {
  const catalogues = loadedCatalogues();
  if (!catalogues || isEnglish()) return null;
  if (!fetching.has(catalogues)) {
    const added = download(`${document.documentElement.lang}-host`).then(
      (subjects) => Object.assign(catalogues.host, subjects),
      () => fetching.delete(catalogues),
    );
    fetching.set(catalogues, added);
  }
  return fetching.get(catalogues);
}

/** @param {any} value @returns {[holder: any, key: string, message: any][]} each key that has a message beside it */
function messagesIn(value) {
  if (typeof value !== "object" || !value) return [];
  return Object.entries(value).flatMap(([key, inner]) =>
    key.endsWith("_message") && inner
      ? [[value, key.slice(0, -"_message".length), inner]]
      : messagesIn(inner),
  );
}

/**
 * It changes the answer in place, and may be called again after a change of language.
 * @template Answer
 * @param {Answer} answer
 */
export async function translateAnswer(answer) {
  const found = messagesIn(answer);
  if (found.some(([, , { kind }]) => !kind?.startsWith("games."))) await fetchHostCatalogues();
  for (const [holder, key, message] of found) {
    if (!inEnglish.has(message)) inEnglish.set(message, holder[key]);
    holder[key] = inEnglish.get(message);
    try {
      if (!isEnglish()) holder[key] = fromHost(message);
    } catch {
      // The catalogue is missing, or older than the host. The English stands.
    }
  }
  return answer;
}
