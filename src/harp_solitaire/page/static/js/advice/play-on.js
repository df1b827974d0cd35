// Play on from here. The game that is being looked at never loses a move by it.

import { api } from "../api.js";
import { openGame, openRecord } from "../game/dealing.js";
import { recordFrom } from "../game/records.js";
import { sitDown } from "../game/session.js";
import { allSaved, ownGame } from "../game/state.js";
import { fromElsewhere } from "../game-names.js";
import { t } from "../messages.js";
import { closeView } from "../screens.js";
import { settings } from "../settings.js";
import { note } from "../table/notices.js";

/** @import {Shown} from "../game/state.js" */

/** @type {Promise<void> | null} */
let underWay = null;

/** From its end, a game needs no copy. @param {string} id */
async function takeUp(id) {
  if (id === ownGame()?.game.id) closeView();
  else await openGame(id);
  const now = ownGame();
  if (now?.state === "resigned") now.act({ type: "rewind", to: now.history.moves.length });
}

/** @param {Shown["game"]} game @param {string[]} line */
async function goOn(game, line) {
  if (!game.id) return openRecord(new Blob([JSON.stringify(recordFrom(game, line))]));
  if ([game.moves, game.win].some((moves) => moves && `${moves}` === `${line}`))
    return takeUp(game.id);
  await allSaved();
  sitDown(await api(`/games/${game.id}/play-on`, { moves: line }));
  const counts = !fromElsewhere(game) && !settings.calm;
  note(t(counts ? "timeline.copied_counts_once" : "timeline.copied"));
}

/**
 * A second press while the host is making the copy makes no other.
 * @param {Shown["game"]} game @param {string[]} line from its start
 */
export function playOn(game, line) {
  underWay ??= goOn(game, line).finally(() => {
    underWay = null;
  });
  return underWay;
}
