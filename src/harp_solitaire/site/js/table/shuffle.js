// The engine's shuffle, so that cards can be dealt while Python starts. Tests check that the two agree.

const FIRST_LARGE_DEAL = 32000n;
const WORDS = 624;

/** The Mersenne Twister's state as Python seeds it. @param {bigint} seed */
function seeded(seed) {
  const key = [];
  for (let rest = seed; rest; rest >>= 32n) key.push(Number(rest & 0xffffffffn));
  const state = new Uint32Array(WORDS);
  /** @param {number} at @param {number} factor */
  const spread = (at, factor) => Math.imul(state[at - 1] ^ (state[at - 1] >>> 30), factor);
  state[0] = 19650218;
  for (let at = 1; at < WORDS; at++) state[at] = spread(at, 1812433253) + at;
  for (let step = 0, at = 1; step < 2 * WORDS - 1; step++) {
    const place = step % key.length;
    state[at] =
      step < WORDS
        ? (state[at] ^ spread(at, 1664525)) + key[place] + place
        : (state[at] ^ spread(at, 1566083941)) - at;
    if (++at === WORDS) [state[0], at] = [state[WORDS - 1], 1];
  }
  state[0] = 0x80000000;
  return state;
}

/** Python's `random.Random(seed).random`. @param {bigint} seed */
function twister(seed) {
  const state = seeded(seed);
  let at = 0;
  const word = () => {
    const joined = (state[at] & 0x80000000) | (state[(at + 1) % WORDS] & 0x7fffffff);
    state[at] = state[(at + 397) % WORDS] ^ (joined >>> 1) ^ (joined & 1 ? 0x9908b0df : 0);
    let bits = state[at] ^ (state[at] >>> 11);
    at = (at + 1) % WORDS;
    bits ^= (bits << 7) & 0x9d2c5680;
    bits ^= (bits << 15) & 0xefc60000;
    return (bits ^ (bits >>> 18)) >>> 0;
  };
  return () => ((word() >>> 5) * 2 ** 26 + (word() >>> 6)) / 2 ** 53;
}

/** @param {bigint} number @returns {(size: number) => number} a place below `size` */
function picker(number) {
  if (number >= FIRST_LARGE_DEAL) {
    const random = twister(number);
    return (size) => Math.floor(random() * size);
  }
  let seed = Number(number);
  return (size) => {
    seed = (Math.imul(214013, seed) + 2531011) & 0x7fffffff;
    return (seed >> 16) % size;
  };
}

/** @param {string[]} deck in the engine's order @param {number} decks @param {bigint} number */
export function shuffled(deck, decks, number) {
  const ranks = deck.slice(0, 13).map(([rank]) => rank);
  const byRank = ranks.flatMap((rank) => [..."CDHS"].map((suit) => rank + suit));
  const pack = number < FIRST_LARGE_DEAL && decks === 1 ? byRank : Array(decks).fill(deck).flat();
  const pick = picker(number);
  for (let size = pack.length; size > 1; size--) {
    const place = pick(size);
    [pack[size - 1], pack[place]] = [pack[place], pack[size - 1]];
  }
  return /** @type {string[]} */ (pack);
}
