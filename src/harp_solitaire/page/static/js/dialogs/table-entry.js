// The cards of a real table while they are being entered. They go to the host as a text board.

/** @import {CatalogEntry, HouseRules} from "../types.js" */
/**
 * @typedef {object} EnteredPile
 * @property {"column" | "waste" | "stock" | "foundations" | "base" | "reserve"} type
 * @property {string} line its name on a text board, which is notation and is never translated
 * @property {string[]} cards
 * @property {number | null} down null if it can have no unseen card
 * @property {number} room how many cards can be entered for it. A fresh deal needs them all.
 */
/**
 * All that the player has entered, as plain data. A game shows only the part that fits it, so
 * trying another game loses nothing.
 * @typedef {object} Draft
 * @property {string} [key] of the game chosen
 * @property {boolean} underWay
 * @property {number} pass
 * @property {Record<string, string[]>} cards by line
 * @property {Record<string, number>} down by line, where the player has changed the count
 */

/** @returns {Draft} */
export const emptyDraft = () => ({ underWay: false, pass: 1, cards: {}, down: {} });

/** @param {Draft} draft */
export const hasCards = ({ cards }) => Object.values(cards).some((pile) => pile.length);

/** In a full pile, a new card takes the place of the last. @param {EnteredPile} pile */
const staying = ({ cards, room }) => cards.slice(0, room - 1);

export class TableEntry {
  #draft;
  #head;
  #chosen;

  /**
   * @param {{key: string, game: string, rules?: HouseRules}} chosen
   * @param {CatalogEntry["rules"]} named @param {Draft} draft which this changes
   */
  constructor({ key, game, rules: house = {} }, named, draft) {
    const { decks, columns, passes, reserve, shape, face_up } = { ...named, ...house };
    const rules = Object.entries(house).map((rule) => rule.join("="));
    this.rules = {
      decks: Number(decks),
      columns: Number(columns),
      passes: Number(passes) || null,
      reserve,
      falling: shape === "falling",
      open: face_up !== "top",
      showsStock: face_up === "all",
    };
    this.#head = [`Game: ${game}`, ...(rules.length ? [`Rules: ${rules.join(" ")}`] : [])];
    this.#draft = Object.assign(draft, { key });
    this.#chosen = this.missing?.line;
  }

  get underWay() {
    return this.#draft.underWay;
  }

  get pass() {
    return this.underWay ? Math.min(this.#draft.pass, this.rules.passes ?? Infinity) : 1;
  }

  /** @returns {EnteredPile[]} */
  get piles() {
    const { decks, columns, reserve, falling, open } = this.rules;
    const stock = 52 * decks - (columns * (columns + 1)) / 2;
    return [
      ...Array.from({ length: columns }, (_, i) => {
        const size = reserve ? 1 : falling ? columns - i : i + 1;
        return this.#pile("column", `${i + 1}`, open ? null : size - 1, open ? size : 1);
      }),
      ...(reserve
        ? [this.#pile("reserve", "Reserve", reserve - 1), this.#pile("base", "Base")]
        : []),
      ...(this.underWay
        ? [this.#pile("foundations", "Foundations"), this.#pile("waste", "Waste")]
        : []),
      ...(this.needsStock ? [this.#pile("stock", "Stock", null, stock)] : []),
    ];
  }

  get needsStock() {
    return this.pass > 1 || this.rules.showsStock;
  }

  get chosen() {
    const { piles } = this;
    return piles.find(({ line }) => line === this.#chosen) ?? piles[0];
  }

  /** The first pile that must have more cards. */
  get missing() {
    const needed = (/** @type {EnteredPile} */ { type, down, room }) =>
      this.underWay ? Number(type === "base" || Boolean(down)) : room;
    return this.piles.find((pile) => pile.cards.length < needed(pile));
  }

  /** How many cards of the pack are in no pile yet. */
  get unplaced() {
    const rank = (/** @type {string} */ card) => "A23456789TJQK".indexOf(card[0]);
    const base = rank(this.#base ?? "A");
    const size = (/** @type {EnteredPile} */ pile) =>
      pile.type === "foundations"
        ? pile.cards.reduce((sum, top) => sum + ((rank(top) - base + 13) % 13) + 1, 0)
        : pile.cards.length + (pile.down ?? 0);
    return this.#laidOut.reduce((left, pile) => left - size(pile), 52 * this.rules.decks);
  }

  get board() {
    const written = (/** @type {EnteredPile} */ { line, cards, down }) =>
      `${line}: ${[...(down ? [`${down} unseen`] : []), ...cards].join(" ") || "-"}`;
    const base = this.#base;
    return [
      ...this.#head,
      ...(this.underWay ? [`Pass: ${this.pass}`] : []),
      ...(base ? [`Base: ${base[0]}`, ...(this.underWay ? [] : [`Foundations: ${base}`])] : []),
      ...this.piles.filter(({ type }) => type !== "base").map(written),
    ].join("\n");
  }

  /** @param {string} card */
  isLeft(card) {
    const { type, line } = this.chosen;
    if (this.underWay && type === "base") return true;
    const kept = this.#laidOut.flatMap((pile) => (pile.line === line ? staying(pile) : pile.cards));
    return kept.filter((each) => each === card).length < this.rules.decks;
  }

  /** @param {EnteredPile} pile */
  choose({ line }) {
    this.#chosen = line;
  }

  /** @param {string} card */
  add(card) {
    const { chosen } = this;
    const cards = [...staying(chosen), card];
    this.#draft.cards[chosen.line] = cards;
    if (!this.underWay && cards.length === chosen.room)
      this.#chosen = this.missing?.line ?? chosen.line;
  }

  /** Remove the last card. In a fresh deal, erasing in an empty pile goes back to the pile before. */
  erase() {
    const { piles, chosen } = this;
    const at = piles.findIndex(({ line }) => line === chosen.line);
    if (!chosen.cards.length && !this.underWay) this.choose(piles[Math.max(at - 1, 0)]);
    this.#draft.cards[this.chosen.line] = this.chosen.cards.slice(0, -1);
  }

  clear() {
    Object.assign(this.#draft, { cards: {}, down: {} });
    this.#chosen = undefined;
  }

  /** @param {number} more cards face down */
  turn(more) {
    const { line, down } = this.chosen;
    this.#draft.down[line] = Math.max((down ?? 0) + more, 0);
  }

  /** @param {number} pass */
  setPass(pass) {
    this.#draft.pass = pass;
    if (this.#chosen === "Stock" && !this.needsStock) this.#chosen = "Waste";
  }

  /** @param {boolean} on */
  setUnderWay(on) {
    this.#draft.underWay = on;
    if (!on) this.#chosen = this.missing?.line;
  }

  get #base() {
    return this.piles.find(({ type }) => type === "base")?.cards[0];
  }

  /** In a game under way, the base card is among the foundations' cards. */
  get #laidOut() {
    return this.piles.filter(({ type }) => !this.underWay || type !== "base");
  }

  /**
   * @param {EnteredPile["type"]} type @param {string} line
   * @param {number | null} [dealt] how many of its cards are dealt face down
   * @param {number} [shown] and how many face up
   * @returns {EnteredPile}
   */
  #pile(type, line, dealt = null, shown = 1) {
    const { cards, down } = this.#draft;
    const room = this.underWay && type !== "base" && type !== "reserve" ? Infinity : shown;
    return {
      type,
      line,
      cards: (cards[line] ?? []).slice(0, room),
      room,
      down: this.underWay && dealt !== null ? (down[line] ?? dealt) : dealt,
    };
  }
}
