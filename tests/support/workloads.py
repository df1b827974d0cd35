"""Work that runs both here and, from this file's text, in a browser. Results are plain JSON."""

import time

from harp_solitaire import Game, advice, solve


def _game(name, house, number):
    return Game.deal(name, number, house)


def solved(name, house, numbers, nodes):
    found = (solve(_game(name, house, n), nodes=nodes, memory_mb=192) for n in numbers)
    return [[each.verdict, each.nodes, " ".join(map(str, each.moves))] for each in found]


def coached(name, house, numbers, level="quick"):
    games = (advice.play_out(_game(name, house, n), level) for n in numbers)
    return [" ".join(map(str, game.moves)) for game in games]


def chances(name, number):
    game = _game(name, {}, number)
    options = [[str(option.move), option.chance] for option in advice.options(game)]
    return [advice.hint(game).chance, options, list(advice.rollout(game, samples=4).results)]


def analysed(name, number, moves):
    game = _game(name, {}, number)
    for move in moves:
        game.play(move)
    return advice.analyse(game).to_json()


def hint_seconds(name, number):
    """How long each hint takes, in a game played by hints."""
    game, seconds = _game(name, {}, number), []
    while True:
        start = time.perf_counter()
        move = advice.hint(game).move
        seconds.append(time.perf_counter() - start)
        if move is None:
            return seconds
        game.play(move)


def timed(work, *arguments):
    start = time.perf_counter()
    result = globals()[work](*arguments)
    return [result, time.perf_counter() - start]


def fill_a_proof(number):
    """Grow a proof until it has all that a search allows one, beside the widest beam."""
    from harp_solitaire.kernel.packing import pack
    from harp_solitaire.solver import outcome
    from harp_solitaire.solver.beam import Beam
    from harp_solitaire.solver.portfolio import MEMORY_CAP
    from harp_solitaire.solver.proof import Proof
    from harp_solitaire.solver.weights import weights_for

    position = _game("harp", {}, number).position
    packed = pack(position)
    proof, result = Proof(packed, MEMORY_CAP * 5 // 8), outcome.GROWING
    while result in (outcome.SEARCHING, outcome.GROWING):
        if result == outcome.GROWING:
            Beam(packed, weights_for(position.rules), 4096).run(1)
        result = proof.run(500_000)
    return [result == outcome.FAILED, proof.nodes]


def hinted(name, number, count, level):
    game = _game(name, {}, number)
    for _ in range(count):
        game.play(advice.hint(game, level).move)
    return " ".join(map(str, game.moves))
