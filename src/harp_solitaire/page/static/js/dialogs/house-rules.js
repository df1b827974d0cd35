// House rules: changes on top of a named game. The engine says which combinations can be played.

import { api, catalog } from "../api.js";
import { button, el, set } from "../dom.js";
import {
  forgetRules,
  LONGEST_NAME,
  MOST_NAMED,
  namedRules,
  nameOfRules,
  saveRules,
} from "../game/named-rules.js";
import { t } from "../messages.js";
import { savedIfPossible } from "../saving/unsaved.js";
import { ruleInWords } from "../words.js";
import { loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { draft, goOnWith, openDraft } from "./draft.js";
import { choice, field, form, select, toggle } from "./fields.js";

/** @import {CatalogEntry, HouseRules} from "../types.js" */

/** @param {string} name @param {{game: string, rules: HouseRules}} chosen */
async function keep(name, chosen) {
  const others = namedRules().filter((saved) => saved.name !== nameOfRules(chosen));
  if (!Object.keys(chosen.rules).length) throw new Error(t("house_rules.unchanged"));
  if ((await catalog()).some((game) => game.name.toLowerCase() === name.toLowerCase()))
    throw new Error(t("house_rules.name_of_game", { name }));
  if (others.some((saved) => saved.name === name))
    throw new Error(t("house_rules.name_taken", { name }));
  if (others.length >= MOST_NAMED) throw new Error(t("house_rules.full", { count: MOST_NAMED }));
  saveRules(name, chosen);
  await savedIfPossible();
}

/** @param {CatalogEntry[]} all */
function savedList(all) {
  const items = namedRules().map(({ name, game, rules = {} }) => {
    const house = Object.entries(rules).map(([rule, value]) => ruleInWords(rule, value));
    const about = [all.find((entry) => entry.game === game)?.name, ...house].join(" · ");
    const remove = () => {
      forgetRules(name);
      goOnWith("house-rules", { game, rules });
    };
    return row(
      el("div", { class: "field" }, el("b", {}, name), quiet(about)),
      button(t("house_rules.play"), () => goOnWith("new-game", { game, rules }), {
        "aria-label": t("house_rules.play_named", { name }),
      }),
      button(t("house_rules.remove"), remove, {
        "aria-label": t("house_rules.remove_named", { name }),
      }),
    );
  });
  return items.length > 0 && section(t("house_rules.your_rules"), ...items);
}

/** @param {CatalogEntry} base @param {HouseRules} house @param {CatalogEntry[]} all */
function otherRules(base, house, all) {
  const { reserve, ...named } = base.rules;
  /** @type {HouseRules} Only what the player touches, so that the rest follows the named game. */
  const rules = { ...house };
  /** Fewer passes never reach the named game's later draws. */
  const usualDraw = () => `${named.draw.slice(0, Number(rules.passes) || undefined)}`;
  if (`${rules.draw}` === usualDraw()) delete rules.draw;
  const shown = { ...named, ...house };
  const setter = (/** @type {string} */ key) => (/** @type {string | boolean} */ value) => {
    rules[key] = value;
    if (!("draw" in rules)) draw.value = usualDraw();
  };
  /** @param {string} name @param {"decks" | "columns" | "passes"} key @param {number} from @param {number} to */
  const count = (name, key, from, to) => {
    const value = String(shown[key] ?? "unlimited");
    const values = [...Array(to - from + 1).keys()].map((i) => `${i + from}`);
    const extra = key === "passes" ? ["unlimited", value] : [];
    const named = (/** @type {string} */ each) =>
      each === "unlimited" ? t("house_rules.unlimited") : each;
    const options = Object.fromEntries([...values, ...extra].map((each) => [each, named(each)]));
    return set(field(name, select(options, value, setter(key))), { "data-rule": key });
  };
  const draw = el("input", { type: "text", value: String(shown.draw), autocomplete: "off" });
  draw.addEventListener("input", () => setter("draw")(draw.value));
  const names = Object.fromEntries(all.map(({ game, name }) => [game, name]));
  const name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    value: nameOfRules({ game: base.game, rules: house }),
    placeholder: t("house_rules.optional"),
  });
  const use = () =>
    run(async (signal) => {
      const record = new Blob([JSON.stringify({ game: base.game, rules, deal: "1" })]);
      const checked = await api("/records/read", record);
      const chosen = { game: base.game, rules: checked.rules };
      if (name.value.trim()) await keep(name.value.trim(), chosen);
      if (!signal.aborted) goOnWith("new-game", chosen);
    });
  return form(
    use,
    {},
    field(
      t("house_rules.start_from"),
      select(names, base.game, (game) => goOnWith("house-rules", { game })),
    ),
    row(
      count(t("house_rules.decks"), "decks", 1, 4),
      count(t("house_rules.columns"), "columns", 4, 16),
      count(t("house_rules.passes"), "passes", 1, 9),
    ),
    field(t("house_rules.cards_per_draw"), draw),
    quiet(t("house_rules.draw_help")),
    choice(
      t("house_rules.runs_that_may_move"),
      {
        none: t("house_rules.runs_none"),
        king: t("house_rules.runs_king"),
        any: t("house_rules.runs_any"),
      },
      `${shown.runs}`,
      setter("runs"),
    ),
    choice(
      t("house_rules.a_space_takes"),
      { king: t("house_rules.spaces_king"), any: t("house_rules.spaces_any") },
      `${shown.spaces}`,
      setter("spaces"),
    ),
    !reserve &&
      choice(
        t("house_rules.face_up"),
        {
          top: t("house_rules.face_up_top"),
          columns: t("house_rules.face_up_columns"),
          all: t("house_rules.face_up_all"),
        },
        `${shown.face_up}`,
        setter("face_up"),
      ),
    !reserve &&
      choice(
        t("house_rules.shape"),
        { rising: t("house_rules.shape_rising"), falling: t("house_rules.shape_falling") },
        `${shown.shape}`,
        setter("shape"),
      ),
    toggle(t("house_rules.take_back"), `${shown.take_back}` === "true", setter("take_back")),
    field(t("house_rules.save_as"), name),
    row(el("button", { class: "primary wide" }, t("house_rules.use_these_rules"))),
    quiet(t("house_rules.about")),
  );
}

/** @param {unknown} _ @param {import("../screens.js").Opening} opening */
export function openHouseRules(_, opening) {
  openDraft(opening);
  const { game, rules } = draft;
  const fields = loading(async () => {
    const all = await catalog();
    const [saved, base] = [savedList(all), all.find((entry) => entry.game === game) ?? all[0]];
    return saved
      ? [saved, section(t("house_rules.other_rules"), otherRules(base, rules, all))]
      : [otherRules(base, rules, all)];
  });
  openDialog("house-rules", t("house_rules.house_rules"), fields);
}
