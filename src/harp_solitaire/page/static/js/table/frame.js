// Where the piles go in a window of a given size. Cards are as large as the longest column allows.

/** @import {Board} from "../game/board.js" */

/** @typedef {"full" | "bold" | "tiny"} FaceSize */
/**
 * @typedef {object} Slot
 * @property {number} x
 * @property {number} y
 * @property {number} width of a card here
 * @property {FaceSize} face
 * @property {[number, number]} [fan] the step from one card of the waste's fan to the next
 */
/**
 * @typedef {object} Frame
 * @property {"desk" | "upright" | "side"} mode
 * @property {Record<string, Slot>} slots
 * @property {number} floor how far down the columns may reach
 * @property {Record<string, number>} lengths pixel lengths that the style sheet needs
 */
/** @typedef {{width: number, height: number, large: boolean, leftHand: boolean}} Room */

export const TALL = 1.4;
/** The height of the strip that shows rank and suit, as a share of the card's width. */
export const STRIP = { full: 0.27, bold: 0.37, tiny: 0.53 };
/** The least height for a column's face-down cards: enough to show their count. */
export const HIDDEN_BAND = 15;

const FAN_STEP = 0.5;
const WIDEST = 168;

/** @param {number} width @param {boolean} large @returns {FaceSize} */
const faceFor = (width, large) => (width < 45 ? "tiny" : width < 80 || large ? "bold" : "full");

/** @param {number} width @param {FaceSize} face */
export const stripFor = (width, face) => Math.ceil(width * STRIP[face]);

/** @param {Board} board */
export const fanSize = (board) => Math.min(3, Math.max(...board.book.draw));

/**
 * The widest card, up to `most`, with which a king-to-ace run over hidden cards fits `height`.
 * @param {number} most @param {number} height @param {number} rowsAbove @param {boolean} large
 */
function widthFor(most, height, rowsAbove, large) {
  let width = Math.floor(Math.min(most, WIDEST));
  const needed = () => width * TALL * (rowsAbove + 1) + 12 * stripFor(width, faceFor(width, large));
  while (width > 16 && needed() + HIDDEN_BAND > height) width--;
  return width;
}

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
  }

  /** @param {string} pile @param {number} x @param {number} y @param {number} width */
  put(pile, x, y, width) {
    const face = faceFor(width, this.room.large);
    this.slots[pile] = { x: Math.round(x), y: Math.round(y), width: Math.floor(width), face };
  }

  /**
   * Rows of piles, read left to right for either hand. `x` is measured from the edge away from
   * the stock, and `span` is the width to share out.
   * @param {string[]} piles @param {number} across
   * @param {{x: number, y: number, span: number, width: number}} box
   */
  grid(piles, across, { x, y, span, width }) {
    const left = this.room.leftHand ? this.room.width - x - span : x;
    const pitch = span / across;
    piles.forEach((pile, i) => {
      const row = Math.floor(i / across) * (width * TALL + 3);
      this.put(pile, left + (i % across) * pitch + (pitch - width) / 2, y + row, width);
    });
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
}

/** The familiar top row. @param {Plan} plan */
function desk(plan) {
  const { width, height, large } = plan.room;
  const [bar, caption, margin, air] = [64, 30, 12, 1.1];
  const topRow = plan.homes.length + 2.2 + plan.fanned * FAN_STEP;
  const across = Math.max(topRow, plan.lanes.length);
  const room = height - bar - caption - margin;
  const card = widthFor((width - 4 * margin) / across / air, room, 1, large);
  const span = Math.min(width - 4 * margin, across * card * 1.16);
  const x = (width - span) / 2;
  const pitch = span / across;
  const homes = plan.homes.length;
  plan.grid(plan.homes, homes, { x, y: bar, span: homes * pitch, width: card });
  const edge = x + (pitch - card) / 2;
  plan.hand(edge, bar, card, pitch - card);
  // Spread so that the outer columns line up with the ends of the top row.
  const lanes = plan.lanes.length;
  const lanePitch = Math.min((width - 2 * edge - card) / (lanes - 1), card * 1.4);
  const [laneSpan, y] = [lanePitch * lanes, bar + card * TALL + caption];
  plan.grid(plan.lanes, lanes, { x: (width - laneSpan) / 2, y, span: laneSpan, width: card });
  return { floor: height - margin, lengths: { edge, caption: bar + card * TALL } };
}

/** Foundations on top; stock, waste and buttons under the thumb. @param {Plan} plan */
function upright(plan) {
  const { width, height, large } = plan.room;
  const [bar, caption, edge] = [46, 22, 8];
  const span = width - 4;
  const lanes = plan.lanes.length;
  const across = plan.homes.length > 12 ? 8 : plan.homes.length;
  const home = Math.min(span / Math.max(across, 8) - 4, 56);
  const homeSpan = Math.min(span, across * (home + 8));
  plan.grid(plan.homes, across, { x: (width - homeSpan) / 2, y: bar, span: homeSpan, width: home });
  const y = bar + (plan.homes.length / across) * (home * TALL + 3) + 7;
  const held = Math.floor(Math.min((width - 170) / (2 + plan.fanned * FAN_STEP), height / 11, 76));
  const dock = Math.max(held * TALL, 88) + edge;
  const floor = height - dock - caption;
  const card = widthFor(span / lanes - (lanes > 9 ? 1.5 : 2.5), floor - y, 0, large);
  plan.grid(plan.lanes, lanes, { x: 2, y, span, width: card });
  const hand = plan.hand(edge, height - edge - held * TALL, held, 6);
  return { floor, lengths: { edge, dock, hand } };
}

/** Rails at the sides leave the whole height to the columns. @param {Plan} plan */
function side(plan) {
  const { width, height, large } = plan.room;
  const [edge, rail] = [5, 96];
  const across = Math.max(2, plan.homes.length / 4);
  const homeRail = across > 3 ? 112 : rail;
  const home = Math.min((homeRail - edge) / across - 3, ((height - 126) / 4 - 3) / TALL);
  plan.grid(plan.homes, across, { x: edge, y: edge, span: homeRail - edge, width: home });
  const lanes = plan.lanes.length;
  const room = width - rail - homeRail - 2 * edge;
  const card = widthFor(room / lanes - 2, height - 2 * edge, 0, large);
  const span = Math.min(room, lanes * card * 1.25);
  plan.grid(plan.lanes, lanes, {
    x: homeRail + edge + (room - span) / 2,
    y: edge,
    span,
    width: card,
  });
  const held = Math.floor(Math.min(72, (height - 144) / (2 * TALL + plan.fanned * STRIP.tiny)));
  const step = held * STRIP[faceFor(held, large)];
  const x = plan.room.leftHand ? (rail - held) / 2 : width - (rail + held) / 2;
  const stock = edge + held * TALL + plan.fanned * step + 6;
  plan.put("w", x, edge, held);
  plan.put("stock", x, stock, held);
  plan.slots.w.fan = [0, step];
  const lengths = { rail, "home-rail": homeRail, caption: stock + held * TALL };
  return { floor: height - edge, lengths };
}

/** @param {Board} board @param {Room} room @returns {Frame} */
export function frameFor(board, room) {
  const short = room.height < 520 && room.width > room.height;
  const mode = short ? "side" : room.width < 720 ? "upright" : "desk";
  const plan = new Plan(board, room);
  const laidOut = { desk, upright, side }[mode](plan);
  // A smaller reserve stands apart from the columns beside it.
  const reserve = plan.slots.r;
  if (reserve) plan.put("r", reserve.x, reserve.y, reserve.width * 0.8);
  return { mode, ...laidOut, slots: plan.slots };
}
