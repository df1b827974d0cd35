// The game as it last lay on the table, for showing it before the host can answer.

import { host } from "../host.js";
import { recall, remember } from "../memory.js";
import { changed, saved } from "./session.js";
import { ownGame } from "./state.js";

/** @import {SavedGame} from "../types.js" */

const keep = () => remember("table", ownGame()?.snapshot() ?? null);

changed.on(keep);
saved.on(keep);

/** @returns {Promise<SavedGame | null>} with any moves that are not yet saved */
export async function lastTable() {
  return ownGame()?.snapshot() ?? host.lastTable(recall("table"));
}
