// The game as it last lay on the table, for showing it before the host can answer.

import { host } from "../api.js";
import { recall, remember } from "../memory.js";
import { anyUnsaved } from "./outbox.js";
import { changed, saved } from "./session.js";
import { ownGame } from "./state.js";

/** @import {SavedGame} from "../types.js" */

const keep = () => remember("table", ownGame()?.snapshot() ?? null);

changed.on(keep);
saved.on(keep);

/** @returns {Promise<SavedGame | null>} with any moves that are not yet saved */
export async function lastTable() {
  /** @type {SavedGame | null} */
  const shown = ownGame()?.snapshot() ?? recall("table");
  if (ownGame() || !host.device) return shown;
  const stored = await host.device.storedTable();
  if (!shown || !anyUnsaved()) return stored;
  // After a crash, what the page remembers may be older than what was saved.
  return stored?.id === shown.id && stored.revision > shown.revision ? stored : shown;
}
