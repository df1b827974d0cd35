// Asking the browser to keep the player's games, and saying whether it has promised to.

import { changed } from "../../../page/static/js/game/session.js";
import { recall, remember } from "../../../page/static/js/memory.js";
import { t } from "../../../page/static/js/messages.js";
import { canWorkOffline, isReadyOffline } from "../../../page/static/js/offline.js";
import { homeScreenSection, standalone } from "./home-screen.js";

/** Firefox shows the request to the player, so the page seldom asks, and never in the first game. */
const ASK_EVERY_GAMES = 25;

let persistent = false;
navigator.storage?.persisted?.().then((answer) => {
  persistent = answer;
});

export function describeStorage() {
  const notReady = canWorkOffline ? "site.not_yet_offline" : "site.never_offline";
  const offline = t(isReadyOffline() ? "site.works_offline" : notReady);
  const risk = standalone ? "site.eviction_in_app" : "site.eviction";
  const kept = t(persistent ? "site.promised" : risk);
  return {
    where: `${t("site.kept_in_browser")} ${offline}`,
    caution: `${kept} ${t("site.export_sometimes")}`,
    more: homeScreenSection(),
  };
}

async function ask() {
  persistent ||= Boolean(await navigator.storage?.persist?.());
}

addEventListener("appinstalled", ask);
changed.on(({ session, cause }) => {
  if (cause !== "play" || session.outbox.revision !== 1) return;
  const begun = recall("begun") ?? 0;
  remember("begun", begun + 1);
  if (begun % ASK_EVERY_GAMES === 1) void ask();
});
