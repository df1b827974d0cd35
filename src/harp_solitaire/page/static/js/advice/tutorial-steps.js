// What the tutorial says after which moves. It goes by the moves alone, so Undo and a reload work.

/**
 * @typedef {object} Step
 * @property {string[]} after the moves that lead to it
 * @property {number} lesson
 * @property {import("../messages.js").Kind} says
 * @property {string} [move] the one that it asks for
 * @property {number} [backTo] how many moves stay, if it asks to take the others back
 */

/** It is `TUTORIAL` in deals/gentle/collection.py. */
export const DEAL = "168700933";
export const LESSONS = 5;
/** The jack of hearts. */
export const PINNED = { pile: "6", index: 5 };

/** @param {string[]} before @param {Omit<Step, "after">[]} steps @returns {Step[]} */
const inTurn = (before, steps) =>
  steps.map((step, at) => ({
    ...step,
    after: [...before, ...steps.slice(0, at).flatMap(({ move }) => move ?? [])],
  }));

const OPENING = ["AD:3-f", "draw"];
/** @type {Step["says"]} */
const UNDOING = "tutorial.undoing";

const MISTAKE = inTurn(
  [],
  [
    { lesson: 1, says: "tutorial.goal", move: OPENING[0] },
    { lesson: 1, says: "tutorial.turning", move: OPENING[1] },
    { lesson: 2, says: "tutorial.building", move: "TS:w-6" },
    { lesson: 2, says: "tutorial.draw_again", move: "draw" },
    { lesson: 2, says: "tutorial.queen", move: "QS:w-9" },
    { lesson: 3, says: "tutorial.pinned", backTo: OPENING.length },
  ],
);

const WAITING = inTurn(OPENING, [
  { lesson: 4, says: "tutorial.wait", move: "draw" },
  { lesson: 4, says: "tutorial.queen_again", move: "QS:w-9" },
  { lesson: 4, says: "tutorial.free", move: "JH:6-9" },
  { lesson: 4, says: "tutorial.ten_again", move: "TS:w-9" },
  { lesson: 5, says: "tutorial.end" },
]);

/**
 * @param {string[]} moves
 * @param {boolean} seenPin whether the player has seen what the mistake does
 * @returns {{step: Step, strayed: boolean}} if they have strayed, the last step that they were at
 */
export function stepAfter(moves, seenPin) {
  const undoing = MISTAKE.map((step) =>
    step.move && step.after.length > OPENING.length
      ? { ...step, lesson: 3, says: UNDOING, move: undefined, backTo: OPENING.length }
      : step,
  );
  const steps = seenPin ? [...WAITING, ...undoing] : [...MISTAKE, ...WAITING];
  const [step] = steps
    .filter(({ after }) => after.every((move, at) => move === moves[at]))
    .sort((a, b) => b.after.length - a.after.length);
  return { step, strayed: moves.length > step.after.length };
}
