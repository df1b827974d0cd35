// The page's end of the worker: starting it, queueing requests, and stopping searches.

import { Signal } from "../../../page/static/js/signal.js";

/**
 * A request of the API, the id of a game whose chances to prefetch, or a reading page to write.
 * A prefetch gives way even to a search, and does not start again.
 * @typedef {{method: string, path: string, body: string | Blob} | {prefetch: string}
 *   | {readingPage: [game: string, query: string, version: string, language: string]}} Job
 */
/**
 * What the worker says. It has one job at a time.
 * @typedef {object} Report
 * @property {number} [loaded] the share of Python that has come
 * @property {boolean} [ready]
 * @property {string} [progress] a line of JSON that comes ahead of the answer
 * @property {boolean} [stopped] the search was stopped, and has no answer
 * @property {number} [status]
 * @property {string} [text]
 * @property {string | null} [unstored] why the browser did not store the games. It comes with
 *   each answer of the API, and alone after each further try.
 * @property {import("../failure.js").FailureKind} [fault]
 * @property {boolean} [unasked] the fault was in a prefetch, so the player has missed nothing
 */
/**
 * @typedef {object} Waiting
 * @property {Job} job
 * @property {boolean} search it gives way to other jobs, and then starts again
 * @property {AbortSignal | null} [signal]
 * @property {(report: Report) => void} report
 */

/** @type {Signal<Report>} All that the worker says. */
export const reported = new Signal();

/** @type {Waiting[]} */
const queue = [];
/** @type {Waiting | null} */
let running = null;
/** @type {Worker | null} */
let worker = null;
let ready = false;
/** The running search's address, until it is revoked. */
let ticket = "";
let ticketsWork = true;

export function start() {
  if (worker) return;
  if (!globalThis.WebAssembly) return hear({ fault: "webassembly" });
  try {
    worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
  } catch {
    return hear({ fault: "webassembly" }); // The browser forbids workers.
  }
  worker.onmessage = ({ data }) => hear(data);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that did not arrive gives a plain event, and one that threw gives an ErrorEvent.
    const threw = event instanceof ErrorEvent;
    hear({ fault: ready ? "bug" : threw ? "webassembly" : "download" });
  };
  reported.send({ loaded: 0 });
}

/** @param {Waiting} waiting */
export function submit(waiting) {
  queue.push(waiting);
  waiting.signal?.addEventListener("abort", () => running === waiting && stopSearch());
  if (!waiting.search || isPrefetch(running)) stopSearch();
  next();
}

/** The worker must have nothing to do, and be able to stop. */
export const canPrefetch = () => ready && !running && ticketsWork;

/** @param {Waiting | null} waiting */
const isPrefetch = (waiting) => Boolean(waiting && "prefetch" in waiting.job);

function stopSearch() {
  URL.revokeObjectURL(ticket);
  ticket = "";
}

function next() {
  while (ready && !running && queue.length) {
    const first = queue.findIndex(({ search }) => !search);
    const [waiting] = queue.splice(Math.max(first, 0), 1);
    if (waiting.signal?.aborted) continue;
    running = waiting;
    ticket = waiting.search && ticketsWork ? URL.createObjectURL(new Blob(["go on"])) : "";
    worker?.postMessage({ ...waiting.job, ticket });
  }
}

/** @param {Report} report */
function hear(report) {
  const waiting = running;
  if (report.fault) return abandon(report);
  ready ||= Boolean(report.ready);
  reported.send(report);
  if (report.stopped || report.status) {
    // A search that stops by itself means that this browser's workers cannot read a ticket.
    if (report.stopped && ticket) ticketsWork = false;
    running = null;
    stopSearch();
  }
  if (report.stopped && waiting && !isPrefetch(waiting)) queue.push(waiting);
  else if (report.status || report.progress !== undefined) waiting?.report(report);
  next();
}

/** End the worker: Python cannot be trusted after a fault, and nothing else frees its memory. @param {Report} report */
function abandon(report) {
  const failed = running ? [running] : queue.splice(0);
  const unasked = isPrefetch(running);
  worker?.terminate();
  [worker, running, ready] = [null, null, false];
  stopSearch();
  reported.send({ ...report, unasked });
  for (const waiting of failed) waiting.report(report);
  if (queue.length || unasked) start();
}
