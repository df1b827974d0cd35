// Wording a message, and the columns that it names.

import assert from "node:assert/strict";
import { afterEach, test } from "node:test";
import { caption, captionOf, sentences } from "../../src/harp_solitaire/page/static/js/caption.js";
import {
  formats,
  isKind,
  pieces,
  t,
  useCatalogues,
} from "../../src/harp_solitaire/page/static/js/messages.js";
import { english } from "./english.js";

afterEach(() => useCatalogues(english, "en"));

test("a count picks the plural, and zero has a form only where one is written", () => {
  const worded = (kind) => [0, 1, 2].map((count) => t(kind, { count }));
  assert.deepEqual(worded("table.moves"), ["0 moves", "1 move", "2 moves"]);
  assert.deepEqual(worded("progress.cost"), [
    "under a point a game",
    "1 point a game",
    "2 points a game",
  ]);
});

test("another language brings its own plurals, word order and formats", () => {
  const french = {
    won_one: "{{rate, percent}} : {{count}} gagnée",
    won_other: "{{count}} gagnées",
  };
  useCatalogues({ ...english, games: french }, "fr");
  assert.match(t("games.won", { count: 0, rate: 0.5 }), /^50\s% : 0 gagnée$/);
  assert.equal(t("games.won", { count: 2, rate: 0.5 }), "2 gagnées");
});

test("a share is never rounded up to a certainty", () => {
  assert.deepEqual([0, 0.29, 0.999, 1].map(formats().percent), ["0%", "29%", "99%", "100%"]);
});

test("cards, lists, sums and days have their formats", () => {
  const { card, spoken, list, short_list, dollars, day } = formats();
  assert.deepEqual([card("TH"), spoken("KS")], ["10♥", "king of spades"]);
  assert.deepEqual([list(["a", "b"]), short_list(["a", "b", "c"])], ["a and b", "a, b, c"]);
  assert.deepEqual([dollars(-52), dollars(1040)], ["−$52", "$1040"]);
  assert.equal(day("2026-03-05"), "Mar\u00a05,\u00a02026");
});

test("a value goes in as it is, even one that looks like a placeholder", () => {
  assert.equal(t("house_rules.play_named", { name: "{{name}} $&" }), "Play {{name}} $&");
  const element = {};
  assert.ok(pieces("table.last_pass", { pass: element }).includes(element));
});

test("a missing kind or value is an error", () => {
  assert.throws(() => t("table.nothing"), /table\.nothing/);
  assert.throws(() => t("table.rewound"), /number/);
  assert.deepEqual(["table.rewound", "table.nothing", "table.toString"].map(isKind), [
    true,
    false,
    false,
  ]);
});

test("a caption names the columns among its values, and no other number", () => {
  const move = caption("moves.from_column", { card: "7H", source_column: 2, target_column: 10 });
  const step = caption("moves.step", { number: 1, steps: 3, move });
  assert.deepEqual(
    { ...step },
    { text: "1 of 3. 7♥ from column 2 to column 10.", columns: [2, 10] },
  );
});

test("a sentence from the host has the columns that the host lists, whatever it says", () => {
  const answer = { why: "Spalte 4.", why_message: { columns: [4] }, aside: "Column 5." };
  const both = sentences(captionOf(answer, "why"), false, captionOf(answer, "aside"));
  assert.deepEqual({ ...both }, { text: "Spalte 4. Column 5.", columns: [4] });
});
