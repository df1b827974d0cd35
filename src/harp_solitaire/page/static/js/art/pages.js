// The script of the rules and strategy pages. It gives them the table's look, points their links
// back at the player's game, and draws their cards.

import { BACK, HOME, houseRulesIn, inLanguage, keepInTab } from "../address.js";
import { useIndices } from "../indices.js";
import { recall, recallInTab } from "../memory.js";
import { drawFace } from "./face.js";

try {
  const settings = JSON.parse(localStorage.getItem("harp.settings") ?? "{}");
  Object.assign(document.documentElement.dataset, {
    table: settings.table ?? "felt",
    back: settings.back ?? "harp",
    size: settings.text_size ?? "normal",
    suits: settings.marked_suits ? "marked" : (settings.suits ?? "plain"),
  });
} catch {
  // Storage may be blocked or damaged. The usual look will do.
}

/** Someone who has no table yet gets the game that they were reading about. */
function firstTable() {
  const { game } = document.documentElement.dataset;
  const rules = `${new URLSearchParams(houseRulesIn(location.search))}`;
  // Harp's own rules lead to the tutorial.
  if (!game || recall("table") || (game === "harp" && !rules)) return HOME;
  return `${HOME}#/play/${game}${rules && `?${rules}`}`;
}

const resized = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const size = contentRect.width >= 80 ? "full" : contentRect.width >= 45 ? "bold" : "tiny";
    target.replaceChildren(drawFace(target.getAttribute("data-card") ?? "", size));
  }
});

/** A page that Python writes in the browser needs this again. */
export function dressPage() {
  const [place, { lang, dataset }] = [recallInTab("place"), document.documentElement];
  // The table is to be in this page's language, for a reader who has chosen none.
  if (lang !== "en") keepInTab(lang);
  for (const link of document.querySelectorAll("[data-to=table]"))
    link.setAttribute("href", place ? BACK : firstTable());
  const rules = place?.rules?.replace(/.*?(?=rules\/[^/]*$)/, HOME + inLanguage());
  if (rules) document.querySelector("[data-to=rules]")?.setAttribute("href", rules);
  useIndices(JSON.parse(dataset.indices ?? "{}"));
  for (const card of document.querySelectorAll("[data-card]")) resized.observe(card);
}

dressPage();
