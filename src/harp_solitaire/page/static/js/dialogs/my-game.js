// Coach my game: entering the face-up cards of a game that is being played somewhere else.

import { catalog } from "../api.js";
import { button, el, fill, set } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { onScreen } from "../game/state.js";
import { closeDialog, openScreen } from "../screens.js";
import { note } from "../table/notices.js";
import { counted, label, spoken } from "../words.js";
import { loading, openDialog, quiet, row, run, tell } from "./dialog.js";
import { field, select, toggle } from "./fields.js";
import { keypad } from "./keypad.js";
import { TableEntry } from "./table-entry.js";

/** @import {Opening} from "../screens.js" */
/** @import {EnteredPile} from "./table-entry.js" */

const USUAL_MOST_PASSES = 9;
const SEEN_STOCK =
  "After the first pass the coach needs the stock’s cards too. If you can’t look, choose pass 1 " +
  "of house rules that have only the passes left.";

/** Kept while the page is open, so that closing the dialog loses nothing. @type {TableEntry | null} */
let draft = null;

/** @param {EnteredPile} pile @param {boolean} chosen @param {() => void} choose */
function pileButton({ title, line, cards, down }, chosen, choose) {
  const faces = cards.map((card) => el("b", { "data-suit": card[1] }, label(card)));
  const held = [cards.map(spoken).join(", ") || "no card yet", down && `${down} face down`];
  const back = Boolean(down) && el("i", { class: "back" }, el("span", {}, `${down}`));
  const parts = [el("small", {}, line), back, ...faces];
  const words = el("span", { class: "spoken" }, `${title}: ${held.filter(Boolean).join(", on ")}`);
  return button(
    [...parts.map((part) => part && set(part, { "aria-hidden": "true" })), words],
    choose,
    {
      "aria-pressed": `${chosen}`,
      "data-wide": line.length > 2,
    },
  );
}

/** @param {TableEntry} entry @param {AbortSignal} closed */
function editor(entry, closed) {
  const piles = el("div", { class: "entered", role: "group", "aria-label": "Your table" });
  const question = el("p", { class: "question", "aria-live": "polite" });
  const change = (/** @type {() => void} */ action) => () => {
    action();
    draw();
  };
  const count = el("span", { "aria-live": "polite" });
  const faceDown = row(
    button(
      "−",
      change(() => entry.turn(-1)),
      { "aria-label": "One fewer face down" },
    ),
    count,
    button(
      "+",
      change(() => entry.turn(1)),
      { "aria-label": "One more face down" },
    ),
  );
  const passes = [...Array(entry.rules.passes ?? USUAL_MOST_PASSES).keys()].map((i) => `${i + 1}`);
  const pass = field(
    "Pass",
    select(Object.fromEntries(passes.map((n) => [n, n])), `${entry.pass}`, (n) =>
      change(() => entry.setPass(Number(n)))(),
    ),
  );
  const start = () =>
    run(async () => {
      const empty = entry.underWay ? " If it is empty, take its face-down cards away." : "";
      if (entry.missing) return tell(`${entry.missing.title} has no card yet.${empty}`, true);
      if (entry.underWay && entry.pass > 1 && entry.unplaced > 0)
        return tell(`${counted(entry.unplaced, "card")} to go. ${SEEN_STOCK}`, true);
      await openRecord(new Blob([entry.board]));
      draft = null;
      closeDialog();
      note("Make each move on your own table too. Hint shows the coach’s.");
    });
  const rest = quiet();
  const begin = button("Start", start, { class: "primary wide" });

  function draw() {
    const focused = piles.contains(document.activeElement);
    const { chosen, underWay, missing } = entry;
    const choose = (/** @type {EnteredPile} */ pile) => change(() => entry.choose(pile));
    fill(piles, ...entry.piles.map((pile) => pileButton(pile, pile === chosen, choose(pile))));
    if (focused) /** @type {HTMLElement} */ (piles.querySelector("[aria-pressed=true]")).focus();
    question.textContent =
      underWay || missing ? entry.question : "That is every card. Check them, and start.";
    set(faceDown, { hidden: !underWay || chosen.down === null, class: "row face-down" });
    set(piles, { "data-fresh": !underWay });
    const left = entry.pass > 1 ? "still to enter" : "left for the stock";
    set(rest, { hidden: !underWay }).textContent = `${counted(entry.unplaced, "card")} ${left}.`;
    set(pass, { hidden: !underWay });
    count.textContent = `${counted(chosen.down ?? 0, "card")} face down`;
  }

  const enter = (/** @type {string} */ card) => {
    const missing = entry.missing;
    change(() => entry.add(card))();
    if (missing && !entry.missing && !entry.underWay) begin.focus();
  };
  draw();
  const isLeft = (/** @type {string} */ card) => entry.isLeft(card);
  return [
    piles,
    question,
    faceDown,
    keypad({ isLeft, enter, erase: change(() => entry.erase()) }, closed),
    pass,
    rest,
    row(begin),
    toggle("The game is under way", entry.underWay, (on) => change(() => entry.setUnderWay(on))()),
    quiet(
      "The coach needs only the cards that you can see, and asks for the others as they turn up. " +
        "The game is saved, and left out of your statistics.",
    ),
    row(
      button("Type or paste the table instead", () => openScreen("share", { board: entry.board })),
    ),
  ];
}

/** @param {{key: string} | undefined} asked which of the games listed @param {Opening} opening */
export function openMyGame(asked, { closed }) {
  const content = loading(async () => {
    const all = await catalog();
    const games = [
      ...all.map(({ game, name }) => ({ key: game, game, name, rules: {} })),
      ...namedRules().map((saved) => ({ ...saved, key: `:${saved.name}` })),
    ];
    const shown = onScreen()?.game;
    const named = shown && nameOfRules(shown);
    const key = asked?.key ?? draft?.key ?? (named ? `:${named}` : shown?.game);
    const chosen = games.find((each) => each.key === key) ?? games[0];
    const base = all.find(({ game }) => game === chosen.game) ?? all[0];
    if (draft?.key !== chosen.key) draft = new TableEntry(chosen, base.rules);
    const names = Object.fromEntries(games.map(({ key, name }) => [key, name]));
    const chooser = select(names, chosen.key, (key) => openScreen("my-game", { key }));
    return [field("Game", chooser), ...editor(draft, closed)];
  });
  openDialog("my-game", "Coach my game", content);
}
