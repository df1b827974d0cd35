// A puzzle on the table, from the first try until it is solved. The player's game is not touched.

import { cover, fetchToShow, uncover } from "../advice/timeline.js";
import { ApiError, messageOf } from "../api.js";
import { sentences } from "../caption.js";
import { button, icon, pause } from "../dom.js";
import { after, boardFrom } from "../game/board.js";
import { setState } from "../game/state.js";
import { t } from "../messages.js";
import { closeView, openScreen } from "../screens.js";
import { glissando } from "../sound.js";
import { showTurn } from "../table/follow.js";
import { emptyHand } from "../table/hand.js";
import { attempt } from "../table/notices.js";
import { Sandbox } from "../table/sandbox.js";
import { fetched, fetchPuzzle, openNext } from "./choosing.js";
import { GOAL, LINE, pointOut } from "./help.js";
import { askHost, buildOf, followsLine, refusalOf, UNDECIDED, verdictOn } from "./judging.js";
import { Panel, solvedWords, taskWords } from "./panel.js";
import { Score } from "./score.js";

/** @import {Opening} from "../screens.js" */
/** @import {Cause} from "../table/sandbox.js" */
/** @import {Puzzle} from "../types.js" */
/** @import {PuzzleDetail} from "./choosing.js" */
/** @import {Verdict} from "./judging.js" */

const RETRY_MS = 3000;

/** @param {Puzzle} puzzle */
function nameOf({ id, kind, lesson, date }) {
  if (lesson) return t("puzzle.lesson", { number: lesson.number, lessons: lesson.of });
  if (date) return t("puzzle.daily", { date });
  return kind === "mistake" ? t("puzzle.a_mistake_to_mend") : t("puzzle.numbered", { id });
}

class Solving {
  #puzzle;
  #try;
  #score;
  #panel;
  #buttons;
  #closed;
  #step = 0;
  #verdict = UNDECIDED;

