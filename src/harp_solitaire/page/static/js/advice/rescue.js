// Moves that the server would not take are not thrown away: they can go on as a game of their own.

import { api, catalog, messageOf } from "../api.js";
import { sentences } from "../caption.js";
import { button } from "../dom.js";
import { deal, openRecord } from "../game/dealing.js";
import { changed, overruled, vanished } from "../game/session.js";
import { ownGame } from "../game/state.js";
import { onRemembered, recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { attempt, note, offer, setPanel } from "../table/notices.js";
import { dealName, gameName, plainMove } from "../words.js";

/** @import {GameRecord, SavedGame} from "../types.js" */
/** @typedef {{id?: string, reason: string, record: GameRecord}} Refusal */

/** @type {Refusal | null} The player has yet to say what becomes of these moves. */
let undecided = null;

function withdraw() {
  undecided = null;
  setPanel("rescue", null);
}

/** A deleted game takes no moves, so another takes its place. */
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

/** @type {Refusal[]} They are offered at each visit until the player decides. */
let refused = recall("refused") ?? [];

/** @param {Refusal} refusal @returns {Refusal[]} */
const allBut = ({ record }) =>
  refused.filter((other) => JSON.stringify(other.record) !== JSON.stringify(record));

/** @param {Refusal} refusal */
const isPending = (refusal) => allBut(refusal).length < refused.length;

/** @param {Refusal[]} list */
function store(list) {
  refused = list;
  remember("refused", list.length ? list : null);
}

/** @param {Refusal} refusal */
export function keepRefused(refusal) {
  store([refusal, ...allBut(refusal)]);
}

/** @param {Refusal} refusal @returns {Promise<string | null>} its game's name, if it has moves that the saved game lacks */
async function gameToRescue({ id, record }) {
  if (!record.moves.length) return null;
  /** @type {SavedGame | null} */
  const saved = id ? await api(`/games/${id}`).catch(() => null) : null;
  if (saved && record.moves.every((move, i) => plainMove(move) === plainMove(saved.moves[i] ?? "")))
    return null;
  const named = saved ?? (await catalog().catch(() => [])).find(({ game }) => game === record.game);
  const name = gameName({ ...record, name: named?.name ?? record.game });
  return `${name} · ${dealName(saved ?? { deal: record.deal ?? null })}`;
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
  // Set at once, so that no new deal takes the table while the host is asked.
  undecided = first;
  const game = await gameToRescue(first);
  if (!isPending(first)) return false;
  if (!game) {
    decided();
    return false;
  }
  const keep = () =>
    attempt(() => openRecord(new Blob([JSON.stringify(first.record)])).then(decided));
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
changed.on(({ cause }) => cause === "catch-up" || withdraw());
