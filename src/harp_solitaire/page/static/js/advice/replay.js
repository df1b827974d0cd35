// Replays: of one of the player's wins, and of a game shared by a link.

import { api } from "../api.js";
import { asWon, fetchSaved, unpack } from "../game/records.js";
import { fetchToShow, Timeline } from "./timeline.js";

/** @import {Shown} from "../game/state.js" */
/** @import {Opening} from "../screens.js" */

/** @param {Shown} shown a game that ends in a win @param {Opening} opening */
export function showWin(shown, opening) {
  const timeline = new Timeline(shown, shown.moves.length, opening);
  const whose = shown.game.origin === "record" ? "This record ends in a win." : "You won this one.";
  timeline.winnableUpTo(shown.moves.length);
  timeline.say(`${whose} Step through it, or play it back.`);
}

/** @param {{id: string}} detail @param {Opening} opening */
export async function openReplay({ id }, opening) {
  const game = await fetchToShow(() => fetchSaved(id), opening);
  if (game) showWin(asWon(game), opening);
}

/** @param {{packed: string}} detail @param {Opening} opening */
export async function openShared({ packed }, opening) {
  const shown = await fetchToShow(async () => {
    const record = await unpack(packed);
    const game = await api("/records/read", record);
    return { game, moves: game.moves, record: await record.text() };
  }, opening);
  if (!shown) return;
  new Timeline(shown, 0, opening).say("A shared game. Press play, or drag through its moves.");
}
