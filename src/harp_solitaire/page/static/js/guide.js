// The guide below the table. It is about one game, and so shows only while that game is played.

import { pageAddress } from "./address.js";
import { byId, set } from "./dom.js";
import { changed } from "./game/session.js";
import { live, onScreen, switched } from "./game/state.js";
import { hasHouseRules } from "./game-names.js";
import { languageChanged } from "./language.js";
import { pace } from "./settings.js";

const guide = byId("guide");
/** A server gives a deal's link its game's page too. */
const OWN_PAGE = guide.dataset.page;

/** The page's address changes with the game on the table, which would mislead a relative link. @param {ParentNode} part @param {string} from */
function makeLinksWhole(part, from) {
  for (const link of part.querySelectorAll("a[href], link[rel$=icon], link[rel=manifest]"))
    set(link, { href: new URL(link.getAttribute("href") ?? "", from).href });
}
makeLinksWhole(document, location.href);

/** The title that the page came with. */
let title = document.title;
const isInLanguage = () => guide.lang === document.documentElement.lang;
export const ownTitle = () => (isInLanguage() ? title : null);

/** Take the guide from the same page in the player's language. Until it comes, none is shown. */
export async function translateGuide() {
  if (isInLanguage()) return;
  const response = await fetch(pageAddress(OWN_PAGE)).catch(() => null);
  const html = (await response?.text().catch(() => null)) ?? "";
  const other = new DOMParser().parseFromString(html, "text/html");
  const [sheet, { lang }] = [other.querySelector("#guide .sheet"), other.documentElement];
  if (!response || !sheet || lang !== document.documentElement.lang) return;
  makeLinksWhole(sheet, new URL(pageAddress(OWN_PAGE), location.href).href);
  guide.querySelector(".sheet")?.replaceWith(sheet);
  guide.lang = lang;
  title = other.title;
  switched.send();
}

function follow() {
  const [now, game] = [live(), onScreen()?.game];
  const own = now && now.game.game === guide.dataset.game && !hasHouseRules(now.game);
  guide.hidden = Boolean(game) && !(own && isInLanguage());
  // Once play has begun, a thumb that misses its card must not scroll the table away.
  set(document.documentElement, { "data-fresh": Boolean(own && !guide.hidden && !now.begun) });
  set(document.documentElement, { "data-scrolled": scrollY > 0 });
}

/** Whether a swipe on the bare felt scrolls the page. */
export const feltScrolls = () => document.documentElement.matches("[data-fresh], [data-scrolled]");

/** Whether the guide fills most of the window, so that keys are for reading it. */
export const isReading = () => scrollY > innerHeight / 2;

/** @param {HTMLElement} part @param {HTMLElement} focused */
function goTo(part, focused) {
  focused.focus({ preventScroll: true });
  part.scrollIntoView({ behavior: pace() ? "smooth" : "instant" });
}

byId("to-guide").addEventListener("click", () => goTo(guide, guide));
byId("to-table").addEventListener("click", () => goTo(byId("table"), byId("title")));
addEventListener("scroll", follow);
switched.on(follow);
changed.on(follow);
languageChanged.on(translateGuide);
addEventListener("online", translateGuide);
