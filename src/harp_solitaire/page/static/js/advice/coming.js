// "Coming cards": once the whole stock has been seen, its next cards lie along the table.
// A game that shows its stock has them always.

import { button, el, fill } from "../dom.js";
import { hidesStock, isLastPass } from "../game/board.js";
import { changed } from "../game/session.js";
import { live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings, settingsChanged } from "../settings.js";
import { setPanel } from "../table/notices.js";
import { comingCards } from "../table/seen-row.js";

/** One element throughout, so that the table is not laid out again at each draw. */
const panel = el("div", { "data-panel": "coming", role: "group" });

/** @param {import("../game/board.js").Board} board */
function anyKnown(board) {
  const { stock, w } = board.piles;
  return stock.length ? !hidesStock(board) : w.length > 0 && !isLastPass(board);
}

function show() {
  const now = live();
  const always = now?.board.book.shows_stock;
  if (!(settings.coming_cards || always) || now?.state !== "playing" || !anyKnown(now.board))
    return setPanel("coming", null);
  const all = button(t("seen.all"), () => openScreen("seen"), {
    "aria-label": t("seen.all_spoken"),
  });
  panel.ariaLabel = t("seen.coming");
  setPanel("coming", fill(panel, comingCards(now.board, always && all)));
}

changed.on(show);
switched.on(show);
settingsChanged.on(show);
