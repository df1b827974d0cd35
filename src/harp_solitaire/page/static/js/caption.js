// Words that name columns of the table. While they show, those columns' numbers light up.

import { t } from "./messages.js";

/** @import {Kind, Values} from "./messages.js" */
/** @typedef {string | Caption} Words */

export class Caption {
  /** @param {string} text @param {number[]} columns */
  constructor(text, columns) {
    this.text = text;
    this.columns = columns;
  }

  toString() {
    return this.text;
  }
}

/** @param {unknown[]} parts @returns {number[]} the columns of those that are captions */
export const columnsIn = (parts) =>
  parts.flatMap((part) => (part instanceof Caption ? part.columns : []));

/**
 * Word one of the page's own messages. Its columns are those of any caption among its values, and
 * the values whose names end in "column".
 * @param {Kind} kind @param {Values} [values]
 */
export function caption(kind, values = {}) {
  const own = Object.entries(values).flatMap(([name, value]) =>
    name.endsWith("column") && typeof value === "number" ? [value] : [],
  );
  return new Caption(t(kind, values), [...own, ...columnsIn(Object.values(values))]);
}

/**
 * A sentence in an answer from the host, which lists its columns under `KEY_message`.
 * @template {object} Answer
 * @param {Answer} answer @param {keyof Answer & string} key
 */
export function captionOf(answer, key) {
  const fields = /** @type {Record<string, any>} */ (answer);
  return new Caption(fields[key], fields[`${key}_message`]?.columns ?? []);
}

/** Whole sentences, one after another. @param {(Words | false | null | undefined)[]} parts */
export const sentences = (...parts) =>
  new Caption(parts.filter(Boolean).join(" "), columnsIn(parts));
