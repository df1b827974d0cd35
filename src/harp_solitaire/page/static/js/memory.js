// The browser's own storage. It may be full or forbidden, and the game goes on without it.

/** @param {string} key @returns {any} */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(`harp.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value null forgets it @returns {boolean} whether it worked */
export function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(`harp.${key}`);
    else localStorage.setItem(`harp.${key}`, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}

/** Hear what another tab remembers. @param {string} key @param {(value: any) => void} listener */
export function onRemembered(key, listener) {
  addEventListener("storage", (event) => event.key === `harp.${key}` && listener(recall(key)));
}

/** @param {string} prefix @returns {string[]} the keys that start with it */
export function remembered(prefix) {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(`harp.${prefix}`));
    return keys.map((key) => key.slice("harp.".length));
  } catch {
    return [];
  }
}

/** What this tab alone remembers, from page to page. @param {string} key @returns {any} */
export function recallInTab(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`harp.${key}`) ?? "null");
  } catch {
    return null;
  }
}

/** @param {string} key @param {unknown} value */
export function rememberInTab(key, value) {
  try {
    sessionStorage.setItem(`harp.${key}`, JSON.stringify(value));
  } catch {
    // The tab then comes back to the player's current game.
  }
}
