// The tutor: a live chance, and a gentle stop after a costly move.

import { api } from "../api.js";
import { caption, captionOf } from "../caption.js";
import { button, byId, el, pause, set } from "../dom.js";
import { changed, saved } from "../game/session.js";
import { allSaved, live, switched } from "../game/state.js";
import { t } from "../messages.js";
import { viewName } from "../screens.js";
import { settings, settingsChanged } from "../settings.js";
import { offer, setPanel } from "../table/notices.js";
import { moveInWords, points } from "../words.js";
import { wasAdvised } from "./advised.js";
import { coach, showHint } from "./hints.js";
import { untilAnswered } from "./persisting.js";

/** @import {Session} from "../game/session.js" */
/** @import {Board} from "../game/board.js" */
/** @import {Moment} from "../types.js" */

const SETTLE_MS = 100;
/** The host judges no more turns than this at once. */
const MOST_UNJUDGED = 20;

let asking = new AbortController();
/** The board that was last asked about. @type {Board | null} */
let asked = null;
/**
 * Where the player's own turns begin that the tutor has yet to judge. A reload or a redo adds none,
 * so that an old mistake does not stop the player twice.
 * @type {number[]}
 */
let unjudged = [];

/** @param {Session} now @param {Moment} moment */
function stop(now, moment) {
  const { moves, turns } = now.history;
  const isLast = moment.at === moves.length - turns[turns.length - 1].length;
  const undo = () => now.act(isLast ? { type: "undo" } : { type: "rewind", to: moment.at });
  const showMe = async () => {
    undo();
    await allSaved().catch(() => {});
    await showHint(coach());
  };
  const count = points(moment.cost);
  offer(
    "tutor",
    isLast
      ? t("tutor.costly", { count })
      : caption("tutor.costly_earlier", { count, move: moveInWords(moves[moment.at]) }),
    [
      button(
        isLast ? t("buttons.undo") : t("tutor.undo_moves", { count: moves.length - moment.at }),
        undo,
        { class: "primary" },
      ),
      button(t("tutor.show_me"), showMe),
      button(t("buttons.play_on"), () => setPanel("tutor", null)),
    ],
    el("p", { class: "aside" }, captionOf(moment, "why")),
  );
}

/** @param {{chance: number, rough: boolean} | null} answer */
function showChance(answer) {
  const words = answer
    ? t(answer.rough ? "tutor.rough_chance" : "tutor.chance", { chance: answer.chance })
    : t("tutor.unknown_chance");
  const title = answer?.rough && t("hints.rough");
  set(byId("chance"), { "aria-busy": false, title }).textContent = words;
}

async function check() {
  const now = settings.tutor && live()?.state === "playing" ? live() : null;
  if (now && now.board === asked) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  asked = null;
  setPanel("tutor", null);
  set(byId("chance"), { hidden: !now, "aria-busy": "true" });
  if (!now?.outbox.empty) return;
  asked = now.board;
  await pause(SETTLE_MS);
  const body = { revision: now.outbox.revision, also: unjudged };
  const answer = await untilAnswered(
    () => api(`/games/${now.game.id}/tutor`, body, { signal }),
    () => !signal.aborted,
    ({ code }) => code === "warming" || showChance(null),
  );
  if (signal.aborted) return;
  showChance(answer);
  if (!answer) {
    asked = null;
    return;
  }
  const mistake = unjudged.includes(answer.moment?.at) && answer.moment;
  unjudged = [];
  if (mistake && !viewName()) stop(now, mistake);
}

changed.on(({ session: { history }, cause, moves }) => {
  const at = history.moves.length - moves.length;
  const sameGame = ["play", "undo", "redo", "rewind", "name"].includes(cause);
  unjudged = sameGame ? unjudged.filter((earlier) => earlier < at) : [];
  const before = history.boards[history.turns.length - 1];
  if (cause === "play" && settings.tutor && !wasAdvised(before, moves[0]))
    unjudged = [...unjudged, at].slice(-MOST_UNJUDGED);
  void check();
});
saved.on(check);
switched.on(check);
settingsChanged.on(check);
