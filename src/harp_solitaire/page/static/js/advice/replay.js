// Replays: of one of the player's wins, and of a game shared by a link.

import { api } from "../api.js";
import { button } from "../dom.js";
import { asWon, fetchSaved, unpack } from "../game/records.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { fetchToShow, Timeline } from "./timeline.js";

/** @import {Shown} from "../game/state.js" */
/** @import {Opening} from "../screens.js" */

/** @param {Shown} shown a game that ends in a win @param {Opening} opening */
function showWin(shown, opening) {
  const timeline = new Timeline(shown, shown.moves.length, opening);
  const record = shown.game.origin === "record";
  timeline.winnableUpTo(shown.moves.length);
  timeline.say(t(record ? "timeline.won_record" : "timeline.won"));
  return timeline;
}

/** @param {{id: string}} detail @param {Opening} opening */
export async function openReplay({ id }, opening) {
  const game = await fetchToShow(() => fetchSaved(id), opening);
  if (!game) return;
  const { actions } = showWin(asWon(game), opening);
  const review = button(t("buttons.review"), () => openScreen("review", { id }));
  if (game.status === "won") actions.lastElementChild?.before(review);
}

/** @param {{packed: string}} detail @param {Opening} opening */
export async function openShared({ packed }, opening) {
  const shown = await fetchToShow(async () => {
    const record = await unpack(packed);
    const game = await api("/records/read", record);
    return { game, moves: game.moves, record: await record.text() };
  }, opening);
  if (!shown) return;
  new Timeline(shown, 0, opening).say(t("timeline.shared"));
}
