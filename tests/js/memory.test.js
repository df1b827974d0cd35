// What the page keeps in the browser shares one set of keys, on the static site too.

import assert from "node:assert/strict";
import { test } from "node:test";
import { simple } from "acorn-walk";
import { scripts } from "./scripts.js";

test("no two scripts store values under one key", () => {
  const writers = new Map();
  for (const { path, tree } of scripts) {
    simple(tree, {
      CallExpression({ callee, arguments: [key, value] }) {
        if (!/^remember(InTab)?$/.test(callee.name) || !key.value || value.raw === "null") return;
        const name = `${callee.name} ${key.value}`;
        writers.set(name, new Set(writers.get(name)).add(path));
      },
    });
  }
  assert.ok(writers.size > 15);
  assert.deepEqual(
    [...writers].filter(([, paths]) => paths.size > 1),
    [],
  );
});
