// The tutor: a live chance, and a gentle stop after a costly move.

import { api } from "../api.js";
import { captionOf } from "../caption.js";
import { button, byId, el, pause, set } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { changed, saved } from "../game/session.js";
import { allSaved, live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { viewName } from "../screens.js";
import { settings, settingsChanged } from "../settings.js";
import { offer, setPanel } from "../table/notices.js";
import { points } from "../words.js";
import { coach, showHint } from "./hints.js";

/** @import {Session} from "../game/session.js" */
/** @import {Board} from "../game/board.js" */
/** @import {Moment} from "../types.js" */

const SETTLE_MS = 100;

let asking = new AbortController();
/** The board that was last asked about. @type {Board | null} */
let asked = null;
/**
 * The board that the player's last move led to. It is null after an undo or a reload, so that an
 * old mistake does not stop the player twice.
 * @type {Board | null}
 */
let moved = null;

/** @param {Session} now @param {Moment} moment */
function stop(now, moment) {
  moved = null;
  const undo = () => now.act({ type: "undo" });
  const showMe = async () => {
    undo();
    await allSaved().catch(() => {});
    await showHint(coach());
  };
  offer(
    "tutor",
    t("tutor.costly", { count: points(moment.cost) }),
    [
      button(t("buttons.undo"), undo, { class: "primary" }),
      button(t("tutor.show_me"), showMe),
      button(t("buttons.play_on"), () => setPanel("tutor", null)),
    ],
    el("p", { class: "aside" }, captionOf(moment, "why")),
  );
}

async function check() {
  const now = settings.tutor && live()?.state === "playing" ? live() : null;
  if (now && now.board === asked) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  asked = null;
  setPanel("tutor", null);
  const figure = set(byId("chance"), { hidden: !now, "aria-busy": "true" });
  if (!now?.outbox.empty) return;
  asked = now.board;
  await pause(SETTLE_MS);
  const ask = () =>
    api(`/games/${now.game.id}/tutor`, { revision: now.outbox.revision }, { signal });
  const answer = await onceWarm(ask, () => {}, signal).catch(() => null);
  if (signal.aborted) return;
  const words = answer
    ? t(answer.rough ? "tutor.rough_chance" : "tutor.chance", { chance: answer.chance })
    : t("tutor.unknown_chance");
  set(figure, { "aria-busy": false, title: answer?.rough && t("hints.rough") }).textContent = words;
  if (answer?.moment && moved === now.board && !viewName()) stop(now, answer.moment);
}

changed.on(({ session, cause }) => {
  moved = cause === "play" ? session.board : null;
  void check();
});
saved.on(check);
switched.on(check);
settingsChanged.on(check);
