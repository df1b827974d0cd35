// The list of keys.

import { el } from "../dom.js";
import { pieces, t } from "../messages.js";
import { openDialog } from "./dialog.js";

/** @param {string} key */
const cap = (key) => el("kbd", {}, key);

/** @param {string} first @param {string} second */
const either = (first, second) => [cap(first), ", ", cap(second)];

/** @param {string} key */
const withControl = (key) => t("keys.cap_control", { key });

/** @returns {[caps: import("../dom.js").Child[], does: string][]} */
const keys = () => [
  [[cap("←"), " ", cap("→")], t("keys.sideways")],
  [[cap("↑"), " ", cap("↓")], t("keys.upwards")],
  [[cap(t("keys.cap_enter"))], t("keys.pick_or_place")],
  [[cap(t("keys.cap_space"))], t("keys.send")],
  [pieces("keys.cap_digits", { one: cap("1"), nine: cap("9"), zero: cap("0") }), t("keys.column")],
  [either("W", "R"), t("keys.waste_or_reserve")],
  [[cap("F")], t("keys.send_up")],
  [[cap("D")], t("keys.draw")],
  [[cap(t("keys.cap_escape"))], t("keys.put_back")],
  [either(withControl("Z"), withControl("Y")), t("keys.undo_and_redo")],
  [[cap("H")], t("keys.hint")],
  [[cap("S")], t("keys.seen")],
  [[cap("T")], t("keys.read_table")],
  [[cap("N")], t("keys.new_deal")],
  [[cap("?")], t("keys.this_list")],
];

export function openKeys() {
  const rows = keys().map(([caps, does]) =>
    el("div", {}, el("dt", {}, ...caps), el("dd", {}, does)),
  );
  openDialog("keys", t("keys.title"), el("dl", { class: "keys" }, ...rows));
}
