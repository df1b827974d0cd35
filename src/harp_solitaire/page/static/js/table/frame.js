// Where the piles go in a window of a given size. Cards are as large as the longest column allows.

/** @import {Board} from "../game/board.js" */

/** @typedef {keyof typeof STRIP} FaceSize */
/**
 * @typedef {object} Slot
 * @property {number} x
 * @property {number} y
 * @property {number} width of a card here
 * @property {number} height
 * @property {FaceSize} face the one with which the longest column fits
 * @property {FaceSize} larger the one that is shown wherever the pile has room
 * @property {[number, number]} [fan] the step from one card of the waste's fan to the next
 */
/**
 * @typedef {object} Frame
 * @property {"desk" | "upright" | "side"} mode
 * @property {Record<string, Slot>} slots
 * @property {number} floor how far down the columns may reach
 * @property {number} open the step between face-up cards in a column that has room to spare
 * @property {number} closed the same for face-down cards
 * @property {Record<string, number>} lengths pixel lengths that the style sheet needs
 */
/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} height
 * @property {number} size 0 for the usual size of text and cards, or 1 or 2 for the larger ones
 * @property {boolean} leftHand
 * @property {number} text how many times their usual size the words are
 * @property {number} title its height, since a long one takes several lines
 * @property {number} figures their height
 */

/** @typedef {{x: number, y: number, span: number, width: number, tall?: number}} Box */

/** A card's height, as a share of its width. */
export const TALL = 1.4;
/** The same on an upright phone, where the width is fixed and there is height to spare. */
const TALLER = 1.8;
const WIDEST_TALLER = 60;
/** The height of the strip that shows rank and suit, as a share of the card's width. */
export const STRIP = { full: 0.27, bold: 0.37, tiny: 0.53, giant: 0.76, huge: 0.92, vast: 1.06 };
/** From the smallest rank to the largest. */
export const FACES = /** @type {FaceSize[]} */ (Object.keys(STRIP));
/** The least height for a column's face-down cards: enough to show their count. */
export const HIDDEN_BAND = 15;

const FAN_STEP = 0.5;
const WIDEST = 220;

/** @param {number} width @param {boolean} large @returns {FaceSize} */
const faceFor = (width, large) => (width < 45 ? "tiny" : width < 80 || large ? "bold" : "full");

/** Each step of the player's size is one face, and a taller card is another. @param {number} width @param {boolean} taller @param {number} size */
function largerFace(width, taller, size) {
  const wanted = FACES.indexOf(faceFor(width, false)) + Number(taller) + size;
  return FACES[Math.min(wanted, FACES.indexOf(taller ? "vast" : "giant"))];
}

/** @param {number} width @param {FaceSize} face */
export const stripFor = (width, face) => Math.ceil(width * STRIP[face]);

/** @param {Board} board */
export const fanSize = (board) => Math.min(3, Math.max(...board.book.draw));

/**
 * How many covered face-up cards a column has room for, before its run is folded. That is a run
 * from king to ace, and in an open game some of the cards dealt under it.
 * @param {Board} board
 */
export const mostStrips = ({ book, columns }) =>
  book.is_open ? Math.max(16, columns.length + 3) : 12;

/** Lays piles out for a right hand, with the stock on the right. */
class Plan {
  /** @type {Record<string, Slot>} */
  slots = {};

  /** @param {Board} board @param {Room} room */
  constructor(board, room) {
    this.room = room;
    this.homes = board.foundations;
    this.lanes = [...(board.book.has_reserve ? ["r"] : []), ...board.columns];
    this.fanned = fanSize(board) - 1;
    this.strips = mostStrips(board);
  }

  /** @param {number} width of a card @returns {number} how far the longest column reaches past its first */
  longest(width) {
    return this.strips * stripFor(width, faceFor(width, this.room.size > 0)) + HIDDEN_BAND;
  }

  /**
   * The widest card, up to `most`, with which the longest column fits `height`.
   * @param {number} most @param {number} height @param {number} rowsAbove
   */
  widthFor(most, height, rowsAbove) {
    let width = Math.floor(Math.min(most, WIDEST));
    while (width > 16 && width * TALL * (rowsAbove + 1) + this.longest(width) > height) width--;
    return width;
  }

