// "Coming cards": once the whole stock has been seen, its next cards lie along the table.

import { el, fill } from "../dom.js";
import { isLastPass } from "../game/board.js";
import { changed } from "../game/session.js";
import { live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { settings, settingsChanged } from "../settings.js";
import { setPanel } from "../table/notices.js";
import { comingCards } from "../table/seen-row.js";

/** One element throughout, so that the table is not laid out again at each draw. */
const panel = el("div", { "data-panel": "coming", role: "group" });

/** @param {import("../game/board.js").Board} board */
function anyKnown(board) {
  const { stock, w } = board.piles;
  return stock.length ? board.pass > 1 : w.length > 0 && !isLastPass(board);
}

function show() {
  const now = live();
  if (!settings.coming_cards || now?.state !== "playing" || !anyKnown(now.board))
    return setPanel("coming", null);
  panel.ariaLabel = t("seen.coming");
  setPanel("coming", fill(panel, comingCards(now.board)));
}

changed.on(show);
switched.on(show);
settingsChanged.on(show);
