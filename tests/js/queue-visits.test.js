// The queue of unsaved work, from visit to visit and between tabs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { Queue } from "../../src/harp_solitaire/page/static/js/saving/queue.js";
import { releasedWork } from "../../src/harp_solitaire/page/static/js/saving/released.js";
import { failure, newStorage, OFFLINE, Tab } from "./queue-parts.js";

/** What the next visit sends. */
async function nextVisit({ storage }) {
  const tab = new Tab(storage, releasedWork(storage));
  await tab.answerAll();
  assert.deepEqual(storage.items, {});
  return tab.requests;
}

test("work left by several visits is sent in order, though the clock was set back", async () => {
  const first = new Tab();
  first.play("g", "a");
  first.set({ scoring: "vegas" });
  const second = new Tab(first.storage);
  second.now = 5;
  second.play("g", "b");
  second.progress({ puzzles: {} });
  assert.equal(second.queue.waiting[2].body.after, first.sent[0].body.request_id);
  const reversed = Object.fromEntries(Object.entries(first.storage.items).reverse());
  const requests = await nextVisit({ storage: newStorage(reversed) });
  assert.deepEqual(requests, ["a", { scoring: "vegas" }, "b", { puzzles: {} }]);
});

test("refused moves of an earlier visit are handed back whole, from one stored record", async () => {
  const first = new Tab();
  first.play("g", "a", "b");
  first.set({ sound: true });
  first.play("g", "c");
  assert.equal(first.queue.stored().filter(({ record }) => record).length, 1);
  const second = new Tab(first.storage);
  await second.refuse(failure(409, "stale"));
  assert.deepEqual(second.heard, [["left", "g", ["a", "b", "c"]]]);
  assert.deepEqual(second.requests, ["a", { sound: true }]);
});

test("a batch that grows after another tab took it gets a new id, and stays stored", async () => {
  const first = new Tab();
  first.play("g", "a", "b");
  const second = new Tab(first.storage);
  first.play("g", "c");
  await second.answerAll();
  const [left] = first.queue.stored();
  assert.equal(left.body.actions.length, 2);
  assert.notEqual(left.body.request_id, second.sent[1].body.request_id);
});

test("what the host answered but could not store is sent again at the next visit", async () => {
  const tab = new Tab();
  tab.deal("g");
  tab.play("g", "a");
  tab.progress({ puzzles: {} });
  await tab.answerAll({ stored: false });
  assert.deepEqual([tab.queue.waiting, tab.heard], [[], [["saved", "g", "brief"]]]);
  assert.deepEqual(await nextVisit(tab), [{ id: "g" }, "a", { puzzles: {} }]);
});

test("once the host stores a game again, its earlier moves need no keeping", async () => {
  const tab = new Tab();
  tab.play("h", "x");
  tab.play("g", "a");
  await tab.answerAll({ stored: false });
  tab.play("g", "b");
  await tab.answer();
  assert.deepEqual(await nextVisit(tab), ["x"]);
});

test("a setting kept for the next visit never undoes a later one", async () => {
  const tab = new Tab();
  tab.set({ table: "night", sound: true });
  tab.set({ table: "wood" });
  await tab.answerAll({ stored: false });
  tab.set({ table: "felt" });
  await tab.answer();
  assert.deepEqual(await nextVisit(tab), [{ sound: true }]);
});

test("progress that makes the host fail lets the moves by, and waits for the next visit", async () => {
  const tab = new Tab();
  tab.progress({ puzzles: {} });
  tab.play("g", "a");
  await tab.fail(failure(500), 4);
  await tab.answer();
  assert.deepEqual(tab.heard, [["saved", "g", "brief"]]);
  assert.deepEqual(await nextVisit(tab), [{ puzzles: {} }]);
});

test("with nothing left over there is no news, so the page does not yet say saved", () => {
  const queue = new Queue({ storage: newStorage() });
  let news = 0;
  queue.changed.on(() => news++);
  queue.resume(assert.fail);
  assert.equal(news, 0);
});

test("an entry that is damaged, or of a kind not known, is left alone", () => {
  const items = {
    "unsaved.1": "7",
    "unsaved.2": '{"kind":"actions"}',
    "unsaved.3": '{"kind":"later","body":{}}',
  };
  const tab = new Tab(newStorage({ ...items }));
  assert.deepEqual([tab.sent, tab.storage.items], [[], items]);
});

for (const release of ["03f818b", "8c07539"]) {
  test(`what ${release} left unsaved is sent, even by a later visit`, async () => {
    const sample = new URL(`../page/unsaved/${release}.json`, import.meta.url);
    const stored = JSON.parse(readFileSync(sample, "utf8"));
    const named = (prefix) =>
      Object.keys(stored)
        .filter((key) => key.startsWith(`harp.${prefix}`))
        .sort()
        .map((key) => JSON.parse(stored[key]));
    const items = Object.entries(stored).map(([key, text]) => [key.replace("harp.", ""), text]);
    const storage = newStorage(Object.fromEntries(items));
    await new Tab(storage, releasedWork(storage)).refuse(OFFLINE);
    const tab = new Tab(storage, releasedWork(storage));
    await tab.answerAll();
    const batches = named("outbox.").flatMap((outbox) => outbox.batches);
    assert.ok(batches.length > 1);
    assert.deepEqual(
      tab.sent.map(({ body }) => body),
      [
        ...named("settings-unsaved"),
        ...batches.map((batch) => batch.order ?? batch),
        ...named("progress."),
      ],
    );
    assert.deepEqual(["outbox.", "progress.", "settings-", "unsaved."].flatMap(storage.keys), []);
  });
}

test("a setting that a proxy forbids lets the moves by, and waits for the next visit", async () => {
  const tab = new Tab();
  tab.set({ sound: true });
  tab.play("g", "a");
  await tab.fail(failure(405), 4);
  await tab.answer();
  assert.deepEqual(tab.heard, [["saved", "g", "brief"]]);
  assert.deepEqual(await nextVisit(tab), [{ sound: true }]);
});

test("when storage fills up, the record that is stored stays, and can be handed back", async () => {
  const tab = new Tab();
  tab.play("g", "a");
  tab.storage.full = true;
  tab.play("g", "b");
  const next = new Tab(tab.storage);
  await next.refuse(failure(409, "stale"));
  assert.deepEqual(next.heard, [["left", "g", ["a"]]]);
});

test("with no room to move it, an earlier release's work stays until it is saved", async () => {
  const batches = ["a", "b"].map((move) => ({ actions: [{ moves: [move] }], request_id: move }));
  const items = { "outbox.1": JSON.stringify({ id: "g", batches, record: { moves: [] } }) };
  const storage = Object.assign(newStorage({ ...items }), { full: true });
  await new Tab(storage, releasedWork(storage)).answer();
  assert.deepEqual(storage.items, items);
  const tab = new Tab(storage, releasedWork(storage));
  await tab.answerAll();
  assert.deepEqual([tab.requests, storage.items], [["a", "b"], {}]);
});
