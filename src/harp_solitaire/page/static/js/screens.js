// Screens are entries in the browser's history, so that Back closes the top one.
// At most one view lies over the table: a review, a replay, a puzzle or watching. At most one dialog
// lies over that. A view may keep the entry of the view that it came from, as Try again keeps its
// review's and a puzzle keeps that of Statistics. So a visit never holds more than four entries.

import { gameAddress, HOME, puzzleAddress, replayAddress, rulesAddress } from "./address.js";
import { button } from "./dom.js";
import { onScreen, ownGame, switched } from "./game/state.js";
import { rememberInTab } from "./memory.js";
import { t } from "./messages.js";
import { Signal } from "./signal.js";
import { offer } from "./table/notices.js";

/** @import {DIALOGS} from "./screen-list.js" */
/** @typedef {typeof VIEWS[number]} View */
/** @typedef {keyof typeof DIALOGS | View} Name */
/**
 * @typedef {object} Screen
 * @property {Name} name
 * @property {any} [detail] plain data, enough to open it again
 * @property {Screen} [over] the screen that Back leads to
 */
/**
 * @typedef {object} Opening
 * @property {AbortSignal} closed
 * @property {boolean} again whether Forward or a reload opened it, and not a button
 * @property {(place: () => unknown) => void} keepPlace how to say where the player has got to
 * @property {any} [place] what that said, if a change of language has opened the screen anew
 */
/** @typedef {(detail: any, opening: Opening) => unknown} Opener */
/**
 * What an entry of the history holds.
 * @typedef {object} Entry
 * @property {number} visit a random number, the same in a table's entry and in those of its screens
 * @property {string | null} id of the player's own game
 * @property {Screen[]} screens from the bottom up
 */

/** Every other screen is a dialog. */
const VIEWS = /** @type {const} */ ([
  "review",
  "hindsight",
  "retry",
  "lines",
  "replay",
  "shared",
  "misses",
  "puzzle",
  "drills",
  "watch",
]);

/** @param {Name} name */
const layerOf = (name) => (VIEWS.some((each) => each === name) ? view : dialog);

/** Null until their script has come. @type {Record<string, Opener> | null} */
let openers = null;

/** @type {() => Promise<Record<string, Opener>>} */
let fetchOpeners;

/** @param {typeof fetchOpeners} fetching */
export function defineScreens(fetching) {
  fetchOpeners = fetching;
}

/** A screen that is asked for sooner waits for this. */
export async function loadScreens() {
  openers ??= await fetchOpeners().catch(() => null);
}

class Layer {
  /** @type {Screen | null} */
  screen = null;
  /** Whether the browser's history opened the screen, and not a button. */
  again = false;
  #closing = new AbortController();
  /** @type {(() => unknown) | null} */
  #place = null;

  reopen() {
    this.show(this.screen, true, this.#place?.());
  }

  /** @param {Screen | null} screen @param {boolean} [again] @param {unknown} [place] */
  show(screen, again = false, place = undefined) {
    if (!screen && !this.screen) return;
    this.#place = place ? () => place : null;
    const last = this.#closing;
    this.screen = screen;
    this.again = again;
    this.#closing = new AbortController();
    const closed = this.#closing.signal;
    last.abort();
    const keepPlace = (/** @type {() => unknown} */ given) => {
      this.#place = given;
    };
    if (screen) void this.#open(screen, { closed, again, keepPlace, place });
    screensChanged.send();
    writeSoon();
  }

  /** @param {Screen} screen @param {Opening} opening */
  async #open({ name, detail }, opening) {
    if (!openers) await loadScreens();
    if (opening.closed.aborted) return;
    if (openers) return openers[name](detail, opening);
    // A view keeps its address, so that a reload opens the same shared game or puzzle.
    if (this === dialog) this.show(null);
    const again = button(t("start.try_again"), () => location.reload());
    offer("ending", t("dialog.not_loaded"), [again]);
  }

  /** @param {Screen[]} screens */
  find(screens) {
    return screens.findLast(({ name }) => layerOf(name) === this) ?? null;
  }
}

/** The dialogs that Back leads to from a view that they opened. @type {(Name | undefined)[]} */
const RETURNED_TO = ["statistics"];

const view = new Layer();
const dialog = new Layer();

/** @type {Signal<void>} */
export const screensChanged = new Signal();

let visit = Math.random();
let started = false;
/** The page has asked the browser to go back, and it has not yet arrived. */
let goingBack = false;
/** @type {{entry: Entry, address: string} | null} */
let written = null;

/** @param {unknown} a @param {unknown} b */
const same = (a, b) => JSON.stringify(a) === JSON.stringify(b);

/**
 * A dialog replaces the open dialog, and a view replaces the open view.
 * @param {Name} name @param {object} [detail] @param {Screen} [over]
 */
