// The review screen. It shows the coach's analysis: a graph, each move's verdict, and key moments.

import { fetchToShow, Timeline } from "../advice/timeline.js";
import { button, el, fill } from "../dom.js";
import { onceWarm } from "../game/dealing.js";
import { ownGame } from "../game/state.js";
import { hasUnseen } from "../game/unseen.js";
import { fromElsewhere, hasHouseRules } from "../game-names.js";
import { wording } from "../language.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { markMove } from "../table/marks.js";
import { announce } from "../table/notices.js";
import { hasHabits } from "../teaching/habits.js";
import { askAgainButton, failureWords } from "./failure.js";
import { fetchAnalysis, fetchSketch, gameToReview, isOver } from "./fetching.js";
import { graph, sketch } from "./graph.js";
import { Headline } from "./headline.js";
import { showHindsight } from "./hindsight.js";
import { openMoment } from "./lines.js";
import { wordsAt } from "./telling.js";

/** @import {Opening} from "../screens.js" */
/** @import {Analysis, SavedGame} from "../types.js" */
/** @import {Ahead} from "./fetching.js" */
/** @import {MomentDetail} from "./lines.js" */

/**
 * The last analysis, as far as it got, so that coming back from a key moment shows it at once.
 * @type {{of: string, analysis: Analysis} | null}
 */
let kept = null;

