/**
 * Something that happens, and those who want to hear of it.
 * @template T
 */
export class Signal {
  /** @type {((news: T) => void)[]} */
  #listeners = [];

  /** @param {(news: T) => void} listener */
  on(listener) {
    this.#listeners.push(listener);
  }

  /** @param {T} news */
  send(news) {
    for (const listener of this.#listeners) listener(news);
  }
}
