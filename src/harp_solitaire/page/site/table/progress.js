// Saying how far Python has got, and whether the moves are saved. Quick waits pass in silence.

import { host } from "../../static/js/api.js";
import { byId, set } from "../../static/js/dom.js";
import { anyUnsaved, unsaved } from "../../static/js/game/outbox.js";
import { note } from "../../static/js/table/notices.js";
import { explain } from "./requests.js";
import { reported } from "./runner.js";

const NOTICEABLE_MS = 700;
const SAVED_FOR_MS = 1500;

const page = document.documentElement;
const label = byId("saving");
/** @type {number | null} The share of Python that has come, while it starts. */
let loaded = null;
let busy = false;
let timer = 0;
let told = false;

const isSaved = () => !anyUnsaved() && Boolean(host.device?.storing);
const share = () => `${Math.min(Math.round(100 * (loaded ?? 0)), 99)}%`;

/** @param {string} text */
function say(text) {
  set(label, { hidden: !text }).textContent = text;
}

function update() {
  set(page, { "data-saved": `${isSaved()}`, "data-starting": loaded !== null });
  page.style.setProperty("--starting", loaded === null ? null : `"${share()}"`);
  set(byId("loaded"), { value: loaded });
  const waiting = () => (loaded === null ? "Saving…" : `Getting ready… ${share()}`);
  const was = busy;
  busy = loaded !== null || anyUnsaved();
  if (busy && was) return void (label.hidden || say(waiting()));
  if (busy === was) return;
  clearTimeout(timer);
  say(!busy && !label.hidden && isSaved() ? "Saved" : "");
  timer = setTimeout(() => say(busy ? waiting() : ""), busy ? NOTICEABLE_MS : SAVED_FOR_MS);
}

reported.on((report) => {
  // With moves waiting, the outbox's own banner says this.
  if (report.fault && !told && !anyUnsaved()) note(explain(report)[1]);
  told ||= Boolean(report.fault);
  loaded = report.loaded ?? null;
  update();
});
unsaved.on(update);
