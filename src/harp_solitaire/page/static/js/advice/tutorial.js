// A first game: the opening moves of a real deal, each with the rule that it shows.

import { sentences } from "../caption.js";
import { button, el } from "../dom.js";
import { deal } from "../game/dealing.js";
import { legalMoves } from "../game/moves.js";
import { changed } from "../game/session.js";
import { live, ownGame } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { t } from "../messages.js";
import { openNext } from "../puzzles/choosing.js";
import { screensChanged, viewName } from "../screens.js";
import { changeSettings } from "../settings.js";
import { markMove } from "../table/marks.js";
import { attempt, offer, setPanel } from "../table/notices.js";
import { plainMove } from "../words.js";

/** @import {Kind} from "../messages.js" */

const DEAL = "617";

/** A lesson ends when its move is made, or else by its button. @type {{rule: Kind, move?: string, task?: Kind}[]} */
const LESSONS = [
  { rule: "tutorial.foundations", move: "AC:2-f", task: "tutorial.foundations_task" },
  { rule: "tutorial.uncovering", move: "AD:6-f", task: "tutorial.uncovering_task" },
  { rule: "tutorial.building", move: "6H:7-3", task: "tutorial.building_task" },
  { rule: "tutorial.runs", move: "draw", task: "tutorial.runs_task" },
  { rule: "tutorial.passes" },
];

/** The id of the game that the lessons are given on. @type {string | null} */
let pupil = recall("pupil");
/** @type {number} */
let lesson = recall("lesson") ?? 0;
/** What the panel holds, so that a screen reader does not hear it again after every move. */
let offered = "";

/** @param {number} number */
function turnTo(number) {
  lesson = number;
  remember("lesson", lesson || null);
}

function finish() {
  pupil = null;
  remember("pupil", null);
  turnTo(0);
  offered = "";
  markMove(null);
  setPanel("tutorial", null);
  changeSettings({ tutorial_done: true });
}

function skip() {
  finish();
  live()?.endPractice();
}

function toCourse() {
  finish();
  return attempt(() => openNext({ series: "course" }));
}

function next() {
  turnTo(lesson + 1);
  teach();
}

function teach() {
  const session = live();
  if (!pupil || !session) return;
  if (session.game.id !== pupil) return finish();
  const { rule, move, task } = LESSONS[lesson];
  // A player who goes their own way still gets the rule, without a task that can't be done.
  const legal = legalMoves(session.board).map(plainMove);
  const asked = move && legal.includes(move) ? move : null;
  session.hinted = asked;
  markMove(asked);
  if (offered === `${lesson} ${asked}`) return;
  offered = `${lesson} ${asked}`;
  const count = el(
    "p",
    { class: "source" },
    t("tutorial.lesson", { number: lesson + 1, lessons: LESSONS.length }),
  );
  offer(
    "tutorial",
    sentences(t(rule), asked && task && t(task)),
    move
      ? [
          !asked && button(t("buttons.next"), next, { class: "primary" }),
          button(t("buttons.skip"), skip),
        ]
      : [button(t("tutorial.got_it"), finish), button(t("tutorial.learn_by_puzzles"), toCourse)],
    count,
  );
}

export async function startTutorial() {
  pupil = null;
  await deal({ game: "harp", deal: DEAL, practice: true });
  pupil = ownGame()?.game.id ?? null;
  remember("pupil", pupil);
  turnTo(0);
  teach();
}

changed.on(({ session, moves }) => {
  const done = moves.some((move) => plainMove(move) === LESSONS[lesson].move);
  if (done && session.game.id === pupil) turnTo(lesson + 1);
  // A lesson marks cards, so it waits until the table has drawn the change.
  queueMicrotask(teach);
});
screensChanged.on(() => viewName() || queueMicrotask(teach));
