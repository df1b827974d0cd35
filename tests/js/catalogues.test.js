// The catalogues, the scripts and the table's template agree on every kind and its values.

import assert from "node:assert/strict";
import { test } from "node:test";
import { full } from "acorn-walk";
import { formats } from "../../src/harp_solitaire/page/static/js/messages.js";
import { english, pageSubjects } from "./english.js";
import { parsed, read, scripts } from "./scripts.js";

const PLURAL = /_(zero|one|other)$/;
const entries = Object.entries(pageSubjects("en")).flatMap(([subject, catalogue]) =>
  Object.entries(catalogue).map(([key, text]) => ({ name: `${subject}.${key}`, text })),
);

/** The names of the values that each kind takes. */
const takes = new Map();
for (const { name, text } of entries) {
  const kind = name.replace(PLURAL, "");
  const names = [...text.matchAll(/\{\{(\w+)/g)].map((match) => match[1]);
  takes.set(kind, [...(takes.get(kind) ?? []), ...names, ...(kind === name ? [] : ["count"])]);
}

/** The kinds that an expression may stand for. `cards.rank_${rank}` stands for all that begin so. */
function kindsOf(node) {
  if (node.type === "ConditionalExpression")
    return [...kindsOf(node.consequent), ...kindsOf(node.alternate)];
  if (node.type === "Literal") return [node.value];
  const start = node.type === "TemplateLiteral" ? node.quasis[0].value.cooked : "";
  if (!/^\w+\.\w*$/.test(start)) return [];
  const kinds = [...takes.keys()].filter((kind) => kind.startsWith(start));
  return kinds.length ? kinds : [start];
}

/** The names of the values that a call gives, or null if they cannot be read from it. */
function valuesOf(node) {
  if (!node) return [];
  const plain = node.type === "ObjectExpression" && node.properties.every((each) => each.key);
  return plain ? node.properties.map(({ key }) => key.name) : null;
}

function callsIn({ path, tree }) {
  const calls = [];
  full(tree, ({ type, callee, arguments: given, loc }) => {
    if (type !== "CallExpression" || !["t", "pieces", "caption"].includes(callee.name)) return;
    const where = `${path}:${loc.start.line}`;
    calls.push({ where, kinds: kindsOf(given[0]), values: valuesOf(given[1]) });
  });
  return calls;
}

const calls = scripts.flatMap(callsIn);
for (const [, kind, rest] of (read("templates/table.html") + read("templates/guide.html")).matchAll(
  /\bt\("(.+?)"(.*?)\)/g,
)) {
  const values = [...rest.matchAll(/(\w+)=/g)].map((match) => match[1]);
  calls.push({ where: "table.html", kinds: [kind], values });
}

for (const [, kind] of read("templates/table.html").matchAll(/data-(?:says|title|label)="(.+?)"/g))
  calls.push({ where: "table.html", kinds: [kind], values: [] });

const sorted = (names) => [...new Set(names)].sort().join();
const missing = ({ kinds }) => kinds.some((kind) => !takes.has(kind));

/** A call that chooses among variants gives the values of them all. */
const mismatched = ({ kinds, values }) =>
  kinds.length > 0 &&
  values !== null &&
  sorted(kinds.flatMap((kind) => takes.get(kind) ?? [])) !== sorted(values);

test("every kind that is worded is in a catalogue", () => {
  assert.deepEqual(calls.filter(missing), []);
});

test("every call gives the values that its placeholders name", () => {
  assert.deepEqual(calls.filter(mismatched), []);
});

test("a wrong kind and a wrong value are both noticed", () => {
  const source = 't("page.nothing"); t("cards.spoken", { rank }); t("page.undo", { count });';
  const wrong = callsIn({ path: "wrong.js", tree: parsed(source) });
  assert.deepEqual(wrong.map(missing), [true, false, false]);
  assert.deepEqual(wrong.map(mismatched), [false, true, true]);
});

test("every kind in a catalogue is used", () => {
  const used = new Set(calls.flatMap(({ kinds }) => kinds));
  // A kind may also wait in a table or a variable, to be worded later.
  for (const { tree } of scripts) {
    full(tree, (node) => {
      for (const kind of kindsOf(node)) used.add(kind);
    });
  }
  assert.deepEqual(
    [...takes.keys()].filter((kind) => !used.has(kind)),
    [],
  );
});

test("every placeholder is well formed, and names a format that exists", () => {
  const names = Object.keys({ ...formats(), ...english.terms }).join("|");
  const placeholder = new RegExp(`\\{\\{\\w+(, (${names}))*\\}\\}`, "g");
  const broken = entries.filter(({ text }) => /[{}]/.test(text.replace(placeholder, "")));
  assert.deepEqual(broken, []);
});

test("every plural has both English forms", () => {
  const names = new Set(entries.map(({ name }) => name));
  const lacks = (name) => ["_one", "_other"].some((form) => !names.has(name.replace(PLURAL, form)));
  assert.deepEqual([...names].filter(lacks), []);
});
