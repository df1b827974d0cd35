// The queue of unsaved work, within one visit.

import assert from "node:assert/strict";
import { test } from "node:test";
import { failure, OFFLINE, Tab } from "./queue-parts.js";

test("a move is stored and sent in the event that made it, and forgotten once answered", async () => {
  const tab = new Tab();
  tab.play("g", "a");
  assert.deepEqual(tab.requests, ["a"]);
  assert.equal(tab.queue.stored().length, 1);
  await tab.answer();
  assert.deepEqual(tab.storage.items, {});
  assert.deepEqual(tab.heard, [["saved", "g", "brief"]]);
});

test("moves made during a request go together, after it", async () => {
  const tab = new Tab();
  tab.play("g", "a", "b", "c");
  assert.equal(tab.inFlight, 1);
  await tab.answer({ answer: "first" });
  assert.deepEqual(tab.heard, []);
  await tab.answer({ answer: "second" });
  const [first, second] = tab.sent.map(({ body }) => body);
  assert.deepEqual(tab.requests, ["a", "b,c"]);
  assert.deepEqual([second.revision, second.after, second.elapsed_ms], [1, first.request_id, 30]);
  assert.deepEqual(tab.heard, [["saved", "g", "second"]]);
});

test("a batch holds fifty actions at most", async () => {
  const tab = new Tab();
  tab.play("g", ...Array(102).fill("draw"));
  await tab.answerAll();
  const batches = tab.sent.map(({ body }) => `${body.revision}+${body.actions.length}`);
  assert.deepEqual(batches, ["0+1", "1+50", "51+50", "101+1"]);
});

test("a setting changed offline arrives after earlier moves and before later ones", async () => {
  const tab = new Tab();
  tab.play("g", "a", "b");
  await tab.refuse(OFFLINE);
  tab.set({ scoring: "vegas" });
  tab.play("g", "c");
  tab.progress({ streak_days: ["2027-01-01"] });
  tab.deal("h");
  tab.play("h", "d");
  await tab.wake();
  await tab.answerAll();
  const rest = [{ scoring: "vegas" }, "c", { streak_days: ["2027-01-01"] }, { id: "h" }, "d"];
  assert.deepEqual(tab.requests, ["a", "a", "b", ...rest]);
  assert.equal(tab.sent.at(-1).body.after, undefined);
});

test("a request is repeated unchanged, after longer and longer pauses", async () => {
  const tab = new Tab();
  tab.play("g", "a");
  await tab.fail(OFFLINE, 3);
  tab.play("g", "b");
  await tab.fail(failure(403), 2);
  await tab.fail(failure(429, "rate", 9000));
  await tab.fail(failure(503));
  assert.deepEqual(tab.pauses, [200, 400, 800, 1600, 2000, 9000, 2000]);
  for (const [failures, request] of tab.sent.entries())
    assert.deepEqual(request, { ...tab.sent[0], failures });
});

test("waiting for the queue ends when it is empty, or as soon as it is held up", async () => {
  const tab = new Tab();
  assert.equal(await tab.queue.settled(), null);
  tab.play("g", "a", "b");
  const results = [];
  const wait = () => void tab.queue.settled().then((result) => results.push(result));
  wait();
  await tab.answer();
  assert.deepEqual(results, []);
  await tab.refuse(OFFLINE);
  assert.deepEqual(results, [OFFLINE]);
  tab.set({ sound: true });
  await tab.wake();
  await tab.answer();
  wait();
  await tab.answer();
  assert.deepEqual(results, [OFFLINE, null]);
});

test("a refused move takes its game's later moves with it, and nothing else", async () => {
  const tab = new Tab();
  tab.play("g", "a", "b");
  tab.set({ sound: true });
  tab.play("h", "x");
  tab.play("g", "c");
  await tab.refuse(failure(409, "stale"));
  tab.play("g", "d");
  await tab.answerAll();
  assert.deepEqual(tab.requests, ["a", { sound: true }, "x", "d"]);
  assert.deepEqual(tab.heard[0], ["refused", "g", "stale", 3]);
  assert.deepEqual(tab.storage.items, {});
});

test("a refused setting is dropped alone", async () => {
  const tab = new Tab();
  tab.set({ bad: [] });
  tab.set({ sound: true });
  await tab.refuse(failure(422, "invalid"));
  await tab.answer();
  assert.deepEqual(tab.requests, [{ bad: [] }, { sound: true }]);
  assert.deepEqual(tab.storage.items, {});
});

test("moves that keep making the host fail are handed back, however long it was away", async () => {
  const tab = new Tab();
  tab.play("g", "a");
  await tab.fail(OFFLINE, 5);
  await tab.fail(failure(500, "fault"), 3);
  assert.deepEqual(tab.heard, []);
  await tab.refuse(failure(500, "fault"));
  assert.deepEqual(tab.heard, [["refused", "g", "fault", 1]]);
  assert.equal(tab.queue.delay, null);
});

test("a closing page sends a game's batches at once, but none past a setting", async () => {
  const tab = new Tab();
  tab.play("g", "a", "b");
  tab.progress({});
  tab.play("g", "c");
  tab.set({ sound: true });
  tab.play("g", "d");
  tab.queue.hurry(tab.outbox("g"));
  assert.deepEqual(tab.requests, ["a", "b", "c"]);
  assert.equal(tab.queue.waiting.length, 6);
});

test("a batch that was sent in a hurry never grows", async () => {
  const tab = new Tab();
  tab.play("g", "a", "b");
  tab.queue.hurry(tab.outbox("g"));
  tab.play("g", "c");
  await tab.answerAll();
  assert.deepEqual(tab.requests, ["a", "b", "b", "c"]);
  assert.deepEqual(tab.sent[1], tab.sent[2]);
});

test("a browser that stores nothing still sends everything", async () => {
  const tab = new Tab({ keys: () => [], read: () => null, write() {} });
  tab.set({ sound: true });
  tab.play("g", "a");
  await tab.fail(OFFLINE);
  await tab.answerAll();
  assert.deepEqual(tab.requests, [{ sound: true }, { sound: true }, "a"]);
});

test("a closing page sends everything that the browser would not store", async () => {
  const tab = new Tab();
  tab.storage.full = true;
  tab.set({ sound: true });
  tab.set({ calm: true });
  tab.play("g", "a");
  tab.queue.hurry(tab.outbox("g"));
  assert.deepEqual(tab.requests, [{ sound: true }, { calm: true }, "a"]);
});
