// Why a move is refused, in the engine's own sentences. tests/page/test_rulebook.py holds them equal.

import { t } from "../messages.js";

/** @import {Refusal} from "../game/moves.js" */
/** @import {HouseRules, Rulebook} from "../types.js" */

/**
 * @param {Refusal} refusal @param {Rulebook} book @param {{name: string, rules: HouseRules}} game
 */
export function refusalInWords({ why, card, onto, pile }, book, { name, rules }) {
  const housed = Object.keys(rules).length > 0;
  const [rank] = book.starts_foundation[0];
  switch (why) {
    case "run":
      if (book.leads_run.length)
        return t(housed ? "refusals.king_runs_house" : "refusals.king_runs", { name });
      return t(housed ? "refusals.no_runs_house" : "refusals.no_runs", { name });
    case "not_a_run":
      return t("refusals.not_a_run", { card });
    case "take_back":
      return t(housed ? "refusals.take_back_house" : "refusals.take_back", { name });
    case "run_home":
      return t("refusals.run_home");
    case "space":
      return t("refusals.space");
    case "column":
      return t("refusals.column", { card, onto });
    case "foundation":
      return t("refusals.foundation", { card, onto });
    case "foundation_start":
      return t("refusals.foundation_start", { rank });
    case "foundation_full":
      return t("refusals.foundation_full");
    case "no_foundation":
      return t("refusals.no_foundation", { card, rank });
    case "between_foundations":
      return t("refusals.between_foundations");
    case "covered":
      if (pile === "w") return t("refusals.covered_waste");
      return t("refusals.covered_foundation", { number: pile?.slice(1) });
    case "face_down":
      return t("refusals.face_down");
    case "target":
      if (pile === "w") return t("refusals.onto_waste");
      return t(pile === "r" ? "refusals.onto_reserve" : "refusals.onto_stock");
    case "same_pile":
      return t("refusals.same_pile", { card });
    case "waste_empty":
      return t("refusals.waste_empty");
    case "last_pass":
      return t("refusals.last_pass", { count: book.passes });
  }
}
