// A set of drills on the table: ten quick questions about one habit. The player's game is not touched.

import { cover, fetchToShow, uncover } from "../advice/timeline.js";
import { api } from "../api.js";
import { captionOf } from "../caption.js";
import { button, el, icon } from "../dom.js";
import { boardFrom } from "../game/board.js";
import { addProgress } from "../game/progress.js";
import { setState } from "../game/state.js";
import { recallInTab, rememberInTab } from "../memory.js";
import { t } from "../messages.js";
import { Panel } from "../puzzles/panel.js";
import { savedIfPossible } from "../saving/unsaved.js";
import { closeView, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { glissando } from "../sound.js";
import { showPlan } from "../table/arrows.js";
import { markMove } from "../table/marks.js";
import { note } from "../table/notices.js";
import { Sandbox } from "../table/sandbox.js";
import { plainMove } from "../words.js";
import { habitName, lesson, lessonAddress } from "./habits.js";

/** @import {Opening} from "../screens.js" */
/** @import {Habit, Position, Rulebook} from "../types.js" */
/**
 * @typedef {object} Drill
 * @property {Position} start
 * @property {string[]} answer a draw, or a move and those that it makes way for
 * @property {string[]} accepted as its first move
 * @property {string | null} decoy where the answer is to draw, a move that only looks right
 * @property {string} question
 * @property {string} why
 */
/** @typedef {{habit: Habit, game: string, name: string, rulebook: Rulebook, drills: Drill[]}} DrillSet */

/** With so many right, the habit is ready for a game. */
const GOOD_SCORE = 8;

/** @param {DrillSet} set */
const nameOf = ({ habit, drills }) => `${habit} ${drills[0].start.columns}`;

class Drilling {
  /** For each drill that has been answered, whether rightly. @type {boolean[]} */
  #marks;
  #set;
  #panel;
  #closed;
  #close = button(icon("close"), closeView, { class: "dismiss", "aria-label": t("buttons.close") });

  /** The answer that is being explained, while more drills are to come. @type {{move: string | null} | null} */
  #answered = null;

  /** @param {DrillSet} set @param {Opening} opening */
  constructor(set, { closed, keepPlace, place }) {
    this.#set = set;
    this.#closed = closed;
    // A reload, or a look at the lesson, goes on with the set.
    const left = recallInTab("drills");
    this.#marks = left?.name === nameOf(set) ? left.marks : [];
    this.#panel = new Panel("drill", closed);
    closed.addEventListener("abort", uncover);
    keepPlace(() => this.#answered);
    if (place) this.#marks.pop();
    const [drill, tried] = this.#ask();
    if (place) this.#answer(drill, tried, place.move);
  }

  /** @returns {[Drill, Sandbox]} */
  #ask() {
    this.#answered = null;
    const { habit, game, name, rulebook, drills } = this.#set;
    const number = this.#marks.length + 1;
    const drill = drills[number - 1];
    const { start, answer, decoy } = drill;
    // Any move is an answer, so the cards stay where they are while it is explained.
    const tried = new Sandbox(boardFrom(start, rulebook), true, this.#closed);
    tried.play = (move) => void this.#answer(drill, tried, move);
    tried.hint = () => note(lesson(habit));
    const title = t("drills.number", { number, drills: drills.length });
    const shown = { game, name, start, rulebook, deal: null, rules: {}, moves: [] };
    cover(
      { game: { ...shown, puzzle: { id: null, date: null, name: title } }, moves: [] },
      tried.board,
    );
    setState({ sandbox: tried });
    const build = habit === "wait" ? (decoy ?? answer[0]) : null;
    showPlan([]);
    markMove(build);
    this.#panel.show(
      "playing",
      [this.#heading(), el("p", { class: "task" }, captionOf(drill, "question"))],
      [
        build && button(t("puzzle.build"), () => tried.play(build)),
        button(t("drills.draw"), () => tried.play("draw")),
        !build && button(t("habits.show"), () => this.#answer(drill, tried, null)),
        this.#close,
      ],
    );
    return [drill, tried];
  }

  /** @param {Drill} drill @param {Sandbox} tried @param {string | null} move none if they gave up */
  #answer(drill, tried, move) {
    if (tried.state !== "playing") return tried.restart();
    const { habit, drills } = this.#set;
    const right = move !== null && drill.accepted.includes(plainMove(move));
    this.#marks.push(right);
    tried.restart();
    tried.state = right ? "won" : "stuck";
    const moves = drill.answer[0] === "draw" ? [] : drill.answer;
    markMove(moves[0] ?? null);
    showPlan(moves);
    const done = this.#marks.length === drills.length;
    this.#answered = done ? null : { move };
    rememberInTab("drills", done ? null : { name: nameOf(this.#set), marks: this.#marks });
    if (done) addProgress({ drills: [`${habit} ${Date.now()}`] });
    const next = button(t("buttons.next"), () => (done ? this.#sumUp() : this.#next()), {
      class: "primary",
    });
    const otherwise = moves.length ? move && t("drills.wrong") : t("drills.wait");
    const verdict = right ? t("drills.right") : otherwise;
    this.#panel.show(
      tried.state,
      [
        this.#heading(),
        el(
          "p",
          {},
          el("b", { class: right ? "praise" : "remark" }, verdict),
          " ",
          captionOf(drill, "why"),
        ),
      ],
      [next, this.#close],
    );
    next.focus();
  }

  #next() {
    this.#ask();
    this.#panel.focus();
  }

  #sumUp() {
    const { habit, game, drills } = this.#set;
    const right = this.#marks.filter(Boolean).length;
    const good = right >= GOOD_SCORE;
    if (good) glissando();
    showPlan([]);
    markMove(null);
    const play = button(t("drills.back_to_game"), closeView, { class: good && "primary" });
    const more = button(t("drills.ten_more"), () => openScreen("drills", { habit, game }), {
      class: !good && "primary",
    });
    const score = settings.calm
      ? t("drills.done")
      : t("drills.score", { right, drills: drills.length });
    this.#panel.show(
      "done",
      [
        el(
          "p",
          {},
          el("b", { class: "praise" }, score),
          " ",
          t(good ? "drills.ready" : "drills.not_yet"),
        ),
        el("p", { class: "aside" }, lesson(habit)),
      ],
      good ? [play, more] : [more, play],
    );
    (good ? play : more).focus();
  }

  #heading() {
    const { habit, drills } = this.#set;
    const each = drills.map((_, i) => {
      const mark = this.#marks[i];
      return el("i", { "data-used": mark !== undefined, "data-wrong": mark === false });
    });
    const name = el("a", { href: lessonAddress(habit) }, habitName(habit));
    const pips = el("span", { class: "pips", "aria-hidden": "true" }, ...each);
    return el("p", { class: "aside" }, el("b", {}, name), pips);
  }
}

/** @param {{habit: Habit, game: string}} detail @param {Opening} opening */
export async function openDrills({ habit, game }, opening) {
  const load = async () => {
    await savedIfPossible();
    return api(`/drills?${new URLSearchParams({ habit, game })}`);
  };
  const set = await fetchToShow(load, opening);
  if (set) new Drilling(set, opening);
}
