// Choosing a rung of the ladder, with how often each wins the game on the table.

import { rungName } from "../advice/ladder.js";
import { catalog } from "../api.js";
import { el, set } from "../dom.js";
import { onScreen } from "../game/state.js";
import { hasHouseRules } from "../game-names.js";
import { hundredths, t } from "../messages.js";
import { CHOICES } from "../setting-values.js";
import { changeSettings, settings } from "../settings.js";
import { loading, openDialog, quiet } from "./dialog.js";
import { choice } from "./fields.js";
import { settingName } from "./setting-names.js";

/** @param {string} rung @param {number | undefined} rate */
function step(rung, rate) {
  const count = Number(rung);
  const sees = count ? t("ladder.sees", { count }) : t("ladder.sees_far");
  const parts = [el("b", {}, rungName(rung)), " ", el("small", {}, sees)];
  if (rate === undefined) return parts;
  const wins = el("span", { class: "wins" }, t("ladder.wins", { rate }));
  wins.style.cssText = `--rate:${hundredths(rate)}%`;
  return [...parts, " ", wins];
}

async function rungs() {
  const game = onScreen()?.game ?? { game: "harp", rules: undefined };
  const entry = (await catalog()).find((each) => each.game === game.game);
  const measured = settings.calm || hasHouseRules(game) ? null : entry?.measured;
  /** @type {Record<string, number | undefined>} */
  const rates = measured?.ladder_deals ? { ...measured.ladder, top: measured.coach_rate } : {};
  const options = Object.fromEntries(CHOICES.rung.map((rung) => [rung, step(rung, rates[rung])]));
  const list = choice(settingName("rung"), options, settings.rung, (rung) =>
    changeSettings({ rung }),
  );
  const source = measured?.ladder_deals
    ? t("ladder.measured", { game: entry?.name ?? "", deals: measured.ladder_deals })
    : t("ladder.not_measured");
  return [set(list, { "data-setting": "rung" }), !settings.calm && quiet(source)];
}

export function openLadder() {
  openDialog("ladder", t("ladder.title"), quiet(t("ladder.about")), loading(rungs));
}
