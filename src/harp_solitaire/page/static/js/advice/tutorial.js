// A first game. The player makes the usual mistake, sees it pin a card, takes it back and waits.

import { button, el } from "../dom.js";
import { deal, openGame } from "../game/dealing.js";
import { legalMoves } from "../game/moves.js";
import { changed } from "../game/session.js";
import { live, ownGame } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { screensChanged, viewName } from "../screens.js";
import { changeSettings } from "../settings.js";
import { mark, markMove } from "../table/marks.js";
import { attempt, offer, setPanel } from "../table/notices.js";
import { plainMove } from "../words.js";
import { DEAL, LESSONS, PINNED, stepAfter } from "./tutorial-steps.js";

/** @import {Session} from "../game/session.js" */

/** The id of the game that the lessons are given on. @type {string | null} */
let pupil = recall("pupil");
/** What the panel holds, so that a screen reader does not hear it again. */
let offered = "";

function finish() {
  pupil = null;
  remember("pupil", null);
  remember("pinned", null);
  remember("before-tutorial", null);
  offered = "";
  markMove(null);
  mark("pinned");
  setPanel("tutorial", null);
  changeSettings({ tutorial_done: true });
}

/** @param {string} id of the game that a newcomer left for the tutorial */
function goBackTo(id) {
  finish();
  return attempt(() => openGame(id));
}

function skip() {
  const before = recall("before-tutorial");
  if (before) return goBackTo(before);
  finish();
  live()?.endPractice();
}

/** @param {import("../messages.js").Kind} name @param {number} to how many moves stay */
const takeBack = (name, to) =>
  button(t(name), () => live()?.act({ type: "rewind", to }), { class: "primary" });

/** @param {Session} session */
function teach(session) {
  const moves = session.history.moves.map(plainMove);
  const { step, strayed } = stepAfter(moves, Boolean(recall("pinned")));
  // Whoever has heard all the lessons and plays on has finished with them.
  if (strayed && step.says === "tutorial.end") return finish();
  const pinned = !strayed && step.backTo !== undefined;
  if (pinned) remember("pinned", true);
  // A tap plays this as it is written, so it must name its foundation as the host will.
  const asked = strayed ? [] : legalMoves(session.board);
  session.hinted = asked.find((move) => plainMove(move) === step.move) ?? null;
  markMove(session.hinted);
  mark("pinned", pinned ? [PINNED] : []);
  const says = strayed ? "tutorial.strayed" : step.says;
  if (offered === t(says)) return;
  offered = t(says);
  const count = t("tutorial.lesson", { number: step.lesson, lessons: LESSONS });
  const last = says === "tutorial.end";
  const before = recall("before-tutorial");
  const buttons = [
    strayed && takeBack("tutorial.back_to_the_lesson", step.after.length),
    pinned && takeBack("tutorial.take_it_back", step.backTo ?? 0),
    last
      ? button(t("tutorial.got_it"), finish, { class: "primary" })
      : button(t("buttons.skip"), skip),
    last && before && button(t("tutorial.back_to_first"), () => goBackTo(before)),
  ];
  offer("tutorial", t(says), buttons, el("p", { class: "source" }, count));
}

function follow() {
  const session = live();
  if (!pupil || !session) return;
  if (session.game.id === pupil && session.game.deal === DEAL) teach(session);
  // Dealing from a lesson ends the tutorial. A look at another game's page does not.
  else if (offered || session.game.id === pupil) finish();
}

/** @param {string | null} [before] the id of a game to offer again afterwards */
export async function startTutorial(before = null) {
  remember("before-tutorial", before);
  pupil = null;
  offered = "";
  remember("pinned", null);
  await deal({ game: "harp", deal: DEAL, practice: true });
  pupil = ownGame()?.game.id ?? null;
  remember("pupil", pupil);
  follow();
}

// A lesson marks cards, so it waits until the table has drawn the change.
changed.on(() => queueMicrotask(follow));
screensChanged.on(() => viewName() || queueMicrotask(follow));
