// Play with real cards: entering the face-up cards of a game that is being played somewhere else.

import { catalog } from "../api.js";
import { sentences } from "../caption.js";
import { button, el, fill, set } from "../dom.js";
import { openRecord } from "../game/dealing.js";
import { namedRules, nameOfRules } from "../game/named-rules.js";
import { onScreen } from "../game/state.js";
import { recall, remember } from "../memory.js";
import { label, spoken, t } from "../messages.js";
import { closeDialog, openScreen } from "../screens.js";
import { note } from "../table/notices.js";
import { loading, openDialog, quiet, row, run, tell } from "./dialog.js";
import { field, select, toggle } from "./fields.js";
import { keypad } from "./keypad.js";
import { emptyDraft, hasCards, TableEntry } from "./table-entry.js";

/** @import {Opening} from "../screens.js" */
/** @import {Draft, EnteredPile} from "./table-entry.js" */

const USUAL_MOST_PASSES = 9;

/** A copy in memory, for a browser that stores nothing. @type {Draft | null} */
let unstored = null;

/** @param {Draft | null} draft kept until the game starts, whatever becomes of the page */
function keep(draft) {
  unstored = remember("entry", draft) ? null : draft;
}

/** @param {EnteredPile} pile */
const titleOf = ({ type, line }) => t(`my_game.pile_${type}`, { column: line });

/** @param {EnteredPile} pile */
function describe(pile) {
  const [name, cards, count] = [titleOf(pile), pile.cards.map(spoken), pile.down];
  if (!cards.length)
    return t(count ? "my_game.spoken_unnamed" : "my_game.spoken_empty", { name, count });
  return t(count ? "my_game.spoken_cards_on" : "my_game.spoken_cards", { name, cards, count });
}

/** What to enter for the chosen pile. @param {TableEntry} entry */
function questionFor({ chosen: { type, line }, underWay, rules }) {
  if (rules.open && type === "column") return t("my_game.open_column", { column: line });
  if (underWay || type === "base" || type === "stock")
    return t(`my_game.ask_${type}`, { column: line });
  return t(type === "reserve" ? "my_game.fresh_reserve" : "my_game.fresh_column", { column: line });
}

/** @param {EnteredPile} pile @param {boolean} underWay */
function stillNeeded(pile, underWay) {
  const [name, count] = [titleOf(pile), pile.room - pile.cards.length];
  if (pile.cards.length) return t("my_game.needs_more", { name, count });
  return t(underWay ? "my_game.missing_or_empty" : "my_game.missing", { name });
}

/** @param {EnteredPile} pile @param {boolean} chosen @param {() => void} choose */
function pileButton(pile, chosen, choose) {
  const { type, line, cards, down } = pile;
  const faces = cards.map((card) => el("b", { "data-suit": card[1] }, label(card)));
  const back = Boolean(down) && el("i", { class: "back" }, el("span", {}, `${down}`));
  const parts = [el("small", {}, type === "column" ? line : titleOf(pile)), back, ...faces];
  const words = el("span", { class: "spoken" }, describe(pile));
  return button(
    [...parts.map((part) => part && set(part, { "aria-hidden": "true" })), words],
    choose,
    {
      "aria-pressed": `${chosen}`,
      "data-wide": type !== "column",
    },
  );
}

/** @param {TableEntry} entry @param {Draft} draft @param {AbortSignal} closed */
function editor(entry, draft, closed) {
  const piles = el("div", {
    class: "entered",
    role: "group",
    "aria-label": t("my_game.your_table"),
  });
  const question = el("p", { class: "question", "aria-live": "polite" });
  const change = (/** @type {() => void} */ action) => () => {
    action();
    keep(draft);
    draw();
  };
  const count = el("span", { "aria-live": "polite" });
  const faceDown = row(
    button(
      "−",
      change(() => entry.turn(-1)),
      { "aria-label": t("my_game.one_fewer_face_down") },
    ),
    count,
    button(
      "+",
      change(() => entry.turn(1)),
      { "aria-label": t("my_game.one_more_face_down") },
    ),
  );
  const passes = [...Array(entry.rules.passes ?? USUAL_MOST_PASSES).keys()].map((i) => `${i + 1}`);
  const passChooser = select(Object.fromEntries(passes.map((n) => [n, n])), "1", (n) =>
    change(() => entry.setPass(Number(n)))(),
  );
  const pass = field(t("my_game.pass"), passChooser);
  const start = () =>
    run(async () => {
      const { missing, underWay, unplaced } = entry;
      if (missing) return tell(stillNeeded(missing, underWay), true);
      if (underWay && entry.needsStock && unplaced > 0) {
        const why = !entry.rules.showsStock && t("my_game.needs_stock");
        return tell(sentences(t("my_game.to_go", { count: unplaced }), why).text, true);
      }
      await openRecord(new Blob([entry.board]));
      keep(null);
      closeDialog();
      note(t("my_game.started"));
    });
  const rest = quiet();
  const begin = button(t("my_game.start"), start, { class: "primary wide" });
  const clear = button(t("my_game.clear"), () => {
    change(() => entry.clear())();
    piles.querySelector("button")?.focus();
  });

  function draw() {
    const focused = piles.contains(document.activeElement);
    const { chosen, underWay, missing } = entry;
    const choose = (/** @type {EnteredPile} */ pile) => change(() => entry.choose(pile));
    fill(
      piles,
      ...entry.piles.map((pile) => pileButton(pile, pile.line === chosen.line, choose(pile))),
    );
    if (focused) /** @type {HTMLElement} */ (piles.querySelector("[aria-pressed=true]")).focus();
    question.textContent = underWay || missing ? questionFor(entry) : t("my_game.complete");
    set(faceDown, { hidden: !underWay || chosen.down === null, class: "row face-down" });
    set(piles, { "data-fresh": !underWay });
    set(rest, { hidden: !underWay }).textContent = t(
      entry.needsStock ? "my_game.to_enter" : "my_game.left_for_stock",
      { count: entry.unplaced },
    );
    set(pass, { hidden: !underWay });
    passChooser.value = `${entry.pass}`;
    clear.disabled = !hasCards(draft);
    count.textContent = t("my_game.face_down", { count: chosen.down ?? 0 });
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
    toggle(t("my_game.under_way"), entry.underWay, (on) => change(() => entry.setUnderWay(on))()),
    quiet(t("my_game.about")),
    row(
      button(t("my_game.type_instead"), () => openScreen("share", { board: entry.board })),
      clear,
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
    /** @type {Draft} */
    const draft = unstored ?? recall("entry") ?? emptyDraft();
    const key = asked?.key ?? (hasCards(draft) ? draft.key : named ? `:${named}` : shown?.game);
    const chosen = games.find((each) => each.key === key) ?? games[0];
    const base = all.find(({ game }) => game === chosen.game) ?? all[0];
    const entry = new TableEntry(chosen, base.rules, draft);
    keep(draft);
    const names = Object.fromEntries(games.map(({ key, name }) => [key, name]));
    const chooser = select(names, chosen.key, (key) => openScreen("my-game", { key }));
    return [field(t("my_game.game"), chooser), ...editor(entry, draft, closed)];
  });
  openDialog("my-game", t("my_game.title"), content);
}
