// The page's one queue of unsaved work, joined to the browser's storage and to the host.

import { ApiError, api, noConnection } from "../api.js";
import { pause } from "../dom.js";
import { host } from "../host.js";
import { recall, remember, remembered } from "../memory.js";
import { Signal } from "../signal.js";
import { Queue } from "./queue.js";
import { releasedWork } from "./released.js";

/** @import {Failure, Work} from "./queue.js" */

const storage = { keys: remembered, read: recall, write: remember };

// crypto.randomUUID is missing on a home network's plain HTTP.
export const newId = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

/** @param {Work} work @param {number} [failures] of this request so far */
export async function send({ kind, game, body }, failures = 0) {
  const [method, path] = {
    deal: ["POST", "/games"],
    actions: ["POST", `/games/${game}/actions`],
    copy: ["POST", `/games/${game}/keep`],
    settings: ["PUT", "/settings"],
    progress: ["POST", "/progress"],
  }[kind];
  const timeout = host.timeout(failures);
  const signal = timeout ? AbortSignal.timeout(timeout) : undefined;
  // Browsers refuse to keep a request alive if it is over 64 kB, as a whole game can be.
  const answer = await api(path, body, { method, signal, keepalive: kind !== "copy" });
  return { answer, stored: host.storing };
}

export const queue = new Queue({ storage, send, clock: { now: () => Date.now(), pause }, newId });

/** Send what earlier visits left unsaved. @param {Parameters<Queue["resume"]>[0]} refused */
export const sendLeftovers = (refused) => queue.resume(refused, releasedWork(storage));

export const anyUnsaved = () => queue.waiting.length > 0;

export const anyGameUnsaved = () => queue.waiting.some(({ game }) => game);

/**
 * Wait until the host has everything. This fails if a game's moves are held up, and they wait on.
 * A setting that is held up is no failure: a host that cannot write can still read, and export.
 */
export async function allSaved() {
  const delay = await queue.settled();
  if (!delay || !anyGameUnsaved()) return;
  throw delay.status ? new ApiError(delay.message, 0, delay.code) : noConnection();
}

/** Wait until the host has everything, or is found to be away. */
export const savedIfPossible = () => queue.settled();

/** @type {Signal<Failure | null>} Saving moves is held up, or (null) works again. */
export const delayed = new Signal();

/** @type {Failure | null} */
let told = null;

queue.changed.on(() => {
  const delay = anyGameUnsaved() ? queue.delay : null;
  if (delay !== told) delayed.send(delay);
  told = delay;
});
