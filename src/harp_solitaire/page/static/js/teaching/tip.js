// A first loss, and any loss while the deals are gentle, ends on one thing to try.

import { api } from "../api.js";
import { el } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { changed } from "../game/session.js";
import { allSaved } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { settings } from "../settings.js";
import { announce } from "../table/notices.js";
import { lesson } from "./habits.js";

let asking = new AbortController();

/** @param {string} id @param {HTMLElement} line */
async function fillIn(id, line) {
  const { signal } = asking;
  try {
    await allSaved();
    const ask = () => api(`/games/${id}/tip`, undefined, { signal });
    const { habit, tip } = await onceWarm(ask, () => {}, signal);
    line.textContent = t("welcome.tip", { tip: habit ? lesson(habit) : tip });
    if (line.isConnected) announce(line.textContent);
  } catch {
    line.remove();
  }
}

/** @param {import("../game/session.js").Session} lost @returns {HTMLElement | null} a line, which fills itself in */
export function tipAfter({ game, history }) {
  if (!history.turns.length || game.origin === "record") return null;
  if (!recall("first-loss")) remember("first-loss", game.id);
  if (settings.pick !== "gentle" && recall("first-loss") !== game.id) return null;
  const line = el("p", { class: "tip" }, t("welcome.tip_pending"));
  // This may be asked during the very change that ends the last request.
  queueMicrotask(() => fillIn(game.id, line));
  return line;
}

changed.on(() => {
  asking.abort();
  asking = new AbortController();
});
