// No script holds English of its own: what a player reads or hears comes from the catalogues.

import assert from "node:assert/strict";
import { test } from "node:test";
import { ancestor } from "acorn-walk";
import { parsed, scripts } from "./scripts.js";

/** A capitalised word, two words together, or a word beside a template's gap. */
const PROSE = /(^|\s)[A-Z][a-z]|\b[a-z]{2,} [a-z]{2,}\b|^[,.:]? [a-z]{2,}\b|\b[a-z]{2,} $/;

/** What looks like English, but is read by a program. */
const FOR_PROGRAMS = [
  // Text boards and records are notation.
  /^(Game|Rules|Deal|Pass|Base|Foundations): /,
  /End of record/,
  // The names of headers, errors and keys.
  /^[A-Z][a-z]+(-?[A-Z][a-z]+)+$/,
  /^(Enter|Escape|Key|Digit|Slash|out of memory)$/,
  // A function of Pyodide's.
  /^Jsv_/,
  // Signals between the page and its workers.
  /^(go on|take over)$/,
];

/** Card art is markup and paints, a table's entry writes a text board, and the last shows nothing. */
const WITHOUT_WORDS = /\/js\/art\/|\/table-entry\.js$|\/service-worker\.js$/;

const isClass = (node) => node.type === "Property" && node.key.name === "class";
const isSelector = (node) => /^(querySelector|matches|closest)/.test(node.callee?.property?.name);
/** An error that is meant for players takes its text from `t`. */
const isError = (node) =>
  node.type === "NewExpression" && /^(Error|Failure)$/.test(node.callee.name);

function proseIn({ path, tree }) {
  const found = [];
  const check = (text, { loc }, around) => {
    if (typeof text !== "string" || !PROSE.test(text)) return;
    if (around.some((node) => isClass(node) || isSelector(node) || isError(node))) return;
    if (!FOR_PROGRAMS.some((pattern) => pattern.test(text)))
      found.push(`${path}:${loc.start.line} ${text}`);
  };
  ancestor(tree, {
    Literal: (node, _, around) => check(node.value, node, around),
    TemplateElement: (node, _, around) => check(node.value.cooked, node, around),
  });
  return found;
}

/** A message that is worded as its module loads would keep its language when the player changes it. */
function wordedOnLoad({ path, tree }) {
  const found = [];
  ancestor(tree, {
    CallExpression({ callee, loc }, _, around) {
      const later = around.some(({ type }) => /Function|PropertyDefinition/.test(type));
      if (["t", "pieces", "caption"].includes(callee.name) && !later)
        found.push(`${path}:${loc.start.line}`);
    },
  });
  return found;
}

const sample = (source) => ({ path: "sample.js", tree: parsed(source) });

test("no script holds English for players", () => {
  assert.deepEqual(scripts.filter(({ path }) => !WITHOUT_WORDS.test(path)).flatMap(proseIn), []);
});

test("a label, a phrase and a fragment are each noticed", () => {
  for (const source of ['button("Undo")', 'note("never peeks")', `note(\`\${size} left\`)`])
    assert.equal(proseIn(sample(source)).length, 1, source);
});

test("the table words no message while its modules load", () => {
  assert.equal(wordedOnLoad(sample('const CLOSE = t("buttons.close");')).length, 1);
  // A reading page's script does all its work as it loads.
  assert.deepEqual(
    scripts.filter(({ path }) => !path.endsWith("site/js/reading.js")).flatMap(wordedOnLoad),
    [],
  );
});
