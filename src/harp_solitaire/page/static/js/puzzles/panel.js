// A puzzle's panel. It stays in place while its words and buttons change.

import { captionOf, sentences } from "../caption.js";
import { el, fill, set } from "../dom.js";
import { t } from "../messages.js";
import { themeName } from "../review/verdicts.js";
import { settings } from "../settings.js";
import { announce, setPanel } from "../table/notices.js";
import { seenCards } from "../table/seen-row.js";
import { refit } from "../table/table.js";
import { habitName } from "../teaching/habits.js";
import { followsLine } from "./judging.js";

/** @import {Words} from "../caption.js" */
/** @import {Child} from "../dom.js" */
/** @import {Sandbox} from "../table/sandbox.js" */
/** @import {Puzzle} from "../types.js" */
/** @import {Score} from "./score.js" */

export class Panel {
  #words = el("div", { class: "words", tabindex: -1 });
  #actions = el("div", { class: "actions" });
  #element = el("div", { "data-panel": "puzzle" }, this.#words, this.#actions);
  #said = "";

  /** @param {string} kind @param {AbortSignal} closed */
  constructor(kind, closed) {
    set(this.#element, { "data-kind": kind });
    setPanel("puzzle", this.#element);
    this.focus();
    closed.addEventListener("abort", () => setPanel("puzzle", null));
  }

  /** If the focus stayed on the stock, one stray Enter would draw, and so answer a choice. */
  focus() {
    this.#words.focus();
  }

  /** @param {string} state @param {Child[]} words @param {Child[]} buttons */
  show(state, words, buttons) {
    const focused = this.#actions.contains(document.activeElement) ? document.activeElement : null;
    set(this.#element, { "data-state": state });
    fill(this.#words, ...words);
    fill(this.#actions, ...buttons);
    if (focused instanceof HTMLElement) focused.focus();
    const sentences = this.#words.querySelectorAll("p:not(.source)");
    const text = [...sentences].map((part) => part.textContent).join(" ");
    if (text !== this.#said) announce(text);
    this.#said = text;
    refit();
  }
}

/** @param {number} used @param {number} allowed */
function pips(used, allowed) {
  const each = Array.from({ length: allowed }, (_, i) => el("i", { "data-used": i < used }));
  const name = t("puzzle.moves_used", { used, count: allowed });
  return el("span", { class: "pips", role: "img", "aria-label": name }, ...each);
}

/** @param {Puzzle} puzzle @param {Sandbox} tried @param {Words} remark help, or a verdict */
export function taskWords({ kind, game, line, lesson, words }, { moves, board }, remark) {
  const idea = lesson && [
    el("b", {}, t("puzzle.lesson_title", { title: lesson.title })),
    " ",
    lesson.text,
  ];
  return [
    idea && !remark && el("p", { class: "aside" }, ...idea),
    el(
      "p",
      { class: "task" },
      captionOf(words, "task"),
      kind === "turn" && pips(moves.length, line.length),
    ),
    remark && el("p", { class: "remark" }, remark),
    game === "harp-strict" && !remark && el("p", { class: "source" }, t("puzzle.strict")),
    kind !== "turn" && seenCards(board),
  ];
}

/** @param {string[]} moves @returns {string} which cards move, and which of them go up, in no order */
const cardsMoved = (moves) => `${moves.map((move) => move.slice(0, 2) + /-f/.test(move)).sort()}`;

/** The habit that a shipped puzzle practises, if one stands out. @param {Puzzle} puzzle */
function habitIn({ kind, line }) {
  if (kind === "choice") return line[0] === "draw" ? "wait" : null;
  if (kind !== "turn") return null;
  const sources = line.map((move) => move.slice(3).split("-")[0]);
  if (sources.includes("f")) return "fetch";
  return sources.filter((source) => source === sources.at(-1)).length > 1 ? "dig" : null;
}

/** @param {Puzzle} puzzle @param {Sandbox} tried @param {Score} score */
export function solvedWords(puzzle, { moves }, score) {
  const { kind, line, either, words, themes, rating } = puzzle;
  const ours = either || followsLine(puzzle, moves) || cardsMoved(moves) === cardsMoved(line);
  const solved = ours ? t("puzzle.solved") : t("puzzle.solved_your_own_way");
  const praise = el(
    "b",
    { class: "praise" },
    score.help === "shown" ? t("puzzle.solved_shown") : solved,
  );
  const figures = [
    rating && t("puzzle.rated", { rating }),
    score.rating && t("puzzle.your_rating", { rating: score.rating }),
    score.streak && t("puzzle.day_streak", { days: score.streak }),
  ];
  const habit = habitIn(puzzle);
  const tags = [
    habit && habitName(habit),
    ...themes.map(themeName),
    ...(settings.calm ? [] : figures),
  ];
  const foot = score.comesBack ? t("puzzle.comes_back") : tags.filter(Boolean).join(" · ");
  const another = !ours && kind !== "mistake" && t("puzzle.another");
  return [
    el("p", {}, praise, " ", sentences(another, captionOf(words, "why"))),
    foot && el("p", { class: "source" }, foot),
  ];
}
