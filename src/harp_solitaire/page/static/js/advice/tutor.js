// The tutor: how often the coach wins from here, and a gentle stop after a costly move.

import { api } from "../api.js";
import { caption, captionOf, sentences } from "../caption.js";
import { button, byId, el, pause, set } from "../dom.js";
import { showsACard } from "../game/board.js";
import { changed, saved } from "../game/session.js";
import { allSaved, live, switched } from "../game/state.js";
import { isRough } from "../game-names.js";
import { languageChanged } from "../language.js";
import { t } from "../messages.js";
import { viewName } from "../screens.js";
import { settings, settingsChanged } from "../settings.js";
import { offer, setPanel } from "../table/notices.js";
import { moveInWords, points } from "../words.js";
import { wasAdvised } from "./advised.js";
import { less, proofOf } from "./chances.js";
import { showHint, topCoach } from "./hints.js";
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
/** The id of the game that the figure is for. */
let shownFor = "";
/**
 * Where the player's own turns begin that the tutor has yet to judge. A reload or a redo adds none,
 * so that an old mistake does not stop the player twice.
 * @type {number[]}
 */
let unjudged = [];
/** Where the turn begins that the player is being warned of. @type {number | null} */
let stoppedAt = null;

function close() {
  stoppedAt = null;
  setPanel("tutor", null);
}

/**
 * @param {Session} now
 * @param {{moment: Moment, before: number, chance: number}} answer with the chances then and now
 */
function stop(now, { moment, before, chance }) {
  const { boards, moves, turns } = now.history;
  const isLast = moment.at === moves.length - turns[turns.length - 1].length;
  const undo = () => now.act(isLast ? { type: "undo" } : { type: "rewind", to: moment.at });
  const showMe = async () => {
    undo();
    await allSaved().catch(() => {});
    await showHint(topCoach());
  };
  const [count, after] = [points(moment.cost), less(before, moment.cost)];
  // A new card changes the chance again, and that figure is on the screen too.
  const newCard = isLast && showsACard(boards[turns.length - 1], moves[moment.at]);
  const since = chance !== after && t(newCard ? "review.new_card" : "tutor.since", { chance });
  const move = moveInWords(moves[moment.at]);
  const costly = isLast
    ? sentences(t("tutor.costly", { count, before, after }), since)
    : caption("tutor.costly_earlier", { count, move, before, after });
  const loses = isLast ? t("tutor.loses") : caption("tutor.lost_earlier", { move });
  stoppedAt = moment.at;
  offer(
    "tutor",
    now.board.book.shows_stock ? loses : costly,
    [
      button(
        isLast ? t("buttons.undo") : t("tutor.undo_moves", { count: moves.length - moment.at }),
        undo,
        { class: "primary" },
      ),
      button(t("tutor.show_me"), showMe),
      button(t("buttons.play_on"), close),
    ],
    el("p", { class: "aside" }, captionOf(moment, "why")),
  );
}

/** @param {number} chance */
const chanceInWords = (chance) =>
  live()?.board.book.shows_stock
    ? t(`tutor.proof_${proofOf(chance)}`)
    : t("tutor.chance", { chance });

/** @param {{chance: number} | null} answer */
function showChance(answer) {
  const words = answer ? chanceInWords(answer.chance) : t("tutor.unknown_chance");
  set(byId("chance"), { "aria-busy": false }).textContent = words;
}

/** Until the answer comes, the last figure stays if it is this game's. @param {Session} now */
function showWaiting({ game }) {
  const off = isRough(game);
  const chip = set(byId("chance"), {
    "aria-busy": !off && "true",
    title: off && t("tutor.why_off"),
  });
  if (off || game.id !== shownFor) chip.textContent = t(off ? "tutor.off" : "page.chance_pending");
  shownFor = game.id;
}

async function check() {
  const now = settings.tutor && live()?.state === "playing" ? live() : null;
  if (now && now.board === asked) return;
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  asked = null;
  close();
  set(byId("chance"), { hidden: !now });
  if (!now) return;
  showWaiting(now);
  // Under house rules the host has nothing to say, and asking would still count as help.
  if (isRough(now.game) || !now.outbox.empty) return;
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
  const mistake = unjudged.includes(answer.moment?.at);
  unjudged = [];
  if (mistake && !viewName()) stop(now, answer);
}

changed.on(({ session: { history }, cause, moves }) => {
  const at = history.moves.length - moves.length;
  const sameGame = ["play", "undo", "redo", "rewind", "name", "language"].includes(cause);
  unjudged = sameGame ? unjudged.filter((earlier) => earlier < at) : [];
  const before = history.boards[history.turns.length - 1];
  if (cause === "play" && settings.tutor && !wasAdvised(before, moves[0]))
    unjudged = [...unjudged, at].slice(-MOST_UNJUDGED);
  void check();
});
saved.on(check);
switched.on(check);
settingsChanged.on(check);
languageChanged.on(() => {
  if (stoppedAt !== null) unjudged = [stoppedAt];
  asked = null;
  void check();
});
