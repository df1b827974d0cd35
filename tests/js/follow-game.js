// Follows games with the page's own rules, for tests/page/test_rulebook.py. JSON in, JSON out.

import "./english.js";
import { readFileSync } from "node:fs";
import { safeMoves } from "../../src/harp_solitaire/page/static/js/game/autoplay.js";
import {
  after,
  boardFrom,
  fingerprint,
} from "../../src/harp_solitaire/page/static/js/game/board.js";
import {
  dropRefusal,
  legalMoves,
  liftRefusal,
  stockMove,
} from "../../src/harp_solitaire/page/static/js/game/moves.js";
import { refusalInWords } from "../../src/harp_solitaire/page/static/js/table/refusals.js";

function refusalOf(board, { spot, target }) {
  if (!spot) return stockMove(board).refusal;
  return liftRefusal(board, spot) ?? dropRefusal(board, spot, target);
}

function follow({ game, start, book, steps }) {
  let board = boardFrom(start, book);
  const played = [];
  return steps.map(({ position, tries, move }) => {
    const refusals = tries.map((tried) => refusalOf(board, tried));
    const found = {
      same: fingerprint(board) === fingerprint(boardFrom(position, book)),
      legal: legalMoves(board).sort(),
      safe: safeMoves(board, played),
      refusals: refusals.map((refusal) => (refusal ? refusalInWords(refusal, book, game) : null)),
    };
    if (move) board = after(board, move);
    played.push(move);
    return found;
  });
}

console.log(JSON.stringify(JSON.parse(readFileSync(0, "utf8")).map(follow)));
