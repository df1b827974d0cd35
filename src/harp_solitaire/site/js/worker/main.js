// The worker: it starts Python, and answers the page's requests one at a time.

import { Failure, failsAs } from "../failure.js";
import { loadPython } from "../python.js";
import { Mirror } from "./mirror.js";

/** @import {Job, Report} from "../table/runner.js" */

const POLL_MS = 40;
const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 8000;

/** @param {Report} report */
const tell = (report) => postMessage(report);

/**
 * How the page stops a search. A busy worker hears no message, and sharing memory needs headers
 * that a file server lacks. So the page revokes a blob's address, which the worker keeps asking for.
 * @param {string} address
 */
function stillAnswers(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

async function start() {
  const folder = new URL("../python/", import.meta.url);
  const python = await loadPython(folder, (loaded) => tell({ loaded }));
  const dispatcher = python.pyimport("harp_solitaire.site.device.dispatch").Dispatcher();
  const mirror = new Mirror(dispatcher);
  await mirror.refresh();

  /**
   * @param {Job & {ticket: string}} job a search goes on for as long as its ticket answers
   * @returns {Promise<Report>}
   */
  async function answer(job) {
    if ("readingPage" in job)
      return { status: 200, text: dispatcher.reading_page(...job.readingPage) };
    const { ticket } = job;
    await mirror.refresh();
    let [stopped, asked] = [false, performance.now()];
    const cancelled = () => {
      if (ticket && !stopped && performance.now() - asked > POLL_MS) {
        stopped = !stillAnswers(ticket);
        asked = performance.now();
      }
      return stopped;
    };
    if ("prefetch" in job) {
      dispatcher.prefetch(job.prefetch, cancelled);
      return stopped ? { stopped } : { status: 200 };
    }
    const { method, path, body } = job;
    const bytes = new Uint8Array(await new Blob([body]).arrayBuffer());
    const progress = (/** @type {string} */ line) => tell({ progress: line });
    dispatcher.prepare(method, path, bytes, cancelled, progress);
    if (stopped) return { stopped };
    /** @type {string} */
    const text = await mirror.write(() => dispatcher.finish());
    return { status: Number(text.slice(0, 3)), text: text.slice(4), unstored: mirror.failure };
  }

  let retry = 0;
  let last = Promise.resolve();

  /**
   * Do a task after those before it. While anything is left unstored, keep trying to store it.
   * @param {() => Promise<Report>} task @param {number} wait
   */
  function inTurn(task, wait = FIRST_RETRY_MS) {
    last = last.then(async () => {
      await task().then(tell, fail);
      clearTimeout(retry);
      const longer = Math.min(2 * wait, LONGEST_RETRY_MS);
      if (mirror.failure) retry = setTimeout(inTurn, wait, storeWhatWaits, longer);
    });
  }

  async function storeWhatWaits() {
    await mirror.write(() => {});
    return { unstored: mirror.failure };
  }

  self.onmessage = ({ data }) => inTurn(() => answer(data));
  tell({ ready: true });
}

/** @param {any} error Pyodide gives the name of a Python exception as its `type` */
function fail(error) {
  console.error(error);
  const fault = error instanceof Failure ? error.kind : "bug";
  tell({ fault: (error?.cause ?? error)?.type === "MemoryError" ? "memory" : fault });
}

start().catch(failsAs("webassembly")).catch(fail);
