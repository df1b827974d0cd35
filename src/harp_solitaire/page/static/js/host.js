// The host is what answers the page's requests: a server, or Python on the player's own device.
// The page asks it what it can do. Only the two implementations know which one it is.

/** @import {Order} from "./game/dealing.js" */
/** @import {SavedGame} from "./types.js" */
/**
 * What goes into an address, after the site's root.
 * @typedef {object} Addresses
 * @property {string} table comes before "play/harp/617"
 * @property {string} replay comes before a packed record
 * @property {string} pageSuffix comes after the name of a reading page
 */
/**
 * @typedef {object} Profile
 * @property {Record<string, unknown>} settings
 * @property {string | null} current the game that the player last had open
 */
/**
 * @typedef {object} Host
 * @property {(path: string, init: RequestInit) => Promise<Response>} send `path` is below /api
 * @property {() => Promise<Profile>} readSession the next three are known once it has answered
 * @property {string} version
 * @property {string | null} contact where reports go
 * @property {("link_device" | "public_links")[]} abilities
 * @property {Addresses} addresses
 * @property {string | null} licences the address of the licences of what it has sent the browser
 * @property {boolean} away It cannot answer at present, so the page sets the table where it can.
 * @property {boolean} storing false while it answers requests but cannot store what they change
 * @property {boolean} outlivesPage whether a request sent as the page closes is still carried out
 * @property {(failures: number) => number | null} timeout milliseconds to wait for a save, if any
 * @property {(order: Order) => Promise<SavedGame | null>} layOut a deal, if it can while away
 * @property {(remembered: SavedGame | null) => Promise<SavedGame | null>} lastTable the game to
 *   show while it is away, given the one that the page remembers
 * @property {() => {where: string, caution?: string, more?: Node | null}} describeStorage where
 *   the games are kept, and any section of its own for Your data
 */

/** @type {Host} */
export let host;

/** An entry script calls this before it starts the page. @param {Host} chosen */
export function installHost(chosen) {
  host = chosen;
}
