// Tying words to the table: the columns that they name light up, and a note keeps off the cards.

import { byId } from "../dom.js";
import { drawn, scene } from "./table.js";

/** @import {Scene} from "./table.js" */

const NARROWEST_NOTE = 130;
/** More room than this is of no use to a note. */
const TALLEST_NOTE = 110;

const messages = byId("messages");

/** Light the number of each column that a caption among the messages names. @param {Scene} now */
function lightNumbers({ board, piles }) {
  const named = [...messages.querySelectorAll("[data-columns]")].flatMap(
    (element) => element.getAttribute("data-columns")?.split(" ") ?? [],
  );
  for (const pile of board.columns) {
    piles[pile].querySelector(".number")?.classList.toggle("named", named.includes(pile));
  }
}

/**
 * Put the note in the largest clear patch below the columns. It fades too soon to move cards for.
 * @param {Scene} now
 */
function placeNote({ board, frame, spreads, clear }) {
  const floor = Math.min(frame.floor, clear);
  const columns = board.columns.map((pile) => {
    const { x, y, width, height } = frame.slots[pile];
    const end = y + (spreads[pile].offsets.at(-1)?.[1] ?? 0) + height;
    return { left: x, right: x + width, free: Math.min(floor - end, TALLEST_NOTE) };
  });
  const patches = columns.flatMap(({ left }, first) =>
    columns.slice(first).map(({ right }, more) => {
      const height = Math.min(...columns.slice(first, first + more + 1).map(({ free }) => free));
      // The last line's worth of height goes on padding.
      return { left, width: right - left, area: (right - left) * (height - 24) };
    }),
  );
  const [best] = patches
    .filter(({ width }) => width >= NARROWEST_NOTE)
    .sort((a, b) => b.area - a.area);
  const { left, width } = best ?? { left: 0, width: innerWidth };
  byId("note").style.cssText = `left:${left}px;width:${width}px;bottom:calc(100% - ${floor}px)`;
}

drawn.on(lightNumbers);
drawn.on(placeNote);
new MutationObserver(() => scene && lightNumbers(scene)).observe(messages, {
  childList: true,
  subtree: true,
});
