// How another move compares with the hint, in words.

import { caption, sentences } from "../caption.js";
import { t } from "../messages.js";
import { moveTitle, points } from "../words.js";
import { NOTABLE_GAP, rise } from "./chances.js";

/** @import {Option} from "../types.js" */

/**
 * The strong coach's hint may be another move than the usual coach's, and then has its own noise.
 * @param {Option} option @param {Option} hinted
 * @returns {number} points above the hint, or below it if negative; 0 if within the noise
 */
export function lead(option, hinted) {
  const gap = rise(hinted.chance, option.chance);
  return Math.abs(gap) > points(Math.max(option.noise, hinted.noise)) ? gap : 0;
}

/** What the list says of its own figures. @param {Option[]} listed @param {Option} hinted */
export function aboutTheFigures(listed, hinted) {
  const wide = listed.filter(({ chance }) => Math.abs(rise(hinted.chance, chance)) >= NOTABLE_GAP);
  const rough = wide.some((option) => !lead(option, hinted));
  const hasPoints = listed.some((option) => lead(option, hinted));
  return sentences(
    t(rough ? "hints.rough_estimates" : "hints.estimates"),
    hasPoints && t("hints.a_point"),
  );
}

/** For the list. @param {Option} option @param {Option} hinted */
export function gapInShort(option, hinted) {
  const gap = lead(option, hinted);
  if (!gap) return t("hints.same");
  return t(gap > 0 ? "hints.more" : "hints.less", { count: Math.abs(gap) });
}

/** For a card that the player asks about. @param {Option} option its best @param {Option} hinted */
export function gapInFull(option, hinted) {
  if (option === hinted) return t("hints.best_for_card");
  const [gap, move, { chance }] = [lead(option, hinted), moveTitle(option.move), option];
  if (!gap) return caption("hints.as_good", { move, chance });
  return caption(gap > 0 ? "hints.better" : "hints.worse", {
    move,
    chance,
    hinted: hinted.chance,
    count: Math.abs(gap),
  });
}
