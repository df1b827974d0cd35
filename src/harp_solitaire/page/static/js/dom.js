// Building elements. Text always goes in as text, never as markup.

import { Caption, columnsIn } from "./caption.js";
import { isRepeat } from "./gesture.js";

/** @typedef {Node | string | Caption | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined>} Attributes */

/**
 * @template {Element} E
 * @param {E} element
 * @param {Attributes} attributes false, null and undefined remove the attribute
 * @returns {E}
 */
export function set(element, attributes) {
  for (const [name, value] of Object.entries(attributes)) {
    const text = value === true ? "" : String(value);
    if (value === false || value === null || value === undefined) element.removeAttribute(name);
    else if (element.getAttribute(name) !== text) element.setAttribute(name, text);
  }
  return element;
}

/**
 * The columns that any captions name go in `data-columns`, where table/captions.js looks for them.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 * @returns {E}
 */
export function fill(element, ...children) {
  const shown = children.map((child) => (child instanceof Caption ? child.text : child));
  element.replaceChildren(...shown.flatMap((child) => (child ? [child] : [])));
  return set(element, { "data-columns": columnsIn(children).join(" ") || null });
}

/**
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function el(tag, attributes = {}, ...children) {
  return fill(set(document.createElement(tag), attributes), ...children);
}

/**
 * @template {keyof SVGElementTagNameMap} K
 * @param {K} tag
 * @param {Attributes} [attributes]
 * @param {Child[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  return fill(set(element, attributes), ...children);
}

/** @param {string} name one of the icons in templates/table.html */
export function icon(name) {
  return svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `#i-${name}` }));
}

/**
 * @param {Child | Child[]} content
 * @param {() => unknown} action
 * @param {Attributes} [attributes]
 */
export function button(content, action, attributes = {}) {
  const element = el("button", { type: "button", ...attributes }, ...[content].flat());
  let busy = false;
  element.addEventListener("click", async () => {
    if (busy && isRepeat()) return;
    busy = true;
    try {
      await action();
    } finally {
      busy = false;
    }
  });
  return element;
}

/** @param {string} id */
export function byId(id) {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}`);
  return element;
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}
