// Dealing a named game before Python has started.

import { DEAL as TUTORIAL } from "../../../page/static/js/advice/tutorial-steps.js";
import { queue } from "../../../page/static/js/saving/unsaved.js";
import { transact } from "../database.js";
import { fetchData } from "./data-files.js";
import { shuffled } from "./shuffle.js";

/** @import {Order} from "../../../page/static/js/game/dealing.js" */
/** @import {SavedGame} from "../../../page/static/js/types.js" */

/** The kinds of deal that need no search. */
const LAID_OUT = ["random", "gentle"];
const RANDOM_DEALS = 999_999_999;
/** The deal numbers that Python is sure to accept, and to write in the same way. */
const DEAL_NUMBER = /^[1-9][0-9]{0,19}$/;

const anyDeal = () => `${1 + Math.floor(Math.random() * RANDOM_DEALS)}`;

/** @param {string[]} deals */
const anyOf = (deals) => deals[Math.floor(Math.random() * deals.length)];

/** @param {string} game @param {string} deal */
async function playedBefore(game, deal) {
  const unsaved = queue.stored().map(({ record }) => record);
  if (unsaved.some((record) => record?.game === game && record.deal === deal)) return true;
  const count = transact("readonly", ({ games }) => games.index("deal").count(`${game}/${deal}`));
  return (await count.catch(() => 0)) > 0;
}

/** @param {Order} order @returns {Promise<SavedGame | null>} null if only Python can tell */
export async function layOut({ game, rules = {}, deal, pick, resume, practice }) {
  const plain = /^[a-z0-9-]+$/.test(game) && !Object.keys(rules).length;
  const sure = deal === undefined ? LAID_OUT.includes(pick ?? "random") : DEAL_NUMBER.test(deal);
  if (!plain || !sure) return null;
  if (deal && resume && (await playedBefore(game, deal))) return null;
  const blank = await fetchData(`deals/${game}`)
    .then((response) => response.json())
    .catch(() => null);
  if (!blank?.layout) return null;
  /** @type {string[]} */
  const gentle = blank.gentle;
  const chosen = pick === "gentle" ? anyOf(gentle.filter((each) => each !== TUTORIAL)) : anyDeal();
  const number = deal ?? chosen;
  if (!deal && (await playedBefore(game, number))) return null;
  const { layout, rulebooks } = blank;
  const pack = shuffled(blank.deck, layout.foundations.length / 4, BigInt(number));
  const cards = (/** @type {string[]} */ places) => places.map((place) => pack[Number(place)]);
  const foundations = layout.foundations.map(cards);
  const start = {
    ...layout,
    columns: layout.columns.map(cards),
    stock: cards(layout.stock),
    reserve: cards(layout.reserve),
    foundations,
    base_rank: foundations[0][0]?.[0] ?? "A",
  };
  const bytes = crypto.getRandomValues(new Uint8Array(8));
  return {
    ...blank.game,
    id: Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join(""),
    deal: number,
    pick: gentle.includes(number) ? "gentle" : deal ? null : "random",
    origin: practice ? "practice" : "deal",
    counted: !practice,
    start,
    position: start,
    rulebook: rulebooks[start.base_rank],
  };
}
