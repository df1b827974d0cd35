// The API's requests, put to Python on this device and answered as a server would answer them.

import { pause } from "../../../page/static/js/dom.js";
import { host } from "../../../page/static/js/host.js";
import { t } from "../../../page/static/js/messages.js";
import { operations } from "../built.js";
import { describeRequest } from "./operations.js";
import { reloadsToReconnect } from "./reconnecting.js";
import { reported, start, submit } from "./runner.js";

/** @import {Report} from "./runner.js" */

/** On a first visit Python's download waits, so that it does not slow the first deal's. */
const HEAD_START_MS = navigator.serviceWorker?.controller ? 0 : 400;
/** @type {Promise<unknown> | undefined} */
let headStart;

/** How often Python has failed in a row. The page waits longer after each time. */
let failures = 0;

reported.on(({ ready, fault }) => {
  if (fault || ready) failures = fault ? failures + 1 : 0;
});

/** @param {import("../failure.js").FailureKind} fault */
export function explain(fault) {
  if (fault === "download") return t("site.no_download");
  if (fault === "webassembly") return t("site.no_webassembly");
  if (fault === "memory") return t(host.storing ? "site.no_memory_games_safe" : "site.no_memory");
  return t(host.storing ? "site.fault_games_safe" : "site.fault");
}

/** @param {Report} report @param {boolean} mustBeStored @returns {[status: number, text: string]} */
function answerTo(report, mustBeStored) {
  // A refusal may end a stream, so it is a whole line, as Python's are.
  const refusal = (/** @type {string} */ detail) =>
    `${JSON.stringify({ detail, code: "device" })}\n`;
  if (report.fault) return [report.fault === "bug" ? 500 : 503, refusal(explain(report.fault))];
  if (report.unstored && mustBeStored) return [503, refusal(t("site.not_stored"))];
  return [report.status ?? 200, report.text ?? ""];
}

/**
 * An answer that streams begins with the first report of progress.
 * @param {string} path @param {RequestInit} init @returns {Promise<Response>}
 */
export function askPython(path, { method = "GET", body, signal }) {
  const job = { method, path, body: /** @type {string | Blob} */ (body ?? "") };
  const { search, mustBeStored } = describeRequest(operations, job);
  return new Promise((resolve, reject) => {
    signal?.throwIfAborted();
    const { readable, writable } = new TextEncoderStream();
    const lines = writable.getWriter();
    const write = (/** @type {string} */ text) => lines.write(text).catch(() => {});
    signal?.addEventListener("abort", () => {
      reject(signal.reason);
      lines.abort().catch(() => {});
    });
    /** @type {Response | undefined} */
    let response;
    /** @param {Report} report */
    const report = (report) => {
      const { progress, fault, unstored } = report;
      // The page must not act on a change that is about to go with the worker.
      if (unstored && reloadsToReconnect(unstored)) return;
      const [status, text] = answerTo(report, mustBeStored);
      const wait = { "Retry-After": `${Math.min(2 ** failures, 60)}` };
      response ??= new Response(readable, { status, headers: fault ? wait : {} });
      resolve(response);
      if (progress !== undefined) return void write(`${progress}\n`);
      void write(text);
      lines.close().catch(() => {});
    };
    submit({ job, search, signal, report });
    headStart ??= pause(HEAD_START_MS);
    void headStart.then(start);
  });
}