  /** @param {string} pile @param {number} x @param {number} y @param {number} width */
  put(pile, x, y, width, tall = TALL) {
    const { size } = this.room;
    this.slots[pile] = {
      x: Math.round(x),
      y: Math.round(y),
      width: Math.floor(width),
      height: Math.floor(width) * tall,
      face: faceFor(width, size > 0),
      larger: largerFace(width, tall > TALL, size),
    };
  }

  /**
   * Rows of piles, read left to right for either hand. `x` is measured from the edge away from
   * the stock, and `span` is the width to share out.
   * @param {string[]} piles @param {number} across
   * @param {Box} box
   */
  grid(piles, across, { x, y, span, width, tall = TALL }) {
    const left = this.room.leftHand ? this.room.width - x - span : x;
    const pitch = span / across;
    piles.forEach((pile, i) => {
      const row = Math.floor(i / across) * (width * tall + 3);
      this.put(pile, left + (i % across) * pitch + (pitch - width) / 2, y + row, width, tall);
    });
  }

  /** The widest cards with which the stock and the waste fit `span`. @param {number} span @param {number} gap */
  handWidth(span, gap) {
    return (span - gap) / (2 + this.fanned * FAN_STEP);
  }

  /** The stock by the edge, and the waste beside it. @param {number} edge @param {number} y @param {number} width @param {number} gap */
  hand(edge, y, width, gap) {
    const fan = this.fanned * FAN_STEP * width;
    const { leftHand, width: whole } = this.room;
    const stock = leftHand ? edge : whole - edge - width;
    this.put("stock", stock, y, width);
    this.put("w", leftHand ? stock + width + gap : stock - gap - width - fan, y, width);
    this.slots.w.fan = [FAN_STEP * width, 0];
    return 2 * width + gap + fan;
  }

  /** A row in the middle of `span`, no looser than looks like a row. @param {string[]} piles @param {Box} box @param {number} [across] */
  centred(piles, { x, y, span, width, tall }, across = piles.length) {
    const used = Math.min(span, across * width * 1.25);
    this.grid(piles, across, { x: x + (span - used) / 2, y, span: used, width, tall });
  }
}

/**
 * A rail holds the stock, the buttons and any panel. It is always there, so that no card moves
 * when a panel opens.
 * @param {Plan} plan
 */
function desk(plan) {
  const { width, height, text, title } = plan.room;
  const [bar, numbers, edge, gap] = [Math.max(72, title + 14), 10 + 16 * text, 14, 12];
  const usual = Math.min(Math.max(width * 0.21, 244), 400);
  const rail = Math.round(Math.max(usual, 244 * text));
  const room = width - rail - 2 * edge;
  const [lanes, homes] = [plan.lanes.length, plan.homes.length];
  const across = Math.max(lanes, homes);
  const card = plan.widthFor(room / across / 1.07, height - numbers - 2 * edge, 1);
  const pitch = Math.min(room / across, card * 1.25);
  const row = (/** @type {string[]} */ piles, /** @type {number} */ y) => {
    const span = piles.length * pitch;
    plan.grid(piles, piles.length, { x: edge + (room - span) / 2, y, span, width: card });
  };
  row(plan.homes, edge);
  row(plan.lanes, edge + card * TALL + numbers);
  const held = Math.floor(Math.min(plan.handWidth(rail - 2 * edge, gap), height / 7.8));
  const hand = held * (2 + plan.fanned * FAN_STEP) + gap;
  plan.hand((rail - hand) / 2, bar, held, gap);
  return { floor: height - edge, lengths: { edge, rail, bar, dock: held * TALL } };
}

