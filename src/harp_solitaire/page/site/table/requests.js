// The server's API, answered on this device: by Python, or where that can be done, without it.

import { host } from "../../static/js/api.js";
import { pause } from "../../static/js/dom.js";
import { profileIn, transact } from "../database.js";
import { fetchData } from "./data.js";
import { reported, start, submit } from "./runner.js";

/** @import {Report} from "./runner.js" */

/** On a first visit the cards are drawn before Python's megabytes take up the connection. */
const head = navigator.serviceWorker?.controller ? 0 : 400;
/** @type {Promise<unknown> | undefined} */
let headStart;

export const storedProfile = () =>
  transact("readonly", ({ profile }) => profileIn(profile)).catch(() => undefined);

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

/** @param {Report} report of a fault @returns {[status: number, detail: string]} */
export function explain({ fault = "", started }) {
  const games = host.device?.storing === false ? "" : " Your games are safe.";
  if (/memory|allocat/i.test(fault))
    return [503, `This device ran out of memory.${games} Closing other tabs may help.`];
  if (started) return [500, `Something went wrong on this device.${games}`];
  if (/fetch|load|network|import/i.test(fault))
    return [503, "The rest of the game could not be downloaded. Check the connection."];
  return [503, "This browser could not run WebAssembly, which hints and statistics need."];
}

/** @param {string} path @param {Report} report @returns {[status: number, text: string]} */
function answerTo(path, report) {
  const refusal = (/** @type {string} */ detail) => JSON.stringify({ detail, code: "device" });
  if (report.fault) return [explain(report)[0], refusal(explain(report)[1])];
  // Play can go on from memory, but these two mean nothing unless they are stored.
  if (report.unstored && ["/import", "/player"].includes(path))
    return [
      503,
      refusal("This browser refused to store that. It lasts only until this tab closes."),
    ];
  return [report.status ?? 200, report.text ?? ""];
}

/**
 * A review's answer comes a line at a time, as a server's does.
 * @param {string} path @param {RequestInit} init @returns {Promise<Response>}
 */
function askPython(path, { method = "GET", body, signal }) {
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

/** @param {string} path @param {RequestInit} init */
export async function deviceFetch(path, init) {
  if (path === "/catalog") return fetchData("catalog");
  if (path !== "/session") return askPython(path, init);
  const [about, profile] = await Promise.all([
    fetchData("about").then((response) => response.json()),
    host.away ? storedProfile() : askPython(path, init).then((response) => response.json()),
  ]);
  const { settings = {}, current = null } = profile ?? {};
  const { version, contact } = about;
  return Response.json({ version, contact, hosted: false, settings, current });
}
