// The shapes that the host sends. docs/http.md describes the routes.

/**
 * The rules as look-up tables, made by the engine. Lists by pass end with the entry for all
 * later passes.
 * @typedef {object} Rulebook
 * @property {number} decks
 * @property {number | null} passes
 * @property {number[]} draw
 * @property {boolean} take_back
 * @property {boolean} has_reserve
 * @property {boolean} is_open the columns are dealt face up
 * @property {boolean} shows_stock so is the stock's order, which leaves nothing to luck
 * @property {Record<string, string[]>} builds_on
 * @property {string[]} fills_space
 * @property {string[]} leads_run
 * @property {string[]} starts_foundation
 * @property {Record<string, string | null>} next_home
 * @property {Record<string, string[]>} waits_for
 * @property {boolean[]} waste_is_safe
 */

/**
 * @typedef {object} Position
 * @property {string[][]} columns
 * @property {number[]} face_down
 * @property {string[]} stock
 * @property {string[]} waste
 * @property {string[]} reserve
 * @property {string[][]} foundations
 * @property {number} pass
 * @property {string} base_rank
 */

/**
 * The answer to a batch of actions.
 * @typedef {object} Brief
 * @property {string} id
 * @property {number} revision
 * @property {"playing" | "won" | "lost"} status
 * @property {Position} position
 * @property {string[] | null} finish
 * @property {{standard: number, standard_timed: number, vegas: number} | null} score null only in a
 *   table that the page remembers, if it has moves that the host has not scored
 * @property {number | null} [staked_at] when it was dealt, if it was begun under Vegas scoring
 * @property {number} elapsed_ms
 * @property {{hints: number, undos: number, peeks: number}} assists
 * @property {boolean | null} clean whether its win was clean; null until it is won
 */

/** @typedef {Record<string, string | number | boolean | number[] | null>} HouseRules */

/**
 * A game that can be watched: all that a replay link holds.
 * @typedef {object} Replay
 * @property {string} game
 * @property {string} name
 * @property {string | null} deal
 * @property {HouseRules} rules
 * @property {Position} start
 * @property {string[]} moves
 * @property {Rulebook} rulebook
 * @property {{id: string | null, date: string | null, name: string}} [puzzle] the page adds it, to name a puzzle on screen, or a drill, which has no id
 */

/** @typedef {{moves: string[], elapsed_ms: number, undos: number}} Played a game from its start */

/**
 * @typedef {object} GameRecord
 * @property {string} game
 * @property {HouseRules} rules
 * @property {string} [deal]
 * @property {string[]} moves
 * @property {number} [elapsed_ms] this and the rest come only with moves that wait to be saved
 * @property {number} [undos]
 * @property {Played} [win] a win among those moves, even if it has been undone
 */

/**
 * A game that may become a loss.
 * @typedef {{id: string, game: string, name: string, rules: HouseRules, deal: string | null,
 *   pick: string | null, date: string | null}} Stake
 */

/**
 * @typedef {Brief & Replay & {
 *   counted: boolean, pick: string | null, date: string | null,
 *   turns: number[], undone: string[][], origin: "deal" | "practice" | "record" | "table",
 *   second_try: boolean, win: string[] | null, at_stake: Stake | null, under_way?: Stake | null,
 *   unfinished?: Stake[],
 * }} SavedGame
 */

/** @typedef {{pile: string, index: number, card: string}} NamedCard by its place at the start */

/**
 * @typedef {{type: "play", moves: string[], instead?: boolean}
 *   | {type: "undo" | "redo" | "resign" | "end_practice"}
 *   | {type: "name", cards: NamedCard[]}
 *   | {type: "correct", start: Position, turns: string[][], undone: string[][]}
 *   | {type: "rewind", to: number}} Action
 */

/**
 * @typedef {object} WinRates
 * @property {number} coach_rate
 * @property {number} winnable_low
 * @property {number} winnable_high
 * @property {Record<string, number>} ladder each rung's win rate, by its moves ahead
 * @property {number} ladder_deals 0 if the rungs have not been measured
 */