/** Foundations on top; stock, waste and buttons under the thumb. @param {Plan} plan */
function upright(plan) {
  const { width, height, text, title, figures } = plan.room;
  const tablet = width >= 600;
  const [line, numbers, caption] = (tablet ? [34, 24, 28] : [22, 15, 22]).map((px) => px * text);
  const [bar, edge] = [title + Math.max(line, figures + 5), tablet ? 14 : 8];
  const x = tablet ? 8 : 2;
  const span = width - 2 * x;
  const lanes = plan.lanes.length;
  const most = span / lanes - (tablet ? 5 : lanes > 9 ? 1.5 : 2.5);
  const across = plan.homes.length > 12 ? 8 : plan.homes.length;
  const rows = plan.homes.length / across;
  const homeMost = tablet ? Math.min(Math.max(most, 64), height / 11 / rows) : 56;
  const home = Math.min(span / (tablet ? across : Math.max(across, 8)) - 4, homeMost);
  const homeSpan = Math.min(span, across * Math.max(home + 8, tablet ? span / lanes : 0));
  const tall = !tablet && height >= 760 && most < WIDEST_TALLER && rows === 1 ? TALLER : TALL;
  plan.grid(plan.homes, across, {
    x: (width - homeSpan) / 2,
    y: bar,
    span: homeSpan,
    width: home,
    tall,
  });
  const y = bar + rows * (home * tall + 3) - 3 + numbers;
  const gap = tablet ? 10 : 6;
  const heldMost = tablet ? 120 : 76;
  const held = Math.floor(Math.min(plan.handWidth(width - 164 * text, gap), height / 11, heldMost));
  const dock = Math.max(held * TALL, 88) + edge;
  const floor = height - dock - caption;
  const card = plan.widthFor(most, floor - y, 0);
  const longest = card * TALLER + plan.longest(card);
  const taller = card < WIDEST_TALLER && longest <= floor - y;
  plan.centred(plan.lanes, { x, y, span, width: card, tall: taller ? TALLER : TALL });
  const hand = plan.hand(edge, height - edge - held * TALL, held, gap);
  return { floor, lengths: { edge, dock, hand } };
}

/** Rails at the sides leave the whole height to the columns. @param {Plan} plan */
function side(plan) {
  const { width, height, size, text } = plan.room;
  const [edge, numbers, rail, words] = [5, 15 * text, 96 * text, 134 * text];
  const across = Math.max(2, plan.homes.length / 4);
  const homeRail = Math.round(
    Math.min(Math.max(width * 0.14, across > 3 ? 112 * text : rail), 128 * text),
  );
  const home = Math.min((homeRail - edge) / across - 3, ((height - words) / 4 - 3) / TALL);
  plan.grid(plan.homes, across, { x: edge, y: edge, span: across * (home + 3), width: home });
  const homes = edge + (plan.homes.length / across) * (home * TALL + 3);
  const span = width - rail - homeRail - 2 * edge;
  const card = plan.widthFor(span / plan.lanes.length - 2, height - numbers - edge, 0);
  plan.centred(plan.lanes, { x: homeRail + edge, y: numbers, span, width: card });
  const held = Math.floor(
    Math.min(72, (height - 144 * text) / (2 * TALL + plan.fanned * STRIP.tiny)),
  );
  const step = held * STRIP[size ? "tiny" : faceFor(held, false)];
  const x = plan.room.leftHand ? (rail - held) / 2 : width - (rail + held) / 2;
  const stock = edge + held * TALL + plan.fanned * step + 6;
  plan.put("w", x, edge, held);
  plan.put("stock", x, stock, held);
  plan.slots.w.fan = [0, step];
  // The fan has no room for a taller strip.
  if (size && plan.fanned) plan.slots.w.larger = "tiny";
  const lengths = { rail, "home-rail": homeRail, homes, caption: stock + held * TALL };
  return { floor: height - edge, lengths };
}

/** @param {{width: number, height: number}} window @returns {Frame["mode"]} */
export function modeFor({ width, height }) {
  const wide = width > height * (height < 520 ? 1 : 1.1);
  return !wide ? "upright" : height < 520 ? "side" : "desk";
}

/** @param {Board} board @param {Room} room @returns {Frame} */
export function frameFor(board, room) {
  const mode = modeFor(room);
  const plan = new Plan(board, room);
  const laidOut = { desk, upright, side }[mode](plan);
  // A smaller reserve stands apart from the columns beside it.
  const reserve = plan.slots.r;
  if (reserve) plan.put("r", reserve.x, reserve.y, reserve.width * 0.8);
  // Runs of up to ten cards lie as open as they will ever be.
  const { y, width, height } = plan.slots[1];
  const taller = height > width * TALL;
  const widest = taller ? width * STRIP.vast : width * 0.7;
  const open = Math.min(widest, Math.max(30, (laidOut.floor - y - height) / 10));
  const closed = Math.max(8, open * (taller ? 0.4 : 0.3));
  return { mode, ...laidOut, open, closed, slots: plan.slots };
}
