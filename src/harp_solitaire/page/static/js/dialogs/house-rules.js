// House rules: changes on top of a named game. The engine says which combinations can be played.

import { api, catalog } from "../api.js";
import { button, el } from "../dom.js";
import {
  forgetRules,
  LONGEST_NAME,
  MOST_NAMED,
  namedRules,
  nameOfRules,
  saveRules,
} from "../game/named-rules.js";
import { openScreen } from "../screens.js";
import { settingsSent } from "../settings.js";
import { ruleInWords } from "../words.js";
import { loading, openDialog, quiet, row, run, section } from "./dialog.js";
import { choice, field, select, toggle } from "./fields.js";

/** @import {CatalogEntry, HouseRules} from "../types.js" */

/** @param {string} name @param {{game: string, rules: HouseRules}} chosen */
async function keep(name, chosen) {
  const others = namedRules().filter((saved) => saved.name !== nameOfRules(chosen));
  if (!Object.keys(chosen.rules).length)
    throw new Error("These are the game’s own rules. Change one, or leave the name empty.");
  if ((await catalog()).some((game) => game.name.toLowerCase() === name.toLowerCase()))
    throw new Error(`A game is already called ${name}. Choose another name.`);
  if (others.some((saved) => saved.name === name))
    throw new Error(`You have other rules called “${name}”. Choose a new name, or remove those.`);
  if (others.length >= MOST_NAMED)
    throw new Error(`You can save ${MOST_NAMED} sets of rules. Remove one first.`);
  saveRules(name, chosen);
  await settingsSent();
}

/** @param {CatalogEntry[]} all */
function savedList(all) {
  const items = namedRules().map(({ name, game, rules = {} }) => {
    const house = Object.entries(rules).map(([rule, value]) => ruleInWords(rule, value));
    const about = [all.find((entry) => entry.game === game)?.name, ...house].join(" · ");
    const remove = () => {
      forgetRules(name);
      openScreen("house-rules", { game, rules });
    };
    return row(
      el("div", { class: "field" }, el("b", {}, name), quiet(about)),
      button("Play", () => openScreen("new-game", { game, rules }), {
        "aria-label": `Play ${name}`,
      }),
      button("Remove", remove, { "aria-label": `Remove ${name}` }),
    );
  });
  return items.length > 0 && section("Your rules", ...items);
}

/** @param {CatalogEntry} base @param {HouseRules} house @param {CatalogEntry[]} all */
function form(base, house, all) {
  const { reserve: _, ...named } = base.rules;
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
    const options = Object.fromEntries([...values, ...extra].map((text) => [text, text]));
    return field(name, select(options, value, setter(key)));
  };
  const draw = el("input", { type: "text", value: String(shown.draw), autocomplete: "off" });
  draw.addEventListener("input", () => setter("draw")(draw.value));
  const names = Object.fromEntries(all.map(({ game, name }) => [game, name]));
  const name = el("input", {
    type: "text",
    maxlength: LONGEST_NAME,
    autocomplete: "off",
    value: nameOfRules({ game: base.game, rules: house }),
    placeholder: "Optional",
  });
  const use = () =>
    run(async () => {
      const record = new Blob([JSON.stringify({ game: base.game, rules, deal: "1" })]);
      const checked = await api("/records/read", record);
      const chosen = { game: base.game, rules: checked.rules };
      if (name.value.trim()) await keep(name.value.trim(), chosen);
      openScreen("new-game", chosen);
    });
  return [
    field(
      "Start from",
      select(names, base.game, (game) => openScreen("house-rules", { game })),
    ),
    row(
      count("Decks", "decks", 1, 4),
      count("Columns", "columns", 4, 16),
      count("Passes", "passes", 1, 9),
    ),
    field("Cards per draw", draw),
    quiet("One number, or one for each pass: 3,2,1."),
    choice(
      "Runs that may move",
      { none: "None", king: "A king's", any: "Any" },
      `${shown.runs}`,
      setter("runs"),
    ),
    choice(
      "A space takes",
      { king: "A king", any: "Any card" },
      `${shown.spaces}`,
      setter("spaces"),
    ),
    toggle(
      "Cards may come back from the foundations",
      `${shown.take_back}` === "true",
      setter("take_back"),
    ),
    field("Save them under a name", name),
    row(button("Use these rules", use, { class: "primary wide" })),
    quiet(
      "House rules travel in deal links and records. Once they have a name, the games that you " +
        "deal under them get statistics of their own.",
    ),
  ];
}

/** @param {{game: string, rules?: HouseRules}} chosen */
export function openHouseRules({ game, rules = {} }) {
  const fields = loading(async () => {
    const all = await catalog();
    const [saved, base] = [savedList(all), all.find((entry) => entry.game === game) ?? all[0]];
    return saved
      ? [saved, section("Other rules", ...form(base, rules, all))]
      : form(base, rules, all);
  });
  openDialog("house-rules", "House rules", fields);
}
