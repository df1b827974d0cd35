// The player's level beside the ladder, and their report card over many games.

import { rungName } from "../advice/ladder.js";
import { catalog } from "../api.js";
import { sentences } from "../caption.js";
import { button, el } from "../dom.js";
import { onScreen } from "../game/state.js";
import { hundredths, t } from "../messages.js";
import { openScreen } from "../screens.js";
import { CHOICES } from "../setting-values.js";
import { changeSettings, settings } from "../settings.js";
import { DRILLED, gameToTeach } from "../teaching/habits.js";
import { fetchLevel, isOnlyARange, levelInWords, nextRung } from "../teaching/level.js";
import { loading, openDialog, quiet, row, section, tell } from "./dialog.js";
import { drillButton, habitList } from "./habit-list.js";
import { progressTabs } from "./progress-tabs.js";

/** @import {CatalogEntry, Drilled, Level} from "../types.js" */

/** With fewer games than this, the range is too wide to say much. */
const FEW_GAMES = 10;

/** The figure's words say all that this shows. @param {Level} level @param {Record<string, number>} rates */
function scale(level, rates) {
  const [low, high] = level.interval ?? [0, 0];
  const range = el("i", { class: "range" });
  range.style.cssText = `left:${100 * low}%;width:${100 * (high - low)}%`;
  const you = el("b", { class: "you" });
  you.style.left = `${hundredths(level.level ?? 0)}%`;
  const rungs = Object.entries(rates).map(([rung, rate]) => {
    const mark = el("span", { class: "rung" }, el("small", {}, rungName(rung)));
    mark.style.left = `${100 * rate}%`;
    return mark;
  });
  const marks = [range, ...rungs, !isOnlyARange(level) && you];
  return el("div", { class: "scale", "aria-hidden": "true" }, ...marks);
}

/** @param {Level} level @param {CatalogEntry} entry */
function figures(level, { name, measured }) {
  const { games: count, won, rung } = level;
  const [low, high] = level.interval ?? [0, 0];
  /** @type {Record<string, number>} */
  const rates = { ...measured?.ladder, top: measured?.coach_rate ?? 0 };
  const next = nextRung(level);
  const reached =
    rung && !isOnlyARange(level)
      ? t("level.matches", { name: rungName(`${rung}`), rate: rates[rung] })
      : null;
  const toReach = Number(next)
    ? t("level.next_rung", { name: rungName(next), ahead: next, rate: rates[next] })
    : t("level.top_rung", { rate: rates[next] });
  return [
    el(
      "p",
      { class: "level" },
      el("b", {}, levelInWords(level)),
      " ",
      el("span", {}, t("level.meaning", { game: name })),
    ),
    scale(level, Object.fromEntries(CHOICES.rung.map((each) => [each, rates[each]]))),
    quiet(
      sentences(
        t("level.range", { low, high, count, won }),
        count < FEW_GAMES && t("level.few_games"),
      ),
    ),
    el("p", {}, sentences(reached, toReach)),
  ];
}

/** @param {string} rung */
function hintsFrom(rung) {
  const name = rungName(rung);
  const choose = () => {
    changeSettings({ rung });
    tell(t("level.hints_chosen", { name }));
  };
  return settings.rung !== rung && row(button(t("level.take_hints", { name }), choose));
}

/** @param {Drilled} drilled */
function effectOfDrills(drilled) {
  const { before, since, games_since: count } = drilled;
  if (since === null) return t("level.play_to_see");
  if (!settings.calm) return t("level.since_drills", { before, since, count });
  return before > 0 && t(since < before ? "level.fewer_misses" : "level.as_many_misses");
}

/** @param {string} game @param {AbortSignal} closed */
async function contents(game, closed) {
  const level = await fetchLevel(game, closed, ({ games, pending }) =>
    tell(t("level.measuring", { number: games + 1, games: games + pending })),
  );
  const entry = (await catalog()).find((each) => each.game === game);
  if (closed.aborted || !entry) return [];
  tell("");
  if (!level.games) {
    return [
      el("p", {}, t("level.no_games", { game: entry.name })),
      row(
        button(t("drills.try"), () => openScreen("drills", { habit: DRILLED[0], game }), {
          class: "primary",
        }),
      ),
      quiet(t("level.about")),
    ];
  }
  const list = habitList(level.habits, level.work_on, ({ habit, drilled }, chosen) => ({
    remark: drilled && el("p", { class: "drilled" }, effectOfDrills(drilled)),
    buttons: [drillButton(habit, game, chosen)],
  }));
  return [
    ...(settings.calm ? [] : [...figures(level, entry), hintsFrom(nextRung(level))]),
    section(
      t("level.report_card", { count: level.games }),
      !level.work_on && el("p", {}, t("level.nothing_to_work_on")),
      list,
    ),
    quiet(t("habits.about")),
    quiet(t(settings.calm ? "level.calm" : "level.about")),
  ];
}

/** @param {{game?: string} | undefined} detail @param {import("../screens.js").Opening} opening */
export function openLevel(detail, { closed }) {
  const game = detail?.game ?? gameToTeach(onScreen()?.game);
  openDialog(
    "level",
    t("menu.progress"),
    progressTabs("level"),
    loading(() => contents(game, closed)),
  );
}
