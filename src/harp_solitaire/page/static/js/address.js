// Every address of the site, read and written. The host gives the parts that differ between hosts.

import { host } from "./host.js";
import { rememberInTab } from "./memory.js";

/** @import {HouseRules} from "./types.js" */
/**
 * What an address asks for. "back" is wherever this tab last was. A deal with no number is a new one.
 * @typedef {{kind: "home" | "back" | "unknown"}
 *   | {kind: "deal", game: string, deal?: string, rules: HouseRules, result: string | null}
 *   | {kind: "page", game: string}
 *   | {kind: "game", id: string}
 *   | {kind: "puzzle", id: string, date: string | null}
 *   | {kind: "replay", packed: string}} Destination
 */

// page/links.py writes this pattern on <body>, as the charset must be in a page's first 1,024 bytes.
const LIKE_A_RULE = new RegExp(`^(${document.body.dataset.likeARule})$`, "i");

/** A site may lie under any path, so each page says where the root is. */
export const HOME = new URL(document.documentElement.dataset.root ?? "/", location.href).pathname;
export const BACK = `${HOME}#back`;
export const SERVICE_WORKER = `${HOME}service-worker.js`;

/** Each one's own name, by its code. @type {Record<string, string>} */
export const LANGUAGES = JSON.parse(document.documentElement.dataset.languages ?? "{}");

/** The folder of the pages in the language that is shown. English has none. */
export function inLanguage() {
  const { lang } = document.documentElement;
  return lang === "en" ? "" : `${lang}/`;
}

/** The table's address names no language, so the tab remembers the one that it came in. @param {string | null} language */
export const keepInTab = (language) => rememberInTab("language", language);

/** The address's path below the root, and below any language's folder. */
const pathHere = () =>
  location.pathname
    .slice(HOME.length)
    .replace(/^(\w+)\//, (folder, name) => (name in LANGUAGES ? "" : folder));

/** Some hosts drop the suffix. Sixteen hexadecimal digits are one of the player's games. */
const ownPage = /^games\/(?![0-9a-f]{16}$)([a-z][a-z0-9-]*)(?:\.html)?$/.exec(pathHere());
const OWN_PATH = pathHere();
/** The game to whose own page the player came, if any. */
export const OWN_GAME = ownPage?.[1];

/** @param {string} path such as "play/harp/617" */
const tableAddress = (path) => HOME + host.addresses.table + path;

/** @param {string} name */
const readingPage = (name) => HOME + inLanguage() + name + host.addresses.pageSuffix;

/** The page that the player came to, in the language that is shown. @param {string} [game] whose own it is */
export const pageAddress = (game) => HOME + inLanguage() + (game ? `games/${game}.html` : "");

export const strategyAddress = () => readingPage("strategy");

/**
 * Other sites add parameters of their own to a shared link, and those are left out. One whose name
 * is close to a house rule's stays, so that the host can say that it is misspelt.
 * @param {string} search @returns {Record<string, string>}
 */
export const houseRulesIn = (search) =>
  Object.fromEntries([...new URLSearchParams(search)].filter(([key]) => LIKE_A_RULE.test(key)));

/** Every kind of host reads "#/play/harp/617". @returns {Destination} */
export function readAddress() {
  const { hash, search } = location;
  const afterHash = hash.startsWith("#/");
  const route = afterHash ? hash.slice("#/".length) : pathHere();
  const [path, query = search] = route.split("?");
  const [kind, first = "", second = ""] = path.split("/").map(unescaped);
  if (kind === "replay") return { kind, packed: afterHash ? first : hash.slice(1) };
  if (OWN_GAME && !afterHash) return { kind: "page", game: OWN_GAME };
  if (kind === "games") return { kind: "game", id: first };
  if (kind === "puzzle") return { kind, id: first, date: new URLSearchParams(query).get("date") };
  if (hash === "#back" && kind !== "play") return { kind: "back" };
  if (kind !== "play" || !first) return { kind: afterHash && path ? "unknown" : "home" };
  const [rules, result] = [houseRulesIn(query), new URLSearchParams(query).get("result")];
  return { kind: "deal", game: first, deal: second || undefined, rules, result };
}

/** Unlike decodeURIComponent, this never throws. The host explains what is wrong with the part. @param {string} part */
const unescaped = (part) => new URLSearchParams(`part=${part}`).get("part") ?? "";

/** @param {HouseRules} [rules] */
function query(rules = {}) {
  const pairs = Object.entries(rules).map(([key, value]) => `${key}=${value ?? "unlimited"}`);
  return pairs.length ? `?${pairs.join("&")}` : "";
}

/** @param {{game: string, rules?: HouseRules}} game */
export const rulesAddress = ({ game, rules }) => readingPage(`rules/${game}`) + query(rules);

/** @typedef {{game: string, rules: HouseRules, deal: string | null}} Deal */

/** @param {Deal} game */
const dealPath = ({ game, rules, deal }) => `play/${game}/${deal}${query(rules)}`;

/** A link that works for anyone. @param {Deal} game */
export const dealAddress = (game) => tableAddress(dealPath(game));

/**
 * The table's address while it shows a game. It stays on a game's own page while that is played.
 * An opened record goes by its id, since its deal's link would lead to another game.
 * @param {Deal & {id?: string, origin?: string}} game
 */
export function gameAddress(game) {
  const path = game.deal && game.origin !== "record" ? dealPath(game) : `games/${game.id}`;
  if (game.game !== OWN_GAME) return tableAddress(path);
  return `${HOME}${inLanguage()}${OWN_PATH}#/${path}`;
}

/** @param {string} packed a record */
export const replayAddress = (packed) => HOME + host.addresses.replay + packed;

/** @param {{id: string, date?: string | null}} puzzle with the day whose puzzle it is */
export const puzzleAddress = ({ id, date }) =>
  `${HOME}#/puzzle/${id}${date ? `?date=${date}` : ""}`;

/** After the "#", so that no server sees the result. @param {string} deal of Harp @param {string} result */
export const resultAddress = (deal, result) => `${HOME}#/play/harp/${deal}?result=${result}`;

/** @param {string} address @returns {string} a link to pass on */
export const inFull = (address) => new URL(address, location.href).href;

/** Leave the page, giving up its entry in the browser's history. @param {string} address */
export const leaveFor = (address) => location.replace(address);
