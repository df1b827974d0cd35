// Unsaved work as earlier releases stored it, under keys of their own.

/** @import {Storage, Work} from "./queue.js" */

/**
 * Take that work out of storage, for the queue to store and send.
 * @param {Storage} storage
 * @returns {Work[]} settings first, since a move may depend on one
 */
export function takeReleasedWork(storage) {
  /** @param {string} prefix @param {(value: any, key: string) => Work[]} convert */
  const take = (prefix, convert) =>
    storage
      .keys(prefix)
      .sort()
      .flatMap((key) => {
        const value = storage.read(key);
        storage.write(key, null);
        return value && Object.keys(value).length ? convert(value, key) : [];
      });
  return [
    ...take("settings-unsaved", (body) => [{ kind: "settings", body }]),
    ...take("outbox.", gameWork),
    ...take("progress.", (body) => [{ kind: "progress", body }]),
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
