// House rules saved under a name. Each is a setting, as play/named_rules.py reads it.

import { changeSettings, RULES_PREFIX, savedRules } from "../settings.js";

/** @typedef {{game: string, rules?: import("../types.js").HouseRules}} Rules */

export const LONGEST_NAME = 30;
export const MOST_NAMED = 20;

/** The same for the same rules, once the host has checked them. @param {Rules} chosen */
export function spelled({ game, rules = {} }) {
  const house = Object.entries(rules).map(([key, value]) => `${key}=${value ?? "unlimited"}`);
  return [game, ...house.sort()].join(" ");
}

/** @returns {(Rules & {name: string})[]} */
export const namedRules = () =>
  [...savedRules].map(([key, text]) => {
    const [game, ...house] = text.split(" ");
    const rules = Object.fromEntries(house.map((rule) => rule.split("=")));
    return { name: key.slice(RULES_PREFIX.length), game, rules };
  });

/** @param {Rules} chosen */
export const nameOfRules = (chosen) =>
  namedRules().find((saved) => spelled(saved) === spelled(chosen))?.name;

/** Rules have one name, so this takes the place of any other. @param {string} name @param {Rules} chosen */
export function saveRules(name, chosen) {
  const old = nameOfRules(chosen);
  changeSettings({
    ...(old && { [RULES_PREFIX + old]: null }),
    [RULES_PREFIX + name]: spelled(chosen),
  });
}

/** @param {string} name */
export const forgetRules = (name) => changeSettings({ [RULES_PREFIX + name]: null });
