// The one dialog, and the parts that its contents are made of.

import { ApiError, messageOf } from "../api.js";
import { button, el, fill, icon, pause, set } from "../dom.js";
import { focusFirst } from "../focus.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { t } from "../messages.js";
import { closeDialog, dialogIsOpen, dialogIsReturnedTo, screensChanged } from "../screens.js";

/** @import {Child} from "../dom.js" */

const RETRY_MS = 2000;

const heading = el("h2", { id: "dialog-title" });
const body = el("div", {
  class: "body",
  tabindex: 0,
  role: "group",
  "aria-labelledby": "dialog-title",
});
const status = el("p", { class: "status", role: "status" });
const close = button(icon("close"), () => closeDialog(), { class: "close" });
const dialog = el(
  "dialog",
  { "aria-labelledby": "dialog-title" },
  el("header", {}, heading, close),
  body,
  status,
);
document.body.append(dialog);

/** Aborted when the dialog's contents go, so that what they asked for is dropped. */
let showing = new AbortController();

/** @param {string} name for the style sheet @param {string} title @param {Child[]} content */
export function openDialog(name, title, ...content) {
  showing.abort();
  showing = new AbortController();
  heading.textContent = title;
  set(close, { "aria-label": t("buttons.close") });
  fill(body, ...content);
  tell("");
  set(dialog, { "data-dialog": name });
  if (!dialog.open) dialog.showModal();
  body.scrollTop = 0;
  focusFirst("dialog [autofocus]", "dialog .body");
}

/** Say something at the foot of the dialog. @param {string} text @param {boolean} [bad] */
export function tell(text, bad = false) {
  set(status, { "data-bad": bad }).textContent = text;
}

/** Run a task for the open dialog, whose foot shows any failure. @param {(signal: AbortSignal) => unknown} task */
export async function run(task) {
  const { signal } = showing;
  try {
    await task(signal);
  } catch (error) {
    if (!signal.aborted) tell(messageOf(error), true);
  }
}

/**
 * A part of the dialog that has to be fetched. While the host cannot answer, it keeps asking.
 * @param {() => Promise<Child[]>} load @param {HTMLElement} [into]
 */
export function loading(
  load,
  into = el("div", {}, el("p", { class: "quiet", "data-waiting": true }, t("dialog.loading"))),
) {
  const ticket = String(Math.random());
  into.dataset.ticket = ticket;
  // The fetch waits until the caller has opened the dialog that this part belongs to.
  queueMicrotask(() =>
    run(async (signal) => {
      const wanted = () => into.dataset.ticket === ticket && !signal.aborted;
      while (wanted()) {
        try {
          const content = await load();
          if (!wanted()) return;
          fill(into, ...content);
          return scrollAsLeft();
        } catch (error) {
          const failure = el("p", { class: "quiet", role: "alert" }, messageOf(error));
          if (wanted() && into.textContent !== failure.textContent) fill(into, failure);
          if (!(error instanceof ApiError && error.passing)) return;
          await pause(Math.max(error.wait, RETRY_MS));
        }
      }
    }),
  );
  return into;
}

/** @param {string} title @param {Child[]} content */
export const section = (title, ...content) => el("section", {}, el("h3", {}, title), ...content);

/** @param {Child[]} content */
export const row = (...content) => el("div", { class: "row" }, ...content);

/** @param {Child[]} text */
export const quiet = (...text) => el("p", { class: "quiet" }, ...text);

/**
 * A link to another page of the site. Back from there leads to this dialog.
 * @param {string} name @param {string} href @param {import("../dom.js").Attributes} [attributes]
 */
export const pageLink = (name, href, attributes = {}) => el("a", { href, ...attributes }, name);

/** A dialog that the player comes back to is scrolled to where they left it. */
function scrollAsLeft() {
  const left = recallInTab("scrolled");
  if (dialogIsReturnedTo() && left?.name === dialog.dataset.dialog) body.scrollTop = left.top;
}
for (const kind of ["click", "change"]) {
  body.addEventListener(kind, () =>
    rememberInTab("scrolled", { name: dialog.dataset.dialog, top: body.scrollTop }),
  );
}

screensChanged.on(() => {
  set(document.documentElement, { "data-covered": dialogIsOpen() });
  if (dialogIsOpen()) return;
  showing.abort();
  dialog.close();
});
// Escape makes the browser close the dialog. Both events are needed: "cancel" is not always sent,
// and "close" comes a moment late.
dialog.addEventListener("cancel", (event) => event.target === dialog && closeDialog());
dialog.addEventListener("close", () => dialog.open || closeDialog());

// The dialog closes only if both the press and the release were outside it. If it closed on the
// press, the release would reach the table.
let pressedOutside = false;
dialog.addEventListener("pointerdown", (event) => {
  pressedOutside = event.target === dialog;
});
dialog.addEventListener("click", (event) => {
  if (pressedOutside && event.target === dialog) closeDialog();
});
