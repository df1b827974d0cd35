// What the player calls each setting.

import { settings } from "../settings.js";

export const NAMES = {
  left_hand: "Left hand",
  autoplay: "Autoplay",
  sound: "Sound",
  calm: "Calm mode",
  table: "Table",
  back: "Card backs",
  large_faces: "Large faces",
  marked_suits: "Suits without colour",
  speed: "Animation",
  tap: "Tapping a card",
  scoring: "Scoring",
  strong_coach: "Coach thinks longer",
  tutor: "Tutor",
  clock: "Clock",
  outlook: "Still winnable?",
  pick: "Kind of deal",
};

/** @param {typeof settings} before @returns {string[]} each setting that differs, with its value */
export function changedSince(before) {
  const keys = /** @type {(keyof typeof NAMES)[]} */ (Object.keys(NAMES));
  const spelled = (/** @type {string | boolean} */ value) =>
    typeof value === "string" ? value : value ? "on" : "off";
  return keys
    .filter((key) => settings[key] !== before[key])
    .map((key) => `${NAMES[key]} (${spelled(settings[key])})`);
}
