// The kinds of message, read from the English catalogues so that tsc refuses any other.

interface Catalogues {
  buttons: typeof import("./en/buttons.json");
  calendar: typeof import("./en/calendar.json");
  cards: typeof import("./en/cards.json");
  correction: typeof import("./en/correction.json");
  data: typeof import("./en/data.json");
  describe: typeof import("./en/describe.json");
  dialog: typeof import("./en/dialog.json");
  drills: typeof import("./en/drills.json");
  endings: typeof import("./en/endings.json");
  feedback: typeof import("./en/feedback.json");
  figures: typeof import("./en/figures.json");
  games: typeof import("./en/games.json");
  habits: typeof import("./en/habits.json");
  hand: typeof import("./en/hand.json");
  help: typeof import("./en/help.json");
  hindsight: typeof import("./en/hindsight.json");
  hints: typeof import("./en/hints.json");
  history: typeof import("./en/history.json");
  house_rules: typeof import("./en/house_rules.json");
  keypad: typeof import("./en/keypad.json");
  keys: typeof import("./en/keys.json");
  ladder: typeof import("./en/ladder.json");
  language: typeof import("./en/language.json");
  level: typeof import("./en/level.json");
  menu: typeof import("./en/menu.json");
  moves: typeof import("./en/moves.json");
  my_game: typeof import("./en/my_game.json");
  naming: typeof import("./en/naming.json");
  new_game: typeof import("./en/new_game.json");
  outlook: typeof import("./en/outlook.json");
  page: typeof import("./en/page.json");
  picker: typeof import("./en/picker.json");
  progress: typeof import("./en/progress.json");
  puzzle: typeof import("./en/puzzle.json");
  puzzles: typeof import("./en/puzzles.json");
  reading: typeof import("./en/reading.json");
  refusals: typeof import("./en/refusals.json");
  rescue: typeof import("./en/rescue.json");
  result: typeof import("./en/result.json");
  retry: typeof import("./en/retry.json");
  review: typeof import("./en/review.json");
  saving: typeof import("./en/saving.json");
  seen: typeof import("./en/seen.json");
  settings: typeof import("./en/settings.json");
  share: typeof import("./en/share.json");
  site: typeof import("./en/site.json");
  stake: typeof import("./en/stake.json");
  start: typeof import("./en/start.json");
  statistics: typeof import("./en/statistics.json");
  table: typeof import("./en/table.json");
  timeline: typeof import("./en/timeline.json");
  tutor: typeof import("./en/tutor.json");
  tutorial: typeof import("./en/tutorial.json");
  watch: typeof import("./en/watch.json");
  welcome: typeof import("./en/welcome.json");
  win: typeof import("./en/win.json");
}

type WithoutPlural<Key> = Key extends `${infer Stem}_${"zero" | "one" | "other"}` ? Stem : Key;

export type Kind = {
  [Subject in keyof Catalogues]: `${Subject}.${WithoutPlural<keyof Catalogues[Subject] & string>}`;
}[keyof Catalogues];
