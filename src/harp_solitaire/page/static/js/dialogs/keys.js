// The list of keys.

import { el } from "../dom.js";
import { openDialog } from "./dialog.js";

const KEYS = [
  ["← →", "Go from pile to pile"],
  ["↑ ↓", "Go along a column's cards, or to the other row"],
  ["Enter", "Pick the card up, or put the held card here"],
  ["Space", "Send the card to its best place"],
  ["1 to 9, 0", "Pick up from that column, or put the held card on it"],
  ["W, R", "Pick up from the waste, or the reserve"],
  ["F", "Send the card to a foundation"],
  ["D", "Draw, or turn the waste over"],
  ["Esc", "Put the card back"],
  ["Ctrl+Z, Ctrl+Y", "Undo and redo"],
  ["H", "Hint"],
  ["S", "Cards you have seen"],
  ["T", "Read the whole table to a screen reader"],
  ["N", "New deal"],
  ["?", "This list"],
];

/** @param {string} keys @returns {import("../dom.js").Child[]} each key as its cap */
const caps = (keys) =>
  keys.split(/(, | to | )/).map((part, i) => (i % 2 ? part : el("kbd", {}, part)));

export function openKeys() {
  const rows = KEYS.map(([key, does]) =>
    el("div", {}, el("dt", {}, ...caps(key)), el("dd", {}, does)),
  );
  openDialog("keys", "Keys", el("dl", { class: "keys" }, ...rows));
}
