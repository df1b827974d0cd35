// The cards of a real table while they are being entered. They go to the host as a text board.

/** @import {CatalogEntry, HouseRules} from "../types.js" */
/**
 * @typedef {object} EnteredPile
 * @property {"column" | "waste" | "stock" | "foundations" | "base" | "reserve"} type
 * @property {string} line its name on a text board, which is notation and is never translated
 * @property {string[]} cards
 * @property {number | null} down null if it can have no unseen card
 */

/** @type {(type: EnteredPile["type"], line: string, down?: number | null) => EnteredPile} */
const pileOf = (type, line, down = null) => ({ type, line, cards: [], down });

export class TableEntry {
  underWay = false;
  pass = 1;
  #waste = pileOf("waste", "Waste");
  #stock = pileOf("stock", "Stock");
  #foundations = pileOf("foundations", "Foundations");
  #base = pileOf("base", "Base");
  #reserve;
  #columns;
  #head;

  /** @param {{key: string, game: string, rules?: HouseRules}} chosen @param {CatalogEntry["rules"]} named */
  constructor({ key, game, rules: house = {} }, named) {
    const { decks, columns, passes, reserve } = { ...named, ...house };
    const rules = Object.entries(house).map((rule) => rule.join("="));
    this.key = key;
    this.rules = { decks: Number(decks), passes: Number(passes) || null, reserve };
    this.#head = [`Game: ${game}`, ...(rules.length ? [`Rules: ${rules.join(" ")}`] : [])];
    this.#reserve = pileOf("reserve", "Reserve", reserve - 1);
    this.#columns = Array.from({ length: Number(columns) }, (_, i) =>
      pileOf("column", `${i + 1}`, reserve ? 0 : i),
    );
    this.chosen = this.#columns[0];
  }

  get piles() {
    return [
      ...this.#columns,
      ...(this.rules.reserve ? [this.#reserve, this.#base] : []),
      ...(this.underWay ? [this.#foundations, this.#waste] : []),
      ...(this.underWay && this.pass > 1 ? [this.#stock] : []),
    ];
  }

  /** The first pile that must have a card and has none. */
  get missing() {
    const needed = (/** @type {EnteredPile} */ pile) =>
      !this.underWay || pile === this.#base || Boolean(pile.down);
    return this.piles.find((pile) => needed(pile) && !pile.cards.length);
  }

  /** How many cards of the pack are in no pile yet. */
  get unplaced() {
    const rank = (/** @type {string} */ card) => "A23456789TJQK".indexOf(card[0]);
    const base = rank(this.#base.cards[0] ?? "A");
    const size = (/** @type {EnteredPile} */ pile) =>
      pile === this.#foundations
        ? pile.cards.reduce((sum, top) => sum + ((rank(top) - base + 13) % 13) + 1, 0)
        : pile.cards.length + (pile.down ?? 0);
    const piles = this.piles.filter((pile) => !this.underWay || pile !== this.#base);
    return piles.reduce((left, pile) => left - size(pile), 52 * this.rules.decks);
  }

  get board() {
    const written = (/** @type {EnteredPile} */ { line, cards, down }) =>
      `${line}: ${[...(down ? [`${down} unseen`] : []), ...cards].join(" ") || "-"}`;
    const base = this.#base.cards[0];
    return [
      ...this.#head,
      ...(this.underWay ? [`Pass: ${this.pass}`] : []),
      ...(base ? [`Base: ${base[0]}`, ...(this.underWay ? [] : [`Foundations: ${base}`])] : []),
      ...this.piles.filter((pile) => pile !== this.#base).map(written),
    ].join("\n");
  }

  /** @param {string} card */
  isLeft(card) {
    if (this.underWay && this.chosen === this.#base) return true;
    const others = this.piles.filter((pile) => pile !== this.chosen || !this.#holdsOne);
    const counted = others.filter((pile) => !this.underWay || pile !== this.#base);
    return (
      counted.flatMap(({ cards }) => cards).filter((c) => c === card).length < this.rules.decks
    );
  }

  /** @param {EnteredPile} pile */
  choose(pile) {
    this.chosen = pile;
  }

  /** @param {string} card */
  add(card) {
    this.chosen.cards = [...(this.#holdsOne ? [] : this.chosen.cards), card];
    if (!this.underWay) this.chosen = this.missing ?? this.chosen;
  }

  /** Remove the last card. In a fresh deal, erasing in an empty pile goes back to the pile before. */
  erase() {
    const { piles, chosen } = this;
    if (!chosen.cards.length && !this.underWay)
      this.chosen = piles[Math.max(piles.indexOf(chosen) - 1, 0)];
    this.chosen.cards.pop();
  }

  /** @param {number} more cards face down */
  turn(more) {
    this.chosen.down = Math.max((this.chosen.down ?? 0) + more, 0);
  }

  /** @param {number} pass */
  setPass(pass) {
    this.pass = pass;
    if (!this.piles.includes(this.chosen)) this.chosen = this.#waste;
  }

  /** @param {boolean} on */
  setUnderWay(on) {
    this.underWay = on;
    if (on) return;
    for (const [i, column] of this.#columns.entries()) {
      column.cards.length = Math.min(column.cards.length, 1);
      column.down = this.rules.reserve ? 0 : i;
    }
    this.#reserve.down = this.rules.reserve - 1;
    this.chosen = this.missing ?? this.#columns[0];
  }

  get #holdsOne() {
    return !this.underWay || this.chosen === this.#base || this.chosen === this.#reserve;
  }
}
