// The win screen.

import { api } from "../api.js";
import { sentences } from "../caption.js";
import { isCompared } from "../daily/friends.js";
import { button, el, fill } from "../dom.js";
import { balanceCounted, balanceWith } from "../game/balance.js";
import { sameAgain } from "../game/dealing.js";
import { nameOfRules } from "../game/named-rules.js";
import { saved, winKept } from "../game/session.js";
import { allSaved, live } from "../game/state.js";
import { dealName, gameKind, gameName } from "../game-names.js";
import { formats, t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { changeSettings, settings } from "../settings.js";
import { scoreOf } from "../table/status.js";
import { duration } from "../words.js";
import { dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row, tell } from "./dialog.js";
import { comparison, streakLine } from "./result.js";
import { figure, queryFor } from "./statistics.js";

/** @import {Session} from "../game/session.js" */

/** The open dialog's game, and how to show its score anew. @type {{now: Session, draw: () => void} | null} */
let shown = null;

/** @param {Session} now @returns neither figure until the host has scored the last move */
function scores(now) {
  const known = now.outbox.waited === "none";
  return { score: known ? scoreOf(now) : null, balance: known ? balanceWith(now) : null };
}

/** @param {Session} now */
function figures(now) {
  const { score, balance } = scores(now);
  return [
    figure(t("win.moves"), now.history.moves.length),
    settings.clock && figure(t("win.time"), duration(now.clock.elapsed)),
    score && figure(t("win.score"), score.figure),
    balance !== null && figure(t("win.total"), formats().dollars(balance)),
  ];
}

/** @param {Session} now */
function dailyHeading(now) {
  const { game } = now;
  const { score, balance } = scores(now);
  const total = balance !== null && t("win.running_total", { balance });
  const parts = [gameName(game), dealName(game), gameKind(game), score?.words, total];
  return [parts.filter(Boolean).join(" · ")];
}

/**
 * A part that is drawn again when the score comes.
 * @param {HTMLElement} part @param {Session} now
 * @param {(now: Session) => import("../dom.js").Child[]} content
 */
function scored(part, now, content) {
  shown = { now, draw: () => fill(part, ...content(now)) };
  shown.draw();
  return part;
}

/** @param {Session} now */
async function standing({ game }) {
  if (game.origin === "record") return [quiet(t("win.record_left_out"))];
  if (game.origin === "table") return [quiet(t("win.coached_left_out"))];
  await allSaved();
  /** @type {import("../types.js").SavedGame} */
  const { assists, clean, second_try } = await api(`/games/${game.id}`);
  const { played, won, streak } = await api(`/statistics?${queryFor(game)}`);
  const help = /** @type {const} */ (["hints", "undos", "peeks"])
    .filter((kind) => assists[kind])
    .map((kind) => t(`win.took_${kind}`, { count: assists[kind] }));
  const how = clean
    ? [t("win.clean")]
    : [second_try && t("win.second_try"), help.length > 0 && t("win.with_help", { help })];
  const housed = Object.keys(game.rules).length > 0 && !nameOfRules(game);
  const total =
    !housed &&
    t(streak > 1 ? "win.standing_streak" : "win.standing", {
      won,
      played,
      streak,
      game: gameName(game),
    });
  return [quiet(sentences(...how, total))];
}

/** A player on gentle deals is offered ordinary ones at each of these wins. */
const MOVING_ON = [2, 3, 5, 10];

/** @param {Session} now */
async function ordinaryDeals({ game }) {
  await allSaved();
  const { won } = await api(`/statistics?${queryFor(game)}`);
  if (!MOVING_ON.includes(won)) return [];
  const moveOn = () => {
    changeSettings({ pick: "winnable" });
    return dealFromDialog(sameAgain());
  };
  return [
    el("p", {}, t("welcome.ready")),
    row(button(t("welcome.ordinary"), moveOn, { class: "wide" })),
  ];
}

/** @param {Session} now */
function openDailyWin(now) {
  const { game } = now;
  const { id } = game;
  openDialog(
    "win",
    t("win.title"),
    scored(el("p"), now, dailyHeading),
    comparison(game),
    streakLine(game),
    row(
      button(t("buttons.share"), () => openScreen("result", { id }), {
        class: "primary wide",
        autofocus: true,
      }),
      button(t("buttons.review"), () => openScreen("review", { id })),
      button(t("buttons.new_deal"), () => openScreen("new-game")),
    ),
  );
}

function showWin() {
  const now = live();
  if (now?.state !== "won") return closeDialog();
  if (isCompared(now.game)) return openDailyWin(now);
  const numbers = scored(el("dl", { class: "figures" }), now, figures);
  openDialog(
    "win",
    t("win.title"),
    el("p", {}, `${gameName(now.game)} · ${dealName(now.game)}`),
    !settings.calm && numbers,
    !settings.calm && loading(() => standing(now)),
    row(
      button(t("buttons.new_deal"), () => dealFromDialog(sameAgain()), {
        class: "primary wide",
        autofocus: true,
      }),
      button(t("buttons.review"), () => openScreen("review", { id: now.game.id })),
      button(t("buttons.share"), () => openScreen("share")),
    ),
    settings.pick === "gentle" && loading(() => ordinaryDeals(now), el("div")),
    lossWarning(),
  );
}

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openWin(_, { closed }) {
  closed.addEventListener("abort", () => {
    shown = null;
  });
  showWin();
}

// The table may have taken the host's game, which need not be won.
saved.on((now) => (shown && now !== shown.now ? showWin() : shown?.draw()));
balanceCounted.on(() => shown?.draw());
winKept.on(() => shown && tell(t("rescue.win_kept")));
