// A win that reached the host after another window had moved in the same game. It is kept unasked.

import { newId, queue } from "../saving/unsaved.js";

/** @import {Failure} from "../saving/queue.js" */
/** @import {GameRecord, SavedGame} from "../types.js" */

/**
 * The win goes through the queue, so that no new deal can make the game a loss before it arrives.
 * @param {string} id @param {GameRecord} record @param {Failure} failure why its moves were refused
 * @param {{kept: (copy: SavedGame) => void, refused: (failure: any, record: GameRecord) => void}} then
 * @returns {boolean} whether there was such a win
 */
export function keepWin(id, { win, ...rest }, failure, { kept, refused }) {
  if (!win || !rest.deal || failure.code !== "stale") return false;
  const record = { ...rest, ...win };
  queue.add(
    { kind: "copy", game: id, outbox: newId(), body: win, record },
    {
      saved: (copy) => kept(/** @type {SavedGame} */ (copy)),
      refused: (why) => refused(why, record),
    },
  );
  return true;
}
