// Saying how far Python has got, and whether the moves are saved. Quick waits pass in silence.

import { byId, set } from "../../../page/static/js/dom.js";
import { host } from "../../../page/static/js/host.js";
import { formats, t } from "../../../page/static/js/messages.js";
import { anyGameUnsaved, anyUnsaved, queue } from "../../../page/static/js/saving/unsaved.js";
import { note } from "../../../page/static/js/table/notices.js";
import { justReloaded } from "./reconnecting.js";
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

const isSaved = () => !anyUnsaved() && host.storing;
/** Python has still to start when all of it has come, so this stops short of 100%. */
const share = () => Math.min(loaded ?? 0, 0.99);

/** @param {string} text */
function say(text) {
  set(label, { hidden: !text }).textContent = text;
}

function update() {
  set(page, { "data-saved": `${isSaved()}`, "data-starting": loaded !== null });
  // On <html>, each step of progress would have the browser restyle every card.
  for (const part of [byId("messages"), document.querySelector("dialog")])
    part?.style.setProperty(
      "--starting",
      loaded === null ? null : `"${formats().percent(share())}"`,
    );
  set(byId("loaded"), { value: loaded });
  const waiting = () =>
    loaded === null ? t("site.saving") : t("site.getting_ready", { share: share() });
  const was = busy;
  busy = loaded !== null || anyUnsaved();
  if (busy && was) return void (label.hidden || say(waiting()));
  if (busy === was) return;
  clearTimeout(timer);
  say(!busy && !label.hidden && isSaved() ? t("site.saved") : "");
  timer = setTimeout(() => say(busy ? waiting() : ""), busy ? NOTICEABLE_MS : SAVED_FOR_MS);
}

reported.on((report) => {
  const fault = !report.unasked && report.fault;
  // With moves waiting, the banner about saving says this.
  if (fault && !told && !anyGameUnsaved()) note(explain(fault));
  if (report.unstored === null && justReloaded()) note(t("site.reloaded"));
  told ||= Boolean(fault);
  loaded = report.loaded ?? null;
  update();
});
queue.changed.on(update);
