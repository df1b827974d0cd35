// Every address of the site, read and written. No other module knows their shapes.

/** @import {HouseRules} from "./types.js" */
/**
 * What an address asks for. "back" is wherever this tab last was.
 * @typedef {{kind: "home" | "back"}
 *   | {kind: "deal", game: string, deal: string, rules: HouseRules}
 *   | {kind: "game", id: string}
 *   | {kind: "replay", packed: string}} Destination
 */

const HOUSE_RULES = ["decks", "columns", "draw", "passes", "runs", "spaces", "take_back"];

export const HOME = "/";
export const BACK = "/#back";
export const STRATEGY = "/strategy";

/** @returns {Destination} */
export function readAddress() {
  const [, kind, first, second] = location.pathname.split("/").map(decodeURIComponent);
  if (kind === "replay") return { kind, packed: location.hash.slice(1) };
  if (kind === "games") return { kind: "game", id: first };
  if (kind !== "play") return { kind: location.hash === "#back" ? "back" : "home" };
  // Sites add parameters of their own to a shared link.
  const given = [...new URLSearchParams(location.search)];
  const rules = Object.fromEntries(given.filter(([key]) => HOUSE_RULES.includes(key)));
  return { kind: "deal", game: first, deal: second, rules };
}

/** @param {HouseRules} [rules] */
function query(rules = {}) {
  const pairs = Object.entries(rules).map(([key, value]) => `${key}=${value ?? "unlimited"}`);
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/** @param {{game: string, rules?: HouseRules}} game */
export const rulesAddress = ({ game, rules }) => `/rules/${game}${query(rules)}`;

/** @typedef {{game: string, rules: HouseRules, deal: string | null}} Deal */

/** A link that works for anyone. @param {Deal} game */
export const dealAddress = ({ game, rules, deal }) => `/play/${game}/${deal}${query(rules)}`;

/** A deal link never leads to an opened record. @param {Deal & {id?: string, origin?: string}} game */
export const gameAddress = (game) =>
  game.deal && game.origin !== "record" ? dealAddress(game) : `/games/${game.id}`;

/** @param {string} packed a record */
export const replayAddress = (packed) => `/replay#${packed}`;

/** @param {string} path of a request */
export const apiAddress = (path) => `/api${path}`;

/** @param {string} address @returns {string} a link to pass on */
export const inFull = (address) => new URL(address, location.href).href;

/** Leave the page, giving up its entry in the browser's history. @param {string} address */
export const leaveFor = (address) => location.replace(address);
