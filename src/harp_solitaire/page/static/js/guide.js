// The guide below the table. It is about one game, and so shows only while that game is played.

import { byId, set } from "./dom.js";
import { changed } from "./game/session.js";
import { live, onScreen, switched } from "./game/state.js";
import { hasHouseRules } from "./game-names.js";
import { pace } from "./settings.js";

const guide = byId("guide");

// The page's address changes with the game on the table, which would mislead a relative link.
for (const link of document.querySelectorAll("a[href], link[rel$=icon], link[rel=manifest]"))
  set(link, { href: /** @type {HTMLAnchorElement} */ (link).href });

function follow() {
  const [now, game] = [live(), onScreen()?.game];
  const own = now && now.game.game === guide.dataset.game && !hasHouseRules(now.game);
  guide.hidden = Boolean(game) && !own;
  // Once play has begun, a thumb that misses its card must not scroll the table away.
  set(document.documentElement, { "data-fresh": Boolean(own && !now.begun) });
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
