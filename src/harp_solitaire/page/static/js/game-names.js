// What a game, its deal and its house rules are called.

import { nameOfRules } from "./game/named-rules.js";
import { fromHost, isKind, t } from "./messages.js";

/** @param {{deal: string | null, pick?: string | null, date?: string | null, origin?: string, puzzle?: {name: string}}} game */
export function dealName({ deal, pick, date, origin, puzzle }) {
  if (puzzle) return puzzle.name;
  if (!deal) return t(origin === "table" ? "games.own_cards" : "games.custom_position");
  if (date) return t("games.daily_deal", { date });
  const picked = `games.deal_${pick}`;
  return t(isKind(picked) ? picked : "games.deal", { deal });
}

/** @param {{rules?: import("./types.js").HouseRules}} game */
export const hasHouseRules = ({ rules }) => Object.keys(rules ?? {}).length > 0;

/** Without luck a chance is proven, so it needs no measuring. @param {import("./types.js").Replay} game */
export const isRough = (game) => hasHouseRules(game) && !game.rulebook.shows_stock;

/** By its id, so that it follows a change of language. @param {{game: string}} game @returns {string} */
export const nameOf = ({ game }) => fromHost({ kind: `games.${game.replaceAll("-", "_")}` });

/** @param {{game: string, rules?: import("./types.js").HouseRules}} game */
export const gameName = (game) =>
  hasHouseRules(game)
    ? (nameOfRules(game) ?? t("games.with_house_rules", { game: nameOf(game) }))
    : nameOf(game);

/** @param {Parameters<typeof gameName>[0] & Parameters<typeof dealName>[0]} game */
export const fullName = (game) => `${gameName(game)} · ${dealName(game)}`;

/** @param {{origin?: string, second_try?: boolean}} game @returns {string} what sets it apart, if anything */
export function gameKind({ origin, second_try }) {
  if (origin === "record") return t("games.opened_record");
  if (origin === "table") return t("games.coached_game");
  if (origin === "practice") return t("games.practice");
  return second_try ? t("games.second_try") : "";
}

/** Whether the game was played somewhere else, and so is in no statistics. @param {{origin?: string}} game */
export const fromElsewhere = ({ origin }) => origin === "record" || origin === "table";
