// The rules and strategy pages: take on the table's look, and give every card its face.

import { drawFace } from "./face.js";

try {
  const settings = JSON.parse(localStorage.getItem("harp.settings") ?? "{}");
  Object.assign(document.documentElement.dataset, {
    table: settings.table ?? "felt",
    back: settings.back ?? "harp",
    suits: settings.marked_suits ? "marked" : (settings.suits ?? "plain"),
  });
} catch {
  // Storage may be blocked or damaged. The usual look will do.
}

const resized = new ResizeObserver((entries) => {
  for (const { target, contentRect } of entries) {
    const size = contentRect.width >= 80 ? "full" : contentRect.width >= 45 ? "bold" : "tiny";
    target.replaceChildren(drawFace(target.getAttribute("data-card") ?? "", size));
  }
});

for (const card of document.querySelectorAll("[data-card]")) resized.observe(card);
