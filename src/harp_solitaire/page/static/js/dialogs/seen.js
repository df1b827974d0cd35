// The stock cards that the player has already seen: the same memory that the coach has.

import { el } from "../dom.js";
import { hidesStock } from "../game/board.js";
import { label, spoken, t } from "../messages.js";
import { closeDialog } from "../screens.js";
import { scene } from "../table/table.js";
import { openDialog, quiet, section } from "./dialog.js";
import { pictureCard } from "./picture-card.js";

/** @param {import("../game/board.js").Card[]} pile listed from its top */
function list(pile) {
  if (!pile.length) return quiet(t("seen.empty"));
  const items = [...pile]
    .reverse()
    .map(({ name }) =>
      el(
        "li",
        {},
        el(
          "span",
          { role: "img", "aria-label": spoken(name) },
          pictureCard(name, "bold"),
          el("span", { class: "spoken" }, label(name)),
        ),
      ),
    );
  return el("ol", { class: "seen" }, ...items);
}

export function openSeen() {
  if (!scene) return closeDialog();
  const { piles } = scene.board;
  const unseen = hidesStock(scene.board) && piles.stock.length > 0;
  openDialog(
    "seen",
    t("seen.cards_you_have_seen"),
    section(
      t("seen.stock"),
      unseen ? quiet(t("seen.unseen", { count: piles.stock.length })) : list(piles.stock),
    ),
    section(t("seen.waste"), list(piles.w)),
    quiet(t("seen.about")),
  );
}