class Review {
  /** @type {Analysis | null} */
  #analysis = null;
  #bar = el("progress", { max: 1, value: 0, "aria-label": t("review.progress") });
  #status = el("span", {}, t("review.working"));
  /** Shown until the analysis is whole. */
  #working = el("p", { class: "aside" }, this.#status, this.#bar);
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
    card: button(t("habits.title"), () => this.#openCard(), { class: "report" }),
    hindsight: button(t("review.hindsight"), () => openScreen("hindsight", { id: this.#game.id })),
  };
  #game;
  #timeline;
  #headline;

  /** @param {SavedGame} game @param {number} first @param {Opening} opening */
  constructor(game, first, opening) {
    this.#game = game;
    this.#headline = new Headline(game);
    const timeline = new Timeline({ game, moves: game.moves }, first, opening);
    this.#timeline = timeline;
    timeline.moved = () => this.#refresh();
    timeline.closeBesideControls();
    fill(timeline.actions, ...Object.values(this.#buttons), timeline.playOn);
    this.#refresh();
  }

  /** @param {() => unknown} start */
  ask(start) {
    const agree = () => {
      this.#consent = null;
      this.#timeline.track.querySelector("input")?.focus();
      void start();
    };
    this.#consent = button(t("review.review_it_anyway"), agree, { class: "primary" });
    this.#refresh();
  }

  /** @param {AbortSignal} signal */
  async load(signal) {
    const game = this.#game;
    const of = JSON.stringify([game.id, game.start, game.moves, wording()]);
    if (kept?.of === of) this.#analysis = kept.analysis;
    this.#draw();
    this.#refresh();
    if (this.#whole) return this.#showLevel(signal);
    /** @param {Analysis} analysis */
    const take = (analysis) => {
      kept = { of, analysis };
      this.#show(analysis);
    };
    /** @param {Ahead} line */
    const heard = ({ progress, so_far }) => {
      if (signal.aborted) return;
      // A search that was cut short starts again, and takes back nothing that it had done.
      this.#bar.value = Math.max(this.#bar.value, progress);
      if (so_far && so_far.moments.length >= (this.#analysis?.moments.length ?? 0)) take(so_far);
      if (so_far) this.#wait(t("review.testing_the_doubtful_moves"));
    };
    const ask = async () => {
      if (!this.#analysis && !hasHouseRules(game)) {
        this.#draw(await fetchSketch(game, signal));
        this.#wait(t("review.sketched"));
      }
      return fetchAnalysis(game, heard, signal);
    };
    this.#wait(t(this.#analysis ? "review.testing_the_doubtful_moves" : "review.working"));
    try {
      const analysis = await onceWarm(ask, (text) => this.#wait(text), signal);
      if (signal.aborted) return;
      take(analysis);
      if (this.#timeline.at < game.moves.length) announce(analysis.story);
      void ownGame()?.catchUp();
    } catch (error) {
      if (!signal.aborted) this.#fail(error, signal);
      return;
    }
    await this.#showLevel(signal);
  }

  /** It comes last, so that it never holds up the graph. @param {AbortSignal} signal */
  async #showLevel(signal) {
    await this.#headline.load(signal);
    if (!signal.aborted) this.#speak();
  }

  get #whole() {
    return Boolean(this.#analysis?.story);
  }

  get #hasNoMoment() {
    return this.#whole && !this.#analysis?.moments.length;
  }

  /** @param {unknown} error @param {AbortSignal} signal */
  #fail(error, signal) {
    const again = () => {
      this.#failure = null;
      this.#timeline.track.querySelector("input")?.focus();
      void this.load(signal);
    };
    const afresh = () => openScreen("review", { id: this.#game.id });
    this.#failure = failureWords(error, askAgainButton(error, again, afresh));
    this.#draw();
    this.#refresh();
    this.#timeline.unfold();
  }

  /** @param {string} status says what is still being worked out */
  #wait(status) {
    if (this.#status.textContent !== status) this.#status.textContent = status;
  }

  /** This comes unasked, so buttons that the player is using stay as they are. @param {Analysis} analysis */
  #show(analysis) {
    const { actions, at } = this.#timeline;
    this.#analysis = analysis;
    this.#draw();
    this.#speak();
    this.#label();
    const { onward, retry, card } = this.#buttons;
    if (this.#hasNoMoment && (!card.hidden || onward.matches(".primary")))
      this.#timeline.lead(card.hidden ? null : card);
    const foundHere = retry.hidden && analysis.moments.some((moment) => moment.at === at);
    if (foundHere && !actions.matches(":hover, :focus-within")) this.#offer();
  }

  /** The graph has its place from the start, so that its coming moves nothing. @param {number[]} heights */
  #draw(heights = []) {
    const [analysis, { track }] = [this.#analysis, this.#timeline];
    track.querySelector(".graph")?.remove();
    if (analysis?.rough || hasHouseRules(this.#game)) return;
    track.prepend(analysis ? graph(analysis) : sketch(heights));
  }

  #openCard() {
    const { habits = [], work_on = null } = this.#analysis ?? {};
    const { id, revision, game } = this.#game;
    openScreen("report-card", { id, revision, game, habits, work_on });
  }

  #refresh() {
    this.#offer();
    this.#speak();
  }

  #speak() {
    const [{ at, words }, analysis] = [this.#timeline, this.#analysis];
    const atMoment = analysis?.moments.some((moment) => moment.at === at);
    const parts = this.#consent
      ? [el("p", {}, t("review.not_over")), el("div", { class: "consent" }, this.#consent)]
      : analysis
        ? wordsAt(analysis, this.#game.moves, at, this.#headline)
        : [];
    const working = !(this.#consent || this.#whole || atMoment) && (this.#failure ?? this.#working);
    // A screen reader would say the same words again.
    const text = [...parts, working || null].map((part) => part?.textContent).join("");
    if (text !== words.textContent) fill(words, ...parts, working);
  }

  /** What the buttons say, and whether they can be pressed. */
  #label() {
    const { onward, card } = this.#buttons;
    const atEnd = this.#timeline.at === this.#game.moves.length;
    const ahead = atEnd ? t("review.key_moments") : t("buttons.next");
    onward.textContent = this.#hasNoMoment ? t("review.no_moments") : ahead;
    onward.disabled = !this.#analysis?.moments.length;
    card.disabled = !this.#analysis?.habits.length;
  }

  /** Show only one row of buttons, so that a phone has room for the cards. */
  #offer() {
    const [timeline, analysis, game] = [this.#timeline, this.#analysis, this.#game];
    const { id, moves, revision, status } = game;
    const { retry, lines, onward, card, hindsight } = this.#buttons;
    const moment = analysis?.moments.find(({ at }) => at === timeline.at);
    const atEnd = timeline.at === moves.length;
    const focused = timeline.actions.contains(document.activeElement);
    if (moment && analysis?.rough === false)
      this.#detail = { id, revision, moment, chance: analysis.chances[moment.at] };
    retry.hidden = lines.hidden = !moment;
    if (moment) markMove(moves[moment.at], true);
    this.#label();
    // The button holds its place while moments may yet be found, and at the end says if none was.
    const sought = !(this.#consent || hasHouseRules(game));
    onward.hidden = onward.disabled && (!sought || (this.#whole && !atEnd));
    card.hidden = !atEnd || !hasHabits(game);
    hindsight.hidden = !atEnd || status === "won" || hasUnseen(game);
    timeline.playOn.hidden = atEnd || Boolean(moment);
    const atTheEnd = onward.hidden || this.#hasNoMoment ? card : onward;
    const main = moment ? retry : atEnd ? atTheEnd : timeline.playOn;
    timeline.lead(this.#consent || this.#failure || main.hidden ? null : main);
    if (focused && document.activeElement?.matches("[hidden]")) main.focus();
  }

  /** From the end or a moment, they come as listed. From elsewhere, it is the next in the game. */
  #nextMoment() {
    const [timeline, end] = [this.#timeline, this.#game.moves.length];
    const stops = this.#analysis?.moments.map(({ at }) => at) ?? [];
    const listed = timeline.at === end || stops.includes(timeline.at);
    const later = stops.filter((at) => at > timeline.at);
    timeline.go(listed ? (stops[stops.indexOf(timeline.at) + 1] ?? end) : Math.min(...later, end));
    timeline.unfold();
  }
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
  if (game.rulebook.shows_stock) return showHindsight(game, opening);
  const first = Math.min(at ?? Infinity, game.moves.length);
  const review = new Review(game, first, opening);
  const start = () => review.load(opening.closed);
  const { hints, peeks, undos } = game.assists;
  const clean = !fromElsewhere(game) && !(hints + peeks + undos) && !(await isOver(game));
  if (opening.closed.aborted) return;
  await (clean ? review.ask(start) : start());
}
