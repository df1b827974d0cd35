// Every screen, by name. Screens open one another by these names, and so need not import each other.

import { openReplay, openShared } from "./advice/replay.js";
import { watch } from "./advice/watch.js";
import { openCalendar } from "./dialogs/calendar.js";
import { openCorrection } from "./dialogs/correction.js";
import { openData } from "./dialogs/data.js";
import { openFeedback } from "./dialogs/feedback.js";
import { openHistory } from "./dialogs/history.js";
import { openKeys } from "./dialogs/keys.js";
import { openMenu } from "./dialogs/menu.js";
import { openNaming } from "./dialogs/naming.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openPicker } from "./dialogs/picker.js";
import { openPuzzles } from "./dialogs/puzzles.js";
import { openResult } from "./dialogs/result.js";
import { openSeen } from "./dialogs/seen.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { openWin } from "./dialogs/win.js";
import { t } from "./messages.js";
import { openPuzzle } from "./puzzles/puzzle.js";
import { openHindsight } from "./review/hindsight.js";
import { openLines } from "./review/lines.js";
import { openRetry } from "./review/retry.js";
import { openReview } from "./review/review.js";
import { closeDialog, leaveView } from "./screens.js";
import { note } from "./table/notices.js";

/** @import {Opener} from "./screens.js" */

/**
 * A screen that a first visit need not download.
 * @param {() => Promise<Opener>} load @param {() => void} close @returns {Opener}
 */
const onDemand =
  (load, close = closeDialog) =>
  async (detail, opening) => {
    const open = await load().catch(() => null);
    if (opening.closed.aborted) return;
    if (open) return open(detail, opening);
    close();
    note(t("dialog.not_loaded"));
  };

export const VIEWS = {
  review: openReview,
  hindsight: openHindsight,
  retry: openRetry,
  lines: openLines,
  replay: openReplay,
  shared: openShared,
  misses: onDemand(async () => (await import("./review/misses.js")).openMisses, leaveView),
  puzzle: openPuzzle,
  drills: onDemand(async () => (await import("./teaching/drills.js")).openDrills, leaveView),
  watch,
};

export const DIALOGS = {
  calendar: openCalendar,
  correct: openCorrection,
  data: openData,
  feedback: openFeedback,
  history: openHistory,
  "house-rules": onDemand(async () => (await import("./dialogs/house-rules.js")).openHouseRules),
  keys: openKeys,
  ladder: onDemand(async () => (await import("./dialogs/ladder.js")).openLadder),
  level: onDemand(async () => (await import("./dialogs/level.js")).openLevel),
  menu: openMenu,
  "my-game": onDemand(async () => (await import("./dialogs/my-game.js")).openMyGame),
  naming: openNaming,
  "new-game": openNewGame,
  picker: openPicker,
  puzzles: openPuzzles,
  "report-card": onDemand(async () => (await import("./dialogs/report-card.js")).openReportCard),
  result: openResult,
  seen: openSeen,
  settings: openSettings,
  share: openShare,
  statistics: openStatistics,
  win: openWin,
};
