// Moves that the server would not take are not thrown away: they can go on as a game of their own.

import { ApiError, api, messageOf } from "../api.js";
import { sentences } from "../caption.js";
import { button } from "../dom.js";
import { deal, openGame, openRecord } from "../game/dealing.js";
import { keepWin } from "../game/overtaken.js";
import { changed, overruled, sitDown, vanished, winKept } from "../game/session.js";
import { allSaved, ownGame } from "../game/state.js";
import { dealName, gameName } from "../game-names.js";
import { onRemembered, recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { dialogName } from "../screens.js";
import { attempt, note, offer, setPanel } from "../table/notices.js";
import { plainMove } from "../words.js";

/** @import {GameRecord, SavedGame} from "../types.js" */
/** @typedef {{id?: string, reason: string, record: GameRecord}} RefusedMoves */

/** The moves that the player is being asked about. @type {RefusedMoves | null} */
let undecided = null;

function withdraw() {
  undecided = null;
  setPanel("rescue", null);
}

/** If the game on the table was deleted elsewhere, deal a new one. */
async function replaceIfGone() {
  const now = ownGame();
  if (!now?.gone || undecided) return;
  try {
    await deal({ game: now.game.game, rules: now.game.rules, resume: true });
    note(sentences(t("rescue.deleted"), t("rescue.replaced")));
  } catch (error) {
    const again = button(t("buttons.new_deal"), replaceIfGone, { class: "primary" });
    offer("rescue", sentences(t("rescue.deleted"), messageOf(error)), [again]);
  }
}

/** Refused moves are offered at each visit, until the player decides. @type {RefusedMoves[]} */
let refused = recall("refused") ?? [];

/** @param {RefusedMoves} moves @returns {RefusedMoves[]} */
const allBut = ({ record }) =>
  refused.filter((other) => JSON.stringify(other.record) !== JSON.stringify(record));

/** @param {RefusedMoves} moves */
const isPending = (moves) => allBut(moves).length < refused.length;

/** @param {RefusedMoves[]} list */
function store(list) {
  refused = list;
  remember("refused", list.length ? list : null);
}

/** @param {RefusedMoves} moves */
function keepRefused(moves) {
  store([moves, ...allBut(moves)]);
}

/**
 * Moves that an earlier visit left unsaved have been refused.
 * @param {string} id @param {GameRecord} record @param {import("../saving/queue.js").Failure} failure
 * @param {() => Promise<void>} tableSet anything said sooner would go as the game opens
 */
export function rescueLeftovers(id, record, failure, tableSet) {
  const ask = (/** @type {GameRecord} */ moves) => {
    keepRefused({ id, reason: t("start.moved_on"), record: moves });
    void tableSet().then(offerRescue);
  };
  const keeping = keepWin(id, record, failure, {
    kept: async (copy) => {
      await tableSet();
      if (copy.id === id) return;
      if (ownGame()?.game.id === id) await attempt(() => openGame(copy.id));
      winKept.send();
    },
    refused: (_, win) => ask(win),
  });
  if (!keeping || `${record.win?.moves}` !== `${record.moves}`) ask(record);
}

/**
 * A copy of the game can still be won for the statistics. Without the game, only a record is left.
 * @param {RefusedMoves} moves
 */
async function goOnWith({ id, record: { elapsed_ms, undos, win: _, ...record } }) {
  try {
    await allSaved();
    const body = { moves: record.moves, elapsed_ms, undos };
    if (id && record.deal) return sitDown(await api(`/games/${id}/keep`, body));
  } catch (error) {
    if (!(error instanceof ApiError) || error.passing) throw error;
  }
  await openRecord(new Blob([JSON.stringify(record)]));
}

/** @param {RefusedMoves} moves @returns {Promise<string | null>} its game's name, if it has moves that the saved game lacks */
async function gameToRescue({ id, record }) {
  if (!record.moves.length) return null;
  /** @type {SavedGame | null} */
  const saved = id ? await api(`/games/${id}`).catch(() => null) : null;
  if (saved && record.moves.every((move, i) => plainMove(move) === plainMove(saved.moves[i] ?? "")))
    return null;
  return `${gameName(record)} · ${dealName(saved ?? { deal: record.deal ?? null })}`;
}

function moveOn() {
  withdraw();
  void offerRescue();
  void replaceIfGone();
}

/** @returns {Promise<boolean>} whether there was anything to offer */
export async function offerRescue() {
  const [first] = refused;
  if (!first || !ownGame()) return false;
  const decided = () => {
    store(allBut(first));
    moveOn();
  };
  // This is set before the host is asked, so that no new deal takes the table meanwhile.
  undecided = first;
  const game = await gameToRescue(first);
  if (!isPending(first)) return false;
  if (!game) {
    decided();
    return false;
  }
  const keep = () => attempt(() => goOnWith(first).then(decided));
  undecided = first;
  offer("rescue", sentences(t("rescue.unsaved", { game }), first.reason), [
    button(t("rescue.keep"), keep, { class: "primary" }),
    button(t("rescue.let_them_go"), decided),
  ]);
  return true;
}

overruled.on(async ({ id, error, record }) => {
  const stale = error.code === "stale";
  if (record) {
    keepRefused({ id, reason: stale ? t("rescue.moved_on") : error.message, record });
    if (await offerRescue()) return;
  }
  note(stale ? t("rescue.caught_up") : error.message);
});
// What is decided in one tab is decided in all.
onRemembered("refused", (list) => {
  refused = list ?? [];
  if (undecided && !isPending(undecided)) moveOn();
});
vanished.on(replaceIfGone);
changed.on(({ cause }) => cause === "catch-up" || cause === "language" || withdraw());

// The win's dialog says this itself.
winKept.on(() => dialogName() === "win" || note(t("rescue.win_kept")));
