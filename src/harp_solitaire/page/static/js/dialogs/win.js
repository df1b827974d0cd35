// The win screen.

import { api } from "../api.js";
import { isCompared } from "../daily/friends.js";
import { button, el } from "../dom.js";
import { balanceWith } from "../game/balance.js";
import { sameAgain } from "../game/dealing.js";
import { nameOfRules } from "../game/named-rules.js";
import { allSaved, live } from "../game/state.js";
import { closeDialog, openScreen } from "../screens.js";
import { settings } from "../settings.js";
import { scoreInWords } from "../table/status.js";
import { counted, dealName, dollars, duration, gameKind, gameName } from "../words.js";
import { dealFromDialog, lossWarning } from "./deal.js";
import { loading, openDialog, quiet, row } from "./dialog.js";
import { comparison, streakLine } from "./result.js";
import { figure, queryFor } from "./statistics.js";

/** @import {Session} from "../game/session.js" */

/** @param {Session} now */
function figures(now) {
  const [score, balance] = [scoreInWords(now), balanceWith(now)];
  return el(
    "dl",
    { class: "figures" },
    figure("Moves", now.history.moves.length),
    settings.clock && figure("Time", duration(now.clock.elapsed)),
    score && figure("Score", score.replace(/ points?/, "")),
    balance !== null && figure("Total", dollars(balance)),
  );
}

/** @param {Session} now */
async function standing({ game }) {
  if (game.origin === "record") return [quiet("An opened record is left out of your statistics.")];
  if (game.origin === "table") return [quiet("A coached game is left out of your statistics.")];
  await allSaved();
  /** @type {import("../types.js").SavedGame} */
  const { assists, clean, second_try } = await api(`/games/${game.id}`);
  const { played, won, streak } = await api(`/statistics?${queryFor(game)}`);
  const help = Object.entries({ hint: assists.hints, undo: assists.undos, peek: assists.peeks })
    .filter(([, count]) => count)
    .map(([kind, count]) => counted(count, kind));
  const how = clean
    ? ["A clean win: no hint, undo or peek."]
    : [second_try && "A second try at this deal.", help.length > 0 && `With ${help.join(", ")}.`];
  const run = streak > 1 ? `, ${streak} in a row` : "";
  const housed = Object.keys(game.rules).length > 0 && !nameOfRules(game);
  const total = !housed && `You have won ${won} of ${played} in ${gameName(game)}${run}.`;
  return [quiet([...how, total].filter(Boolean).join(" "))];
}

/** @param {Session} now */
function openDailyWin(now) {
  const { game } = now;
  const { id } = game;
  const balance = balanceWith(now);
  const notes = [
    gameKind(game),
    scoreInWords(now),
    balance !== null && `total ${dollars(balance)}`,
  ];
  openDialog(
    "win",
    "You won!",
    el("p", {}, [gameName(game), dealName(game), ...notes].filter(Boolean).join(" · ")),
    comparison(game),
    streakLine(game),
    row(
      button("Share", () => openScreen("result", { id }), {
        class: "primary wide",
        autofocus: true,
      }),
      button("Review", () => openScreen("review", { id })),
      button("New deal", () => openScreen("new-game")),
    ),
  );
}

export function openWin() {
  const now = live();
  if (now?.state !== "won") return closeDialog();
  if (isCompared(now.game)) return openDailyWin(now);
  openDialog(
    "win",
    "You won!",
    el("p", {}, `${gameName(now.game)} · ${dealName(now.game)}`),
    !settings.calm && figures(now),
    !settings.calm && loading(() => standing(now)),
    row(
      button("New deal", () => dealFromDialog(sameAgain()), {
        class: "primary wide",
        autofocus: true,
      }),
      button("Review", () => openScreen("review", { id: now.game.id })),
      button("Share", () => openScreen("share")),
    ),
    lossWarning(),
  );
}
