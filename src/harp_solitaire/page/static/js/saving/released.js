// Unsaved work as earlier releases stored it, under keys of their own.

/** @import {Storage, Work} from "./queue.js" */

/**
 * @param {Storage} storage
 * @returns {{key: string, work: Work[]}[]} settings first, since a move may depend on one
 */
export function releasedWork(storage) {
  /** @param {string} prefix @param {(value: any, key: string) => Work[]} convert */
  const under = (prefix, convert) =>
    storage
      .keys(prefix)
      .sort()
      .map((key) => {
        const value = storage.read(key);
        return { key, work: value && Object.keys(value).length ? convert(value, key) : [] };
      });
  return [
    ...under("settings-unsaved", (body) => [{ kind: "settings", body }]),
    ...under("outbox.", gameWork),
    ...under("progress.", (body) => [{ kind: "progress", body }]),
  ];
}

/**
 * A batch with an `order` stands for a deal.
 * @param {{id: string, batches?: {order?: object}[], record: Work["record"]}} stored
 * @param {string} outbox
 * @returns {Work[]}
 */
const gameWork = ({ id, batches = [], record }, outbox) =>
  batches.map((batch, index) => ({
    kind: batch.order ? "deal" : "actions",
    body: batch.order ?? batch,
    game: id,
    outbox,
    ...(index === batches.length - 1 && { record }),
  }));