/**
 * @typedef {object} CatalogEntry
 * @property {string} game
 * @property {string} name
 * @property {{decks: number, columns: number, draw: number[], passes: number | null,
 *   runs: string, spaces: string, take_back: boolean, reserve: number, shape: string,
 *   face_up: string}} rules
 * @property {"harps" | "classics" | "large" | "one_pass" | "open"} group
 * @property {string} summary
 * @property {WinRates | null} measured
 * @property {string | null} easier
 * @property {string | null} harder
 */
/**
 * A key moment: a costly move, and a better line.
 * @typedef {object} Moment
 * @property {number} at moves played before it
 * @property {string[]} played
 * @property {string[]} better only the moves that make its point
 * @property {string[]} line those, and the coach's next ones
 * @property {number} depth how many moves ahead it lay; 11 stands for any more than 10
 * @property {Habit | null} habit the one that it missed
 * @property {number} cost
 * @property {string} why
 * @property {string} in_short the start of that
 * @property {string} theme
 */
/**
 * A move, and how often the coach wins after it.
 * @typedef {object} Option
 * @property {string} move
 * @property {number} chance in a game with no luck, 1 or 0 if that is proven, and otherwise null
 * @property {number} noise a gap from the coach's own move that is no wider is about the same
 */
/** @typedef {"wait" | "send-up" | "kings" | "fetch" | "look-ahead" | "order" | "count" | "dig"} Habit */
/** @typedef {{habit: Habit, kept: number, missed: number}} HabitTotal */
/**
 * For each miss, `at` has the moves before it, and `instead` what the habit called for, if anything.
 * @typedef {HabitTotal & {at: number[], instead: string[][]}} HabitCount
 */
/** @typedef {{before: number, since: number | null, games_since: number}} Drilled misses in a game */
/**
 * @typedef {object} Level
 * @property {number | null} level
 * @property {[number, number] | null} interval
 * @property {number} games
 * @property {number} won
 * @property {number | null} rung the highest that it matches
 * @property {(HabitTotal & {drilled: Drilled | null})[]} habits
 * @property {Habit | null} work_on
 * @property {number} pending games still to be measured
 */
/**
 * @typedef {object} Judgement
 * @property {HabitCount[]} habits empty in a game that has none
 * @property {Habit | null} work_on
 * @property {Moment[]} moments those found so far, the easiest to find first
 * @property {string} story empty until all moments are found
 * @property {(string | null)[]} advised the coach's move at each turn
 */
/**
 * Chances and costs are whole hundredths. Luck is measured by itself, and need not add up with them.
 * @typedef {Judgement & {
 *   rough: false, chances: number[], costs: number[], luck: number[], noise: number[],
 *   estimates: (number | null)[], accuracy: number,
 * }} Measured
 */
/**
 * The coach's judgement of a game, move by move. Under house rules it has no figures.
 * @typedef {Measured | (Judgement & {rough: true})} Analysis
 */
/** @typedef {{first_at: number, last_at: number, help: "none" | "some" | "shown", solved: boolean}} PuzzleRecord */
/**
 * @typedef {object} Puzzle
 * @property {string} id
 * @property {"turn" | "win" | "choice" | "mistake"} kind
 * @property {string} game
 * @property {string} name
 * @property {Position} start
 * @property {Rulebook} rulebook
 * @property {string[]} line
 * @property {string | null} other the obvious move if it fails, the worse choice, or the mistake
 * @property {boolean} either both answers to this choice will do
 * @property {{task: string, goal: string, pile: string, why: string, wrong: string}} words
 * @property {number | null} rating
 * @property {string[]} themes
 * @property {{title: string, text: string, number: number, of: number} | null} lesson
 * @property {string | null} date the day asked about, if this is its puzzle
 * @property {PuzzleRecord | null} record
 */

export {};
