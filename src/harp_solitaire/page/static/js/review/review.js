// The review screen. It shows the coach's analysis: a graph, each move's verdict, and key moments.

import { fetchToShow, Timeline } from "../advice/timeline.js";
import { captionOf } from "../caption.js";
import { button, el, fill } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { fromElsewhere } from "../game-names.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { announce } from "../table/notices.js";
import { askAgainButton, failureWords } from "./failure.js";
import { fetchAnalysis, gameToReview, isOver } from "./fetching.js";
import { graph, legend } from "./graph.js";
import { openMoment } from "./lines.js";
import { nameMove, themeName, verdict } from "./verdicts.js";

/** @import {Opening} from "../screens.js" */
/** @import {Analysis, Moment, SavedGame} from "../types.js" */
/** @import {MomentDetail} from "./lines.js" */

/** The last complete analysis, so that coming back from a key moment needs no search. @type {{of: string, analysis: Analysis} | null} */
let kept = null;

class Review {
  /** @type {Analysis | null} */
  #analysis = null;
  #bar = el("progress", { max: 1, value: 0, "aria-label": t("review.progress") });
  #status = t("review.working");
  /** @type {HTMLElement | null} */
  #consent = null;
  /** Why the analysis stopped, and the way on. @type {HTMLElement | null} */
  #failure = null;
  /** The moment last shown. @type {MomentDetail | undefined} */
  #detail;
  #buttons = {
    retry: button(t("review.try_again"), () => openMoment("retry", this.#detail)),
    lines: button(t("review.coachs_line"), () => openMoment("lines", this.#detail)),
    onward: button("", () => this.#nextMoment()),
    hindsight: button(t("review.hindsight"), () => openScreen("hindsight", { id: this.#game.id })),
  };
  #game;
  #timeline;

  /** @param {SavedGame} game @param {number} first @param {Opening} opening */
  constructor(game, first, opening) {
    this.#game = game;
    const timeline = new Timeline({ game, moves: game.moves }, first, opening);
    this.#timeline = timeline;
    timeline.moved = () => this.#speak();
    timeline.closeBesideControls();
    fill(timeline.actions, ...Object.values(this.#buttons), timeline.playOn);
    this.#speak();
  }

  /** @param {() => unknown} start */
  ask(start) {
    const agree = () => {
      this.#consent = null;
      this.#show(null, t("review.working"));
      this.#timeline.track.querySelector("input")?.focus();
      void start();
    };
    this.#consent = button(t("review.review_it_anyway"), agree, { class: "primary" });
    this.#speak();
  }

  /** The graph comes first, since the moments take several times as long. @param {AbortSignal} signal */
  async load(signal) {
    const game = this.#game;
    const of = JSON.stringify([game.id, game.start, game.moves]);
    if (kept?.of === of) return this.#show(kept.analysis, "");
    const progress = (/** @type {number} */ share) => {
      this.#bar.value = share;
    };
    const waiting = (/** @type {string} */ text) => this.#show(this.#analysis, text);
    try {
      for (const moments of [false, true]) {
        const ask = () => fetchAnalysis(game, moments, progress, signal);
        const analysis = await onceWarm(ask, waiting, signal);
        if (signal.aborted) return;
        if (moments) kept = { of, analysis };
        progress(0);
        this.#show(analysis, moments ? "" : t("review.testing_the_doubtful_moves"));
      }
      if (this.#timeline.at < game.moves.length) announce(kept?.analysis.story ?? "");
      void ownGame()?.catchUp();
    } catch (error) {
      if (!signal.aborted) this.#fail(error, signal);
    }
  }

  /** @param {unknown} error @param {AbortSignal} signal */
  #fail(error, signal) {
    const again = () => {
      this.#failure = null;
      this.#show(this.#analysis, t("review.working"));
      this.#timeline.track.querySelector("input")?.focus();
      void this.load(signal);
    };
    const afresh = () => openScreen("review", { id: this.#game.id });
    this.#failure = failureWords(error, askAgainButton(error, again, afresh));
    this.#speak();
    this.#timeline.unfold();
  }

  /** @param {Analysis | null} analysis @param {string} status says what is still being worked out */
  #show(analysis, status) {
    [this.#analysis, this.#status] = [analysis, status];
    const { track } = this.#timeline;
    track.querySelector(".graph")?.remove();
    if (analysis) track.prepend(graph(analysis));
    this.#speak();
  }

  #speak() {
    const [timeline, analysis, { moves }] = [this.#timeline, this.#analysis, this.#game];
    const { at } = timeline;
    const moment = analysis?.moments.find((each) => each.at === at);
    const working =
      this.#failure ?? (this.#status && el("p", { class: "aside" }, this.#status, this.#bar));
    this.#offer(moment);
    if (this.#consent)
      fill(
        timeline.words,
        el("p", {}, t("review.not_over")),
        el("div", { class: "consent" }, this.#consent),
      );
    else if (!analysis) fill(timeline.words, working);
    else if (moment) fill(timeline.words, ...momentWords(analysis, moment, moves));
    else if (at === moves.length) fill(timeline.words, ...summary(analysis), working);
    else {
      const words = el("p", { class: "aside" }, verdict(analysis, moves[at], at));
      fill(timeline.words, el("p", {}, nameMove(moves, at)), words, working);
    }
  }

  /** Show only one row of buttons, so that a phone has room for the cards. @param {Moment} [moment] */
  #offer(moment) {
    const [timeline, { id, moves, revision, status }] = [this.#timeline, this.#game];
    const { retry, lines, onward, hindsight } = this.#buttons;
    const { moments = [], chances = [] } = this.#analysis ?? {};
    const atEnd = timeline.at === moves.length;
    const focused = timeline.actions.contains(document.activeElement);
    if (moment) this.#detail = { id, revision, moment, chance: chances[moment.at] };
    retry.hidden = lines.hidden = !moment;
    onward.hidden = !moments.length;
    onward.textContent = atEnd ? t("review.key_moments") : t("buttons.next");
    hindsight.hidden = !atEnd || status === "won" || hasUnseen(this.#game);
    timeline.playOn.hidden = atEnd || Boolean(moment);
    const main = moment ? retry : atEnd ? onward : timeline.playOn;
    timeline.lead(this.#consent || this.#failure || main.hidden ? null : main);
    if (focused && document.activeElement?.matches("[hidden]")) main.focus();
  }

  #nextMoment() {
    const [timeline, end] = [this.#timeline, this.#game.moves.length];
    const from = timeline.at === end ? -1 : timeline.at;
    timeline.go(this.#analysis?.moments.find(({ at }) => at > from)?.at ?? end);
    timeline.unfold();
  }
}

/** @param {Analysis} analysis @param {Moment} moment @param {string[]} moves */
function momentWords({ chances, moments }, moment, moves) {
  const number = el("i", { class: "mistake" }, `${moments.indexOf(moment) + 1}`);
  const before = chances[moment.at];
  const heading = t("review.moment", {
    number: moment.at + 1,
    theme: themeName(moment.theme),
    before,
    after: Math.max(before - moment.cost, 0),
  });
  return [
    el("p", { class: "heading" }, number, " ", el("b", {}, heading)),
    el("p", { class: "spoken" }, nameMove(moves, moment.at)),
    el("p", {}, captionOf(moment, "why")),
  ];
}

/** @param {Analysis} analysis */
function summary(analysis) {
  const { accuracy, story, rough } = analysis;
  const figure =
    story &&
    el("b", { class: "accuracy" }, t("review.accuracy", { accuracy: Math.round(accuracy) }));
  const source = t(rough ? "review.source_rough" : "review.source");
  return [
    figure && el("p", {}, figure, " ", captionOf(analysis, "story")),
    legend(),
    el("p", { class: "source" }, source),
  ];
}

/**
 * Looking at another game leaves the player's own as it is.
 * @param {{id: string, at?: number}} detail @param {Opening} opening
 */
export async function openReview({ id, at }, opening) {
  const load = async () => {
    await ownGame()?.catchUp(); // Only the host knows what help has been counted.
    return gameToReview(id);
  };
  const game = await fetchToShow(load, opening);
  if (!game) return;
  const first = Math.min(at ?? Infinity, game.moves.length);
  const review = new Review(game, first, opening);
  const start = () => review.load(opening.closed);
  const { hints, peeks, undos } = game.assists;
  const clean = !fromElsewhere(game) && !(hints + peeks + undos) && !(await isOver(game));
  if (opening.closed.aborted) return;
  await (clean ? review.ask(start) : start());
}