  /** @param {Puzzle} puzzle @param {PuzzleDetail} detail @param {Opening} opening */
  constructor(puzzle, detail, { closed, keepPlace, place }) {
    const { id, kind, game, name, start, rulebook, lesson } = puzzle;
    const tried = new Sandbox(boardFrom(start, rulebook), kind === "mistake", closed);
    /** @type {Score} */
    const score = place?.score ?? new Score(puzzle);
    this.#puzzle = puzzle;
    this.#try = tried;
    this.#score = score;
    this.#closed = closed;
    tried.refusal = (move) => refusalOf(puzzle, tried.moves, move);
    tried.changed = (cause, signal) => void this.#judge(cause, signal);
    tried.hint = () => this.#giveHelp();
    const onward = () => {
      // The next puzzle is chosen by the rating, so a wrong try must be in it by then.
      if (tried.moves.length) score.took("some");
      if (!score.solved) score.save();
      return attempt(() => openNext({ ...detail, ...(lesson && { series: "course" }) }, closed));
    };
    const primary = { class: "primary" };
    this.#buttons = {
      build: button(t("puzzle.build"), () => tried.play(buildOf(puzzle))),
      wait: button(t("puzzle.wait"), () => tried.play("draw")),
      step: button(t("buttons.play_it"), () => this.#giveHelp(), primary),
      again: button(t("buttons.start_again"), () => tried.restart()),
      skip: button(t("buttons.skip"), onward),
      next: button(t("buttons.next"), onward, primary),
      line: button(t("puzzle.the_line"), () => this.#showLine()),
      share: button(t("buttons.share"), () => openScreen("share")),
      close: button(icon("close"), closeView, {
        class: "dismiss",
        "aria-label": t("buttons.close"),
      }),
    };
    const shown = { game, name, start, rulebook, deal: null, rules: {}, moves: [] };
    cover(
      { game: { ...shown, puzzle: { id, date: puzzle.date, name: nameOf(puzzle) } }, moves: [] },
      tried.board,
    );
    setState({ sandbox: tried });
    this.#panel = new Panel(kind, closed);
    // A reload takes back any moves, so a wrong try costs what an undo would.
    const astray = () => !followsLine(puzzle, tried.moves);
    addEventListener("pagehide", () => astray() && score.took("some"), { signal: closed });
    let goesOn = false;
    keepPlace(() => {
      goesOn = true;
      return { score, step: this.#step, moves: tried.moves };
    });
    closed.addEventListener("abort", () => goesOn || score.leave(tried.moves.length > 0));
    closed.addEventListener("abort", uncover);
    this.#step = place?.step ?? 0;
    this.#draw();
    for (const move of place?.moves ?? []) tried.play(move);
  }

  /** @param {Cause} cause @param {AbortSignal} signal */
  async #judge(cause, signal) {
    const [puzzle, tried] = [this.#puzzle, this.#try];
    // A wrong try counts as help only once it is taken back. Until then it may be a stray tap.
    if (cause !== "play") this.#score.took("some");
    const onLine = followsLine(puzzle, tried.moves);
    const ended = onLine && tried.moves.length === puzzle.line.length;
    if (this.#step === LINE && onLine && !ended) return this.#settle(UNDECIDED);
    const verdict = verdictOn(puzzle, tried);
    if (verdict) return this.#settle(verdict);
    const say = (/** @type {string} */ text) => this.#settle({ ...UNDECIDED, text });
    say(puzzle.kind === "mistake" ? t("puzzle.trying_it_out") : "");
    while (!signal.aborted) {
      try {
        const answer = await askHost(puzzle, tried.moves, say, signal);
        return void (signal.aborted || this.#settle(answer));
      } catch (error) {
        if (signal.aborted) return;
        if (ended) return this.#settle({ state: "won" });
        say(messageOf(error));
        if (!(error instanceof ApiError && error.passing)) return;
        await pause(Math.max(error.wait, RETRY_MS));
      }
    }
  }

  /** @param {Verdict} verdict */
  #settle(verdict) {
    const [tried, score, { state, finish }] = [this.#try, this.#score, verdict];
    [this.#verdict, tried.state] = [verdict, state];
    // A choice has only two answers, so a wrong one gives the right one away.
    if (state === "stuck" && this.#puzzle.kind === "choice") score.took("shown");
    if (finish?.length) {
      const before = tried.board;
      emptyHand();
      tried.board = finish.reduce(after, before);
      showTurn(before, tried.board, finish);
    }
    if (state === "won" && !score.solved) {
      glissando();
      void score.solve().then(() => this.#closed.aborted || this.#draw());
    }
    this.#draw();
    if (state === "won") this.#buttons.next.focus();
  }

  #giveHelp() {
    const tried = this.#try;
    if (tried.state === "won") return this.#showLine();
    if (this.#step === LINE && tried.hinted) return tried.play(tried.hinted);
    this.#step = Math.min(this.#step + 1, LINE);
    this.#score.took(this.#step === GOAL ? "some" : "shown");
    const astray = this.#step > GOAL && !followsLine(this.#puzzle, tried.moves);
    if (astray || tried.state === "stuck") tried.restart();
    else this.#draw();
  }

  #showLine() {
    this.#step = LINE;
    this.#try.restart();
  }

  #draw() {
    const [puzzle, tried, score] = [this.#puzzle, this.#try, this.#score];
    const { build, wait, step, again, skip, next, line, share, close } = this.#buttons;
    const { state, moves } = tried;
    if (state === "won")
      return this.#panel.show(state, solvedWords(puzzle, tried, score), [next, line, share, close]);
    const remark = [this.#verdict.text, pointOut(puzzle, tried, this.#step)].filter(Boolean);
    again.disabled = !moves.length;
    again.classList.toggle("primary", state === "stuck");
    const choosing = puzzle.kind === "choice" && !moves.length;
    const first = tried.hinted ? [step] : choosing ? [build, wait] : [again];
    const words = taskWords(puzzle, tried, remark.length ? sentences(...remark) : "");
    this.#panel.show(state, words, [...first, score.solved ? next : skip, close]);
  }
}

/** @param {PuzzleDetail} detail @param {Opening} opening */
export async function openPuzzle(detail, opening) {
  const puzzle = fetched ?? (await fetchToShow(() => fetchPuzzle(detail), opening));
  if (puzzle) new Solving(puzzle, detail, opening);
}
