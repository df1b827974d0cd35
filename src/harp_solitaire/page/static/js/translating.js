// Putting the whole page into the player's language: as it starts, and when they choose another.

import { HOME, inLanguage } from "./address.js";
import { byId, fill, set } from "./dom.js";
import { changed, saved } from "./game/session.js";
import { ownGame, switched } from "./game/state.js";
import { fetchHostCatalogues } from "./host-messages.js";
import { languageChanged } from "./language.js";
import { t } from "./messages.js";
import { reopenScreens } from "./screens.js";
import { note } from "./table/notices.js";
import { refit } from "./table/table.js";

/** @import {Kind} from "./messages.js" */

/** The template marks each of its own words with its kind. */
export function wordTemplate() {
  const parts = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll("[data-says], [data-title], [data-label]")
  );
  for (const part of parts) {
    const { says, title, label } = /** @type {Record<string, Kind | undefined>} */ (part.dataset);
    if (says) part.textContent = t(says);
    if (title) part.title = t(title);
    if (label) part.ariaLabel = t(label);
  }
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest) set(manifest, { href: `${HOME}${inLanguage()}manifest.webmanifest` });
  set(document.documentElement, { "data-translating": null });
}

languageChanged.on(() => {
  wordTemplate();
  note("");
  fill(byId("speech"));
  void fetchHostCatalogues();
  // Most panels follow the game.
  const session = ownGame();
  if (session) changed.send({ session, cause: "language", moves: [] });
  if (session?.outbox.empty) saved.send(session);
  switched.send();
  refit({ still: true });
  reopenScreens();
});
