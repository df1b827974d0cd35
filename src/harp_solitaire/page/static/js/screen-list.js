// Every screen, by name. Screens open one another by these names, and so need not import each other.
// The table is set without this module, which is half of the page's code.

import { openReplay, openShared } from "./advice/replay.js";
import { watch } from "./advice/watch.js";
import { openCalendar } from "./dialogs/calendar.js";
import { openCorrection } from "./dialogs/correction.js";
import { openData } from "./dialogs/data.js";
import { openFeedback } from "./dialogs/feedback.js";
import { openHelp } from "./dialogs/help.js";
import { openHistory } from "./dialogs/history.js";
import { openHouseRules } from "./dialogs/house-rules.js";
import { openKeys } from "./dialogs/keys.js";
import { openLadder } from "./dialogs/ladder.js";
import { openLevel } from "./dialogs/level.js";
import { openMenu } from "./dialogs/menu.js";
import { openMyGame } from "./dialogs/my-game.js";
import { openNaming } from "./dialogs/naming.js";
import { openNewGame } from "./dialogs/new-game.js";
import { openPicker } from "./dialogs/picker.js";
import { openPuzzles } from "./dialogs/puzzles.js";
import { openReportCard } from "./dialogs/report-card.js";
import { openResult } from "./dialogs/result.js";
import { openSeen } from "./dialogs/seen.js";
import { openSettings } from "./dialogs/settings.js";
import { openShare } from "./dialogs/share.js";
import { openStatistics } from "./dialogs/statistics.js";
import { openWin } from "./dialogs/win.js";
import { openPuzzle } from "./puzzles/puzzle.js";
import { openHindsight } from "./review/hindsight.js";
import { openLines } from "./review/lines.js";
import { openMisses } from "./review/misses.js";
import { openRetry } from "./review/retry.js";
import { openReview } from "./review/review.js";
import { openDrills } from "./teaching/drills.js";

/** @satisfies {Record<import("./screens.js").View, import("./screens.js").Opener>} */
export const VIEWS = {
  review: openReview,
  hindsight: openHindsight,
  retry: openRetry,
  lines: openLines,
  replay: openReplay,
  shared: openShared,
  misses: openMisses,
  puzzle: openPuzzle,
  drills: openDrills,
  watch,
};

export const DIALOGS = {
  calendar: openCalendar,
  correct: openCorrection,
  data: openData,
  feedback: openFeedback,
  help: openHelp,
  history: openHistory,
  "house-rules": openHouseRules,
  keys: openKeys,
  ladder: openLadder,
  level: openLevel,
  menu: openMenu,
  "my-game": openMyGame,
  naming: openNaming,
  "new-game": openNewGame,
  picker: openPicker,
  puzzles: openPuzzles,
  "report-card": openReportCard,
  result: openResult,
  seen: openSeen,
  settings: openSettings,
  share: openShare,
  statistics: openStatistics,
  win: openWin,
};
