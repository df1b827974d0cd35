// The API's requests, put to Python on this device and answered as a server would answer them.

import { pause } from "../../static/js/dom.js";
import { host } from "../../static/js/host.js";
import { t } from "../../static/js/messages.js";
import { reported, start, submit } from "./runner.js";

/** @import {Report} from "./runner.js" */

/** On a first visit the cards are drawn before Python's megabytes take up the connection. */
const head = navigator.serviceWorker?.controller ? 0 : 400;
/** @type {Promise<unknown> | undefined} */
let headStart;

/** @param {string} path @param {unknown} body */
function isSearch(path, body) {
  if (/\/(outlook|review|analysis|tutor|options|retry|try|result\?review=true)$/.test(path))
    return true;
  const { kind, pick } = typeof body === "string" ? JSON.parse(body) : { kind: "", pick: "" };
  return (
    ["solver", "strong"].includes(kind) ||
    (path === "/games" && !["random", "daily"].includes(pick ?? "random"))
  );
}

/** Starts that have failed in a row. Each waits longer than the last. */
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

/** @param {string} path @param {Report} report @returns {[status: number, text: string]} */
function answerTo(path, report) {
  const refusal = (/** @type {string} */ detail) => JSON.stringify({ detail, code: "device" });
  if (report.fault) return [report.fault === "bug" ? 500 : 503, refusal(explain(report.fault))];
  // Play can go on from memory, but these two mean nothing unless they are stored.
  if (report.unstored && ["/import", "/player"].includes(path))
    return [503, refusal(t("site.not_stored"))];
  return [report.status ?? 200, report.text ?? ""];
}

/**
 * A review's answer comes a line at a time, as a server's does.
 * @param {string} path @param {RequestInit} init @returns {Promise<Response>}
 */
export function askPython(path, { method = "GET", body, signal }) {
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
      const { progress, fault } = report;
      const [status, text] = answerTo(path, report);
      const wait = { "Retry-After": `${Math.min(2 ** failures, 60)}` };
      response ??= new Response(readable, { status, headers: fault ? wait : {} });
      resolve(response);
      if (progress !== undefined) return void write(`${JSON.stringify({ progress })}\n`);
      void write(text);
      if (/\/(review|analysis)$/.test(path)) void write("\n");
      lines.close().catch(() => {});
    };
    const job = { method, path, body: /** @type {string | Blob} */ (body ?? "") };
    submit({ job, search: isSearch(path, body), signal, report });
    headStart ??= pause(head);
    void headStart.then(start);
  });
}
