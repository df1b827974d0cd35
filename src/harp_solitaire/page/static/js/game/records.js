// A game as a record, and a record packed into a link, so that nothing is stored anywhere.

import { api } from "../api.js";
import { t } from "../messages.js";
import { allSaved } from "./state.js";

/** @import {Replay, SavedGame} from "../types.js" */
/** @import {Shown} from "./state.js" */

/** A link could unpack to any size. The host refuses a record over this anyway. */
const MOST_BYTES = 1_000_001;

/** @param {Replay} game @param {string[]} moves */
export const recordFrom = ({ game, rules, deal, start }, moves) => ({
  game,
  rules,
  ...(deal ? { deal } : { position: start }),
  moves,
});

/** As formats/records.py writes it. @param {Replay} game @param {string[]} moves */
function recordText({ game, rules, deal }, moves) {
  const house = Object.entries(rules).map(([key, value]) => `${key}=${value ?? "unlimited"}`);
  const lines = moves.join(" ").match(/\S.{0,71}(?= |$)/g) ?? [];
  const head = [`Game: ${game}`, `Deal: ${deal}`, house.length && `Rules: ${house.join(" ")}`];
  return `${[...head.filter(Boolean), ...lines].join("\n")}\n`;
}

/** The page writes the record itself, so sharing works offline. @param {Shown} shown @param {"text" | "json"} [format] a position has only JSON */
export function recordOf({ game, moves, record }, format = "text") {
  if (format === "text" && record) return record;
  if (format === "text" && game.deal) return recordText(game, moves);
  return `${JSON.stringify({ format: 1, ...recordFrom(game, moves) })}\n`;
}

/** @param {string} id @returns {Promise<SavedGame>} */
export async function fetchSaved(id) {
  await allSaved();
  return api(`/games/${id}`);
}

/** A won game is shown by its winning moves, even if the player has since undone them. @param {SavedGame} game @returns {Shown} */
export function asWon(game) {
  const moves = game.win ?? game.moves;
  if (`${moves}` === `${game.moves}`) return { game, moves };
  return { game, moves, record: JSON.stringify(recordFrom(game, moves)) };
}

/** @param {string} record */
export async function pack(record) {
  const packed = new Blob([record]).stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const text = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return text.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} fragment */
export async function unpack(fragment) {
  try {
    const text = atob(fragment.replaceAll("-", "+").replaceAll("_", "/"));
    const packed = new Blob([Uint8Array.from(text, (letter) => letter.charCodeAt(0))]);
    const reader = packed.stream().pipeThrough(new DecompressionStream("deflate")).getReader();
    const parts = [];
    for (let size = 0; size < MOST_BYTES; ) {
      const { value } = await reader.read();
      if (!value) break;
      parts.push(value);
      size += value.length;
    }
    return new Blob(parts);
  } catch {
    throw new Error(t("share.damaged_link"));
  }
}
