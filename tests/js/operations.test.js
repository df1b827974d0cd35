// The site's page reads the API's table to learn how to treat a request.

import assert from "node:assert/strict";
import { test } from "node:test";
import { describeRequest } from "../../src/harp_solitaire/site/js/table/operations.js";

const OPERATIONS = [
  { method: "POST", path: "/games/{id}/review", searches: true },
  { method: "POST", path: "/games/{id}/hint", searches: { kind: "strong|solver" } },
  { method: "GET", path: "/games/{id}/result", searches: { review: "true" } },
  { method: "POST", path: "/games", searches: { pick: "[a-z]+", deal: "7" } },
  { method: "DELETE", path: "/player", searches: false, must_be_stored: true },
];

const described = (method, path, body = "") => describeRequest(OPERATIONS, { method, path, body });

for (const [method, path, body, search] of [
  ["POST", "/games/ab12/review", "{}", true],
  ["GET", "/games/ab12/review", "", false],
  ["POST", "/games/ab12/hint", '{"kind": "solver"}', true],
  ["POST", "/games/ab12/hint", '{"kind": "stronger"}', false],
  ["POST", "/games/ab12/hint", new Blob(["{"]), false],
  ["GET", "/games/ab12/result?x=1&review=true", "", true],
  ["GET", "/games/ab12/result", "", false],
  ["POST", "/games", '{"pick": null}', false],
  ["POST", "/games", "{}", false],
  ["POST", "/games", '{"deal": 7}', true],
  ["GET", "/nothing", "", false],
]) {
  test(`${method} ${path} ${body} ${search ? "searches" : "does not search"}`, () => {
    assert.equal(described(method, path, body).search, search);
  });
}

test("the table says what must be stored", () => {
  const plain = { search: false, mustBeStored: false };
  assert.deepEqual(described("DELETE", "/player"), { ...plain, mustBeStored: true });
  assert.deepEqual(described("POST", "/player/link"), plain);
});
