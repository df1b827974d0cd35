// House rules: changes on top of a named game. The engine says which combinations can be played.

import { api, catalog } from "../api.js";
import { button, el } from "../dom.js";
import { openScreen } from "../screens.js";
import { loading, openDialog, quiet, row, run } from "./dialog.js";
import { choice, field, select, toggle } from "./fields.js";

/** @import {CatalogEntry, HouseRules} from "../types.js" */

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
  const use = () =>
    run(async () => {
      const record = new Blob([JSON.stringify({ game: base.game, rules, deal: "1" })]);
      const checked = await api("/records/read", record);
      openScreen("new-game", { game: base.game, rules: checked.rules });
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
      Boolean(shown.take_back),
      setter("take_back"),
    ),
    row(button("Use these rules", use, { class: "primary wide" })),
    quiet("House rules travel in deal links and records. These games are left out of statistics."),
  ];
}

/** @param {{game: string, rules?: HouseRules}} chosen */
export function openHouseRules({ game, rules = {} }) {
  const fields = loading(async () => {
    const all = await catalog();
    return form(all.find((entry) => entry.game === game) ?? all[0], rules, all);
  });
  openDialog("house-rules", "House rules", fields);
}
