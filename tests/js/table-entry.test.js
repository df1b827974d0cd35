import assert from "node:assert/strict";
import { test } from "node:test";
import {
  emptyDraft,
  TableEntry,
} from "../../src/harp_solitaire/page/static/js/dialogs/table-entry.js";

const RULES = {
  harp: { decks: 2, columns: 9, passes: 3, reserve: 0, face_up: "top" },
  canfield: { decks: 1, columns: 4, passes: null, reserve: 13, face_up: "top" },
};
const CARDS = "3H KC 3C KS JS QS AS TS KC".split(" ");

const entryFor = (game, draft) => new TableEntry({ key: game, game }, RULES[game], draft);
const cardsOf = ({ piles }) => piles.flatMap(({ cards }) => cards);

function entered() {
  const draft = emptyDraft();
  const entry = entryFor("harp", draft);
  for (const card of CARDS) entry.add(card);
  return { draft, entry };
}

test("another game shows the cards that fit it, and the rest come back", () => {
  const stored = JSON.parse(JSON.stringify(entered().draft));
  const canfield = entryFor("canfield", stored);
  assert.deepEqual([cardsOf(canfield), canfield.chosen.type], [CARDS.slice(0, 4), "reserve"]);
  assert.match(canfield.board, /^4: KS$/m);
  assert.deepEqual(cardsOf(entryFor("harp", stored)), CARDS);
});

test("saying that the game is not under way, and then that it is, loses nothing", () => {
  const { entry } = entered();
  entry.setUnderWay(true);
  entry.add("QH");
  entry.turn(-2);
  const { board } = entry;
  assert.match(board, /^9: 6 unseen KC QH$/m);
  entry.setUnderWay(false);
  assert.match(entry.board, /^9: 8 unseen KC$/m);
  entry.setUnderWay(true);
  assert.equal(entry.board, board);
});
