// A first game: the opening moves of a real deal, each with the rule that it shows.

import { button, el } from "../dom.js";
import { deal } from "../game/dealing.js";
import { legalMoves } from "../game/moves.js";
import { changed } from "../game/session.js";
import { live, ownGame } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { openNext } from "../puzzles/choosing.js";
import { screensChanged, viewName } from "../screens.js";
import { changeSettings } from "../settings.js";
import { markMove } from "../table/marks.js";
import { attempt, offer, setPanel } from "../table/notices.js";

const DEAL = "617";

/** @type {{rule: string, move?: string, task?: string}[]} One for each move that the player makes. */
const LESSONS = [
  {
    rule: "Welcome to Harp. Build eight foundations, each one suit from ace to king.",
    move: "AC:2-f",
    task: "Tap the A♣, or drag it up.",
  },
  {
    rule: "Uncovering a card turns it up, and that is most of the game.",
    move: "AD:6-f",
    task: "Now send the A♦ up.",
  },
  {
    rule: "Columns build down in alternating colours.",
    move: "6H:7-3",
    task: "Put the 6♥ on the black 7.",
  },
  {
    rule:
      "Here is the catch: a run stays where it is built. Only its last card can move, unless it " +
      "starts with a king.",
    move: "draw",
    task: "Now tap the stock to draw a card.",
  },
  {
    rule:
      "You get three passes through the stock. An empty column is a space, and only a king " +
      "fills it. Hint asks a coach who never peeks, and you can always undo. Enjoy!",
  },
];

/** @type {string | null} The game that the lessons are given on. */
let pupil = recall("pupil");

function finish() {
  pupil = null;
  remember("pupil", null);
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

function teach() {
  const session = live();
  if (!pupil || !session) return;
  if (session.game.id !== pupil) return finish();
  const step = session.history.turns.length;
  if (step >= LESSONS.length) return finish();
  const { rule, move, task } = LESSONS[step];
  // A player who goes their own way still gets the rule, without a task that can't be done.
  const legal = legalMoves(session.board).map((one) => one.replace(/-f\d+$/, "-f"));
  const asked = move && legal.includes(move) ? move : null;
  const count = el("p", { class: "source" }, `Lesson ${step + 1} of ${LESSONS.length}`);
  offer(
    "tutorial",
    asked ? `${rule} ${task}` : rule,
    move
      ? [button("Skip", skip)]
      : [button("Got it", finish), button("Learn by puzzles", toCourse)],
    count,
  );
  session.hinted = asked;
  markMove(asked);
}

export async function startTutorial() {
  pupil = null;
  await deal({ game: "harp", deal: DEAL, practice: true });
  pupil = ownGame()?.game.id ?? null;
  remember("pupil", pupil);
  teach();
}

// After the table has drawn the change.
changed.on(() => queueMicrotask(teach));
screensChanged.on(() => viewName() || queueMicrotask(teach));
