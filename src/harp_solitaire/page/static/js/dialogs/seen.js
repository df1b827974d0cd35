// The stock cards that the player has already seen: the same memory that the coach has.

import { el } from "../dom.js";
import { closeDialog } from "../screens.js";
import { scene } from "../table/table.js";
import { counted, label, spoken } from "../words.js";
import { openDialog, quiet, section } from "./dialog.js";
import { pictureCard } from "./picture-card.js";

/** @param {import("../game/board.js").Card[]} pile listed from its top */
function list(pile) {
  if (!pile.length) return quiet("Empty.");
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
  const { piles, pass } = scene.board;
  const unseen = pass === 1 && piles.stock.length > 0;
  openDialog(
    "seen",
    "Cards you have seen",
    section(
      "The stock, next card first",
      unseen ? quiet(`${counted(piles.stock.length, "card")} not seen yet.`) : list(piles.stock),
    ),
    section("The waste, top card first", list(piles.w)),
    quiet("This is all that the coach remembers, too. Looking does not count as help."),
  );
}
