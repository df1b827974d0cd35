// A browser's storage, a host and a clock for the queue of unsaved work, all under a test's control.

import { Queue } from "../../src/harp_solitaire/page/static/js/saving/queue.js";

export const failure = (status, code = "", wait = 0) => ({ status, code, wait, message: code });
export const OFFLINE = failure(0);

/** Let every promise that can settle do so. */
const settle = () => new Promise((resolve) => setImmediate(resolve));

/** As localStorage does, it holds text. @param {Record<string, string>} [items] */
export function newStorage(items = {}) {
  return {
    items,
    /** While it is full, nothing in it can grow. */
    full: false,
    keys: (prefix) => Object.keys(items).filter((key) => key.startsWith(prefix)),
    read: (key) => JSON.parse(items[key] ?? "null"),
    write(key, value) {
      if (value === null) return delete items[key];
      if (this.full && JSON.stringify(value).length > (items[key]?.length ?? 0)) return false;
      items[key] = JSON.stringify(value);
      return true;
    },
  };
}

let ids = 0;

/** A tab with its queue. Its requests and its pauses last until the test ends them. */
export class Tab {
  /** Every request, as it was when it was sent. */
  sent = [];
  pauses = [];
  /** What the owners of games have been told. */
  heard = [];
  now = 1000;
  #flying = [];
  #sleeping = [];
  #games = {};

  constructor(storage = newStorage(), found = []) {
    this.storage = storage;
    const send = ({ kind, game, body }, failures) => {
      this.sent.push(structuredClone({ kind, game, body, failures }));
      return new Promise((resolve, reject) => this.#flying.push({ resolve, reject }));
    };
    const pause = (ms) => {
      this.pauses.push(ms);
      return new Promise((resolve) => this.#sleeping.push(resolve));
    };
    const clock = { now: () => this.now, pause };
    this.queue = new Queue({ storage, send, clock, newId: () => `id${++ids}` });
    this.queue.resume((game, record) => this.heard.push(["left", game, record.moves]), found);
  }

  get inFlight() {
    return this.#flying.length;
  }

  /** Each request in brief: its moves, or else its body. */
  get requests() {
    return this.sent.map(({ body }) => body.actions?.flatMap(({ moves }) => moves).join() ?? body);
  }

  outbox(game) {
    this.#games[game] ??= { outbox: `outbox${++ids}`, moves: [] };
    return this.#games[game].outbox;
  }

  deal(game) {
    const source = { game, outbox: this.outbox(game), record: { moves: [] } };
    this.queue.add({ kind: "deal", body: { id: game }, ...source }, this.#owner(game));
  }

  play(game, ...played) {
    const outbox = this.outbox(game);
    const { moves } = this.#games[game];
    for (const move of played) {
      const revision = moves.push(move) - 1;
      this.queue.addAction(
        { game, outbox, record: { moves: [...moves] } },
        { action: { type: "play", moves: [move] }, revision, elapsed: 10 * moves.length },
        this.#owner(game),
      );
    }
  }

  set(body) {
    this.queue.add({ kind: "settings", body });
  }

  progress(body) {
    this.queue.add({ kind: "progress", body });
  }

  async answer({ answer = "brief", stored = true } = {}) {
    this.#flying.shift().resolve({ answer, stored });
    await settle();
  }

  async answerAll(how) {
    while (this.inFlight) await this.answer(how);
  }

  async refuse(why) {
    this.#flying.shift().reject(why);
    await settle();
  }

  async wake() {
    for (const resolve of this.#sleeping.splice(0)) resolve();
    await settle();
  }

  /** Refuse the request, and let any pause before its next try pass. */
  async fail(why, times = 1) {
    for (let time = 0; time < times; time++) await this.refuse(why).then(() => this.wake());
  }

  #owner(game) {
    return {
      saved: (brief) => this.heard.push(["saved", game, brief]),
      refused: ({ code }, actions) => this.heard.push(["refused", game, code, actions]),
    };
  }
}
