// Form controls, built on the browser's own so that each gives its role and state.

import { button, el } from "../dom.js";
import { t } from "../messages.js";
import { row, run, tell } from "./dialog.js";

/** @import {Child} from "../dom.js" */

/** @param {string} name @param {boolean} on @param {(on: boolean) => void} change @param {string} [help] */
export function toggle(name, on, change, help) {
  const input = el("input", { type: "checkbox", role: "switch", checked: on });
  input.addEventListener("change", () => change(input.checked));
  return el(
    "label",
    { class: "toggle" },
    el("span", {}, name, help && el("small", {}, help)),
    input,
  );
}

let groups = 0;

/**
 * @param {string} name
 * @param {Record<string, Child | Child[]>} options what to show for each value
 * @param {string} value @param {(value: string) => void} change
 */
export function choice(name, options, value, change) {
  const group = `choice-${groups++}`;
  const labels = Object.entries(options).map(([key, content]) => {
    const input = el("input", { type: "radio", name: group, value: key, checked: key === value });
    input.addEventListener("change", () => change(key));
    return el("label", {}, input, el("span", {}, ...[content].flat()));
  });
  return el("fieldset", { class: "choice" }, el("legend", {}, name), el("div", {}, ...labels));
}

/** @param {string} name @param {HTMLElement} control */
export const field = (name, control) =>
  el("label", { class: "field" }, el("span", {}, name), control);

/**
 * Enter in any of its fields does what its button does.
 * @param {() => unknown} submit @param {import("../dom.js").Attributes} attributes @param {Child[]} content
 */
export function form(submit, attributes, ...content) {
  const element = el("form", attributes, ...content);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {Record<string, string>} options @param {string} value @param {(value: string) => void} change */
export function select(options, value, change) {
  const items = Object.entries(options).map(([key, text]) =>
    el("option", { value: key, selected: key === value }, text),
  );
  const control = el("select", {}, ...items);
  control.addEventListener("change", () => change(control.value));
  return control;
}

/** @param {HTMLInputElement | HTMLTextAreaElement} control */
export async function copy(control) {
  control.select();
  // The clipboard interface is missing on a home network's plain HTTP.
  const copied = await navigator.clipboard?.writeText(control.value).then(
    () => true,
    () => false,
  );
  tell(copied || document.execCommand("copy") ? t("dialog.copied") : t("dialog.copy_by_hand"));
}

/** Text to copy. @param {string} name @param {string} text */
export function copyable(name, text) {
  const input = el("input", { type: "text", readonly: true, value: text });
  return row(
    field(name, input),
    button(t("buttons.copy"), () => copy(input), {
      "aria-label": t("dialog.copy_named", { name }),
    }),
  );
}

/** A button that asks for a file. @param {string} name @param {(file: File) => unknown} chosen */
export function filePicker(name, chosen) {
  const input = el("input", { type: "file", hidden: true });
  input.addEventListener("change", async () => {
    const file = input.files?.[0];
    if (file) await run(() => chosen(file));
    input.value = "";
  });
  return el(
    "span",
    {},
    button(name, () => input.click()),
    input,
  );
}

/** @param {string} name @param {string} file its name @param {string} text */
export function download(name, file, text) {
  const href = `data:application/octet-stream,${encodeURIComponent(text)}`;
  return el("a", { class: "button", href, download: file }, name);
}
