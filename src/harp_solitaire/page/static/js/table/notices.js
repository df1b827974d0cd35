// Words for the player: a passing note, a panel that stays, and speech for screen readers.

import { messageOf } from "../api.js";
import { byId, el, fill, set } from "../dom.js";
import { speakable } from "../words.js";
import { refit } from "./table.js";

/** @import {Words} from "../caption.js" */
/** @import {Child} from "../dom.js" */

/** Only the first of these that has something to say is shown. */
const PANELS = /** @type {const} */ ([
  "timeline",
  "puzzle",
  "rescue",
  "watch",
  "hint",
  "tutor",
  "finish",
  "ending",
  "home-screen",
  "tutorial",
  "naming",
  "stake",
  "storage",
  "after-game",
  "welcome",
  "friend",
  "coming",
]);
/** @typedef {typeof PANELS[number]} Panel */

/** @type {Map<Panel, HTMLElement>} */
const panels = new Map();
let fading = 0;

/** Say something to screen readers alone. @param {Words} text */
export function announce(text) {
  const speech = byId("speech");
  speech.append(el("p", {}, speakable(`${text}`)));
  while (speech.children.length > 3) speech.children[0].remove();
}

/** A note that fades, and never takes a tap meant for a card. @param {Words} text */
export function note(text) {
  const element = byId("note");
  clearTimeout(fading);
  fill(element, text && el("p", {}, text));
  if (text) fading = setTimeout(() => fill(element), 3500 + 45 * `${text}`.length);
}

/** Run something that the player asked for, and say why if it fails. @param {() => unknown} task */
export async function attempt(task) {
  try {
    await task();
  } catch (error) {
    note(messageOf(error));
  }
}

/** @param {Panel} name @param {HTMLElement | null} content */
export function setPanel(name, content) {
  if (content) panels.set(name, content);
  else panels.delete(name);
  const holder = byId("panel");
  const front = PANELS.map((panel) => panels.get(panel)).find(Boolean) ?? null;
  if (holder.firstElementChild === front) return;
  fill(holder, front);
  // A `:has()` on <main> would serve, but has the browser restyle every card at each change.
  set(byId("page"), { "data-showing": front?.dataset.panel, "data-task": front?.dataset.kind });
  refit();
}

/**
 * A panel with a few words and what can be done about them.
 * @param {Panel} name @param {Words} text @param {Child[]} [buttons] @param {Child} [more]
 */
export function offer(name, text, buttons = [], more = null) {
  const words = el("div", { class: "words" }, el("p", {}, text), more);
  const actions = buttons.some(Boolean) && el("div", { class: "actions" }, ...buttons);
  setPanel(name, el("div", { "data-panel": name }, words, actions));
  announce([...words.querySelectorAll("p, button")].map((part) => part.textContent).join(" "));
}
