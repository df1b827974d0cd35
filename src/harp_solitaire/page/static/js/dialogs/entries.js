// The entries of the menu and of Help: a picture, a name, and a few words on what it does.

import { leaveFor } from "../address.js";
import { button, el, icon } from "../dom.js";
import { live } from "../game/state.js";
import { closeDialog, openScreen } from "../screens.js";
import { attempt } from "../table/notices.js";

/** @import {Child} from "../dom.js" */
/** @typedef {[picture: string, name: string, about?: string]} Label */

/** @param {Label} label */
const content = ([picture, name, about]) => [
  icon(picture),
  el("span", {}, name, about && el("small", {}, ` ${about}`)),
];

/** @param {Child[]} each */
export const entries = (...each) => el("div", { class: "entries" }, ...each);

/** @param {Label} label @param {import("../screens.js").Name} screen @param {object} [detail] */
export const opens = (label, screen, detail) =>
  button(content(label), () => openScreen(screen, detail));

/** Back from the page leads to the table, not to the dialog. @param {Label | string} label @param {string} href */
export function leavingLink(label, href) {
  const link = el("a", { href }, ...(typeof label === "string" ? [label] : content(label)));
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    leaveFor(href);
  });
  return link;
}

/** A button that closes the dialog, and acts on the table. @param {Label | string} label @param {() => unknown} action */
export function onTable(label, action, possible = true) {
  const act = () => {
    closeDialog();
    void attempt(action);
  };
  return button(typeof label === "string" ? label : content(label), act, { disabled: !possible });
}

/**
 * Look the game up only when the entry is chosen. Another window may change it meanwhile.
 * @param {(now: import("../game/session.js").Session) => unknown} action
 */
export const withLive = (action) => () => {
  const now = live();
  return now && action(now);
};
