// The win screen.

import { openReview } from "../advice/review.js";
import { api } from "../api.js";
import { button, el } from "../dom.js";
import { sameAgain } from "../game/dealing.js";
import { settings } from "../settings.js";
import { scoreInWords } from "../table/status.js";
import { counted, dealName, duration, gameName } from "../words.js";
import { closeDialog, loading, openDialog, quiet, row } from "./dialog.js";
import { dealFromDialog } from "./new-game.js";
import { openShare } from "./share.js";
import { figure } from "./statistics.js";

/** @import {Session} from "../game/session.js" */

/** @param {Session} now */
function figures(now) {
  const score = scoreInWords(now);
  return el(
    "dl",
    { class: "figures" },
    figure("Moves", now.history.moves.length),
    settings.clock && figure("Time", duration(now.clock.elapsed)),
    score && figure("Score", score.replace(/ points?/, "")),
  );
}

/** @param {Session} now */
async function standing({ game }) {
  const { assists } = await api(`/games/${game.id}`);
  const { played, won, streak } = await api(`/statistics?game=${game.game}`);
  const help = Object.entries({ hint: assists.hints, undo: assists.undos, peek: assists.peeks })
    .filter(([, count]) => count)
    .map(([kind, count]) => counted(count, kind));
  const how = help.length ? `With ${help.join(", ")}.` : "A clean win: no hint, undo or peek.";
  const run = streak > 1 ? `, ${streak} in a row` : "";
  return [quiet(how, game.counted && ` You have won ${won} of ${played} in ${game.name}${run}.`)];
}

/** @param {Session} now */
export function openWin(now) {
  const replay = () => {
    closeDialog();
    void openReview();
  };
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
      button("Replay", replay),
      button("Share", openShare),
    ),
  );
}