export function openScreen(name, detail, over) {
  if (layerOf(name) === dialog) return dialog.show({ name, detail });
  if (dialog.screen && RETURNED_TO.includes(dialog.screen.name)) over ??= dialog.screen;
  // The next puzzle leads back to where the first did.
  if (name === view.screen?.name) over ??= view.screen.over;
  closeDialog();
  view.show({ name, detail, over });
}

/** @param {Screen[]} screens a dialog is open only if it is the top one */
function showAgain(screens) {
  /** @type {[Layer, Screen | null][]} */
  const wanted = [
    [view, view.find(screens)],
    [dialog, dialog.find(screens.slice(-1))],
  ];
  for (const [layer, screen] of wanted) if (!same(screen, layer.screen)) layer.show(screen, true);
}

/** For a change of language. */
export function reopenScreens() {
  for (const layer of [view, dialog]) layer.reopen();
}

/** Do as Back does. */
export function leaveView() {
  const over = view.screen?.over;
  if (over && layerOf(over.name) === dialog) showAgain([over]);
  else view.show(over ?? null);
}

export const closeDialog = () => dialog.show(null);
export const closeView = () => view.show(null);
export const dialogIsOpen = () => Boolean(dialog.screen);
export const dialogIsReturnedTo = () => dialog.again;
export const dialogName = () => dialog.screen?.name;
export const viewName = () => view.screen?.name;

/** How the browser came to this page. */
const arrival = () =>
  /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"))[0]
    ?.type;

/**
 * @param {string | null} current the game that the player last had open, in any window
 * @returns {Entry | null} the entry that a reload, or Back from another page, has come to
 */
export function entryReturnedTo(current) {
  const entry = history.state && { visit, screens: [], ...history.state };
  // Pressing Enter in the address bar keeps the entry too. That counts as a reload, unless the
  // player has since opened another game.
  return arrival() === "navigate" && entry?.id !== current ? null : entry;
}

/**
 * Open an entry's view, and from here on keep the history in step. Its dialog opens only for a
 * player who has come Back to it.
 * @param {Screen[]} screens
 */
export function startScreens(screens) {
  visit = history.state?.visit ?? visit;
  started = true;
  const screen = view.find(screens);
  if (screen) view.show(screen, true);
  const top = arrival() === "back_forward" && dialog.find(screens.slice(-1));
  if (top) dialog.show(top, true);
  writeSoon();
}

/** @param {Screen[]} screens */
function addressOf(screens) {
  const shown = view.find(screens);
  if (shown?.name === "shared") return replayAddress(shown.detail.packed);
  if (shown?.name === "puzzle") return puzzleAddress(shown.detail);
  const game = shown && shown.name !== "drills" ? onScreen()?.game : ownGame()?.game;
  return game ? gameAddress(game) : HOME;
}

/** Make the history hold the table and the open screens, and no others. */
function write() {
  if (!started || goingBack) return;
  const wanted = [view.screen?.over, view.screen, dialog.screen].filter((screen) => !!screen);
  /** @type {Screen[]} */
  const held = history.state?.visit === visit ? history.state.screens : [];
  const id = ownGame()?.game.id ?? null;
  const put = (
    /** @type {"pushState" | "replaceState"} */ how,
    /** @type {Screen[]} */ screens,
  ) => {
    const entry = { visit, id, screens };
    const address = addressOf(screens);
    written = { entry, address };
    // Browsers limit how often a page may write to the history.
    if (!same(entry, history.state) || !location.href.endsWith(address))
      history[how](entry, "", address);
  };
  const game = onScreen()?.game;
  rememberInTab("place", { id, screens: wanted, rules: game && rulesAddress(game) });
  // Only the top entry can be rewritten. To mend a lower one, the page first goes back to it.
  const wrong = held.findIndex((screen, i) => !same(screen, wanted[i]));
  const keep = Math.min(wanted.length, wrong < 0 ? held.length : wrong + 1);
  if (keep < held.length) {
    put("replaceState", held);
    goingBack = true;
    return history.go(keep - held.length);
  }
  put("replaceState", wanted.slice(0, keep));
  for (let size = keep + 1; size <= wanted.length; size++) put("pushState", wanted.slice(0, size));
}

/** The delay makes one change to the history out of closing a screen and opening another. */
const writeSoon = () => queueMicrotask(write);

addEventListener("popstate", ({ state }) => {
  // When the player enters the same address with a "#" again, the browser loads nothing, but it
  // empties the entry. So the entry is written back.
  if (!state && written && location.href.endsWith(written.address))
    return history.replaceState(written.entry, "");
  // An address typed by hand, or an earlier visit's entry, may be of another game.
  if (state?.visit !== visit) return location.reload();
  if (!goingBack) showAgain(state.screens);
  goingBack = false;
  write();
});

switched.on(writeSoon);
