// How a daily deal went, beside the coach and any friend who has sent theirs.

import { ahead, rungName } from "../advice/ladder.js";
import { untilAnswered } from "../advice/persisting.js";
import { api, messageOf } from "../api.js";
import { sentences } from "../caption.js";
import { friendsAt, keepOwn } from "../daily/friends.js";
import { fetchMonth } from "../daily/month.js";
import { PACK, shareText } from "../daily/result-text.js";
import { button, el, fill } from "../dom.js";
import { fetchSaved } from "../game/records.js";
import { allSaved } from "../game/state.js";
import { dealName, gameName } from "../game-names.js";
import { t } from "../messages.js";
import { openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { duration } from "../words.js";
import { loading, openDialog, quiet, row, run, tell } from "./dialog.js";
import { copy, field } from "./fields.js";
import { localWarning } from "./share.js";

/** @import {Result} from "../daily/result-text.js" */
/** @import {SavedGame} from "../types.js" */

/** @param {Result} result */
const outcome = ({ home, clean }) =>
  home < PACK ? t("result.not_won") : clean ? t("result.clean_win") : t("result.won");

/** @typedef {(result: Result) => string | number | null | undefined} Reader */

/** @returns {[name: string, read: Reader][]} the figures that the player's settings allow */
function figures() {
  if (settings.calm) return [];
  /** @type {[string, Reader]} */
  const time = [
    t("result.time"),
    ({ seconds }) => (seconds === undefined ? null : duration(1000 * seconds)),
  ];
  return [
    [t("result.cards_home"), ({ home }) => home],
    [t("result.passes"), ({ passes }) => passes],
    [t("result.moves"), ({ moves }) => moves],
    ...(settings.clock ? [time] : []),
    [t("result.accuracy"), ({ accuracy }) => accuracy],
  ];
}

const awaited = () =>
  el("span", { class: "awaited", role: "img", "aria-label": t("result.being_reviewed") }, "…");

/** @param {[name: string, results: Result[]][]} groups @param {boolean} reviewing */
function sideBySide(groups, reviewing) {
  const players = groups.flatMap(([, results]) => results);
  const line = (/** @type {string} */ name, /** @type {Reader} */ read) => {
    const cell = (/** @type {Result} */ result, /** @type {number} */ i) =>
      el("td", {}, read(result)?.toString() ?? (!i && reviewing ? awaited() : "–"));
    return el("tr", {}, el("th", { scope: "row" }, name), ...players.map(cell));
  };

  const names = groups.map(
    ([name, { length }]) => length > 0 && el("th", { scope: "col", colspan: length }, name),
  );
  return el(
    "table",
    { class: "results" },
    el("thead", {}, el("tr", {}, el("td"), ...names)),
    el(
      "tbody",
      {},
      line(t("result.title"), outcome),
      ...figures().map(([name, read]) => line(name, read)),
    ),
  );
}

/**
 * The table of results. It gains the accuracy once a review has measured it.
 * @param {SavedGame} game @param {(own: Result) => void} [known] called each time the table is drawn
 */
export function comparison(game, known = () => {}) {
  const path = `/games/${game.id}/result`;
  const rung = ahead() ? `ahead=${ahead()}` : "";
  return loading(async () => {
    await allSaved();
    /** @type {{own: Result, coach: Result}} */
    const { own, coach } = await api(rung ? `${path}?${rung}` : path);
    const friends = friendsAt(game);
    /** Friends have no names, so they share one heading. @type {[string, Result[]][]} */
    const groups = [
      [t("result.you"), [own]],
      [t("result.friends", { count: friends.length }), friends],
      [rungName(), [coach]],
    ];
    const holder = el("div");
    const draw = (/** @type {boolean} */ reviewing) => {
      fill(holder, sideBySide(groups, reviewing));
      known(own);
    };
    /** @param {AbortSignal} signal */
    const review = async (signal) => {
      const wanted = () => holder.isConnected && !signal.aborted;
      let failed = false;
      const ask = () =>
        api(`${path}?review=true${rung && `&${rung}`}`, undefined, { signal }).catch((error) => {
          failed = true;
          if (wanted()) tell(messageOf(error), true);
          throw error;
        });
      const answer = await untilAnswered(ask, wanted);
      if (answer && failed) tell("");
      own.accuracy = answer ? answer.own.accuracy : null;
      if (wanted()) draw(false);
    };
    const unmeasured = own.accuracy === null && own.moves > 0 && !settings.calm;
    draw(unmeasured);
    // The review starts a moment later, once the table has been put in its dialog.
    if (unmeasured) setTimeout(run, 0, review);
    return [holder, !settings.calm && quiet(t("result.accuracy_about"))];
  });
}

/** @param {SavedGame} game */
export function streakLine({ date }) {
  const line = async () => {
    const { streak, done, goal } = await fetchMonth(date ?? "");
    const running = streak > 1 && t("result.streak", { count: streak });
    const month = t(done < goal ? "result.goal_open" : "result.goal_met", { done, goal });
    return [done > 0 && quiet(sentences(running, month))];
  };
  return date && !settings.calm && loading(line, el("div"));
}

/** @param {SavedGame} game */
function contents(game) {
  const text = el("textarea", { readonly: true, rows: innerWidth < 360 ? 7 : 5 });
  const send = () => navigator.share({ text: text.value }).catch(() => {});
  const sharing = el(
    "div",
    { class: "sharing", hidden: true },
    field(t("result.to_share"), text),
    row(
      "share" in navigator && button(t("result.share_with"), send, { class: "primary" }),
      button(t("buttons.copy"), () => copy(text), {
        class: "share" in navigator ? null : "primary",
      }),
      button(t("buttons.review"), () => openScreen("review", { id: game.id })),
    ),
    localWarning() || quiet(t("result.link_about")),
  );
  const known = (/** @type {Result} */ own) => {
    text.value = shareText(game, own);
    sharing.hidden = false;
    keepOwn(game, own);
  };
  return [
    el("p", {}, `${gameName(game)} · ${dealName(game)}`),
    comparison(game, known),
    streakLine(game),
    sharing,
  ];
}

/** @param {{id: string}} detail */
export function openResult({ id }) {
  openDialog(
    "result",
    t("result.title"),
    loading(async () => contents(await fetchSaved(id))),
  );
}
