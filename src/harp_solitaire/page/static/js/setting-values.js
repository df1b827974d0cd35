// What each setting can be. An import is checked against the same, in carried_settings.py.

export const DEFAULTS = {
  table: "felt",
  back: "harp",
  marked_suits: false,
  text_size: "normal",
  left_hand: false,
  speed: "normal",
  sound: false,
  tap: "send",
  autoplay: false,
  scoring: "none",
  clock: true,
  calm: false,
  outlook: false,
  tutor: false,
  strong_coach: false,
  rung: "top",
  coming_cards: false,
  pick: "winnable",
  tutorial_done: false,
  vegas_since: 0,
};

/** @type {Record<string, string[]>} */
export const CHOICES = {
  table: ["felt", "ocean", "claret", "night", "contrast"],
  back: ["harp", "lattice", "waves", "stars"],
  speed: ["slow", "normal", "fast", "off"],
  tap: ["send", "pick"],
  scoring: ["none", "standard", "vegas"],
  pick: ["gentle", "easy", "medium", "hard", "winnable", "random"],
  text_size: ["normal", "large", "largest"],
  rung: ["2", "3", "4", "6", "10", "top"],
};

/** A host stores whatever it is sent. @param {string} key @param {unknown} value */
export function isUsable(key, value) {
  if (!Object.hasOwn(DEFAULTS, key)) return false;
  if (key in CHOICES) return CHOICES[key].some((choice) => choice === value);
  if (typeof value === "number" && !(Number.isInteger(value) && value >= 0)) return false;
  return typeof value === typeof DEFAULTS[/** @type {keyof typeof DEFAULTS} */ (key)];
}
