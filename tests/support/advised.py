"""Games played on advice, with all that was said along the way, for `claims.judge`."""

from collections import Counter
from itertools import pairwise

from harp_solitaire import Game, advice, solve
from harp_solitaire.coach.planning.coaching import forecast, plan_under_way
from harp_solitaire.engine.position_queries import positions_along
from support.claims import Said, judge
from support.players import up_to


def _linked(heard):
    for said, then in pairwise(heard):
        said.then = then
    return heard


def coach_hints(game, level="quick"):
    """Follows Hint to the end of the game."""
    heard = []
    while (hint := advice.hint(game, level)).move:
        line = forecast(plan_under_way(game, level)).line
        heard.append(Said(game.position, [hint.move, *line[1:]], hint.reason, hint.aside))
        if "The coach wins" in (hint.aside or ""):
            heard[-1].game = up_to(game, len(game.moves))
        game.play(hint.move)
    return _linked([*heard, Said(game.position, [], hint.reason, hint.aside)])


def winning_hints(start, nodes=200_000):
    """Follows the solver's hints to a win. There are none if it finds no win so soon."""
    heard, position, line = [], start, solve(start, nodes=nodes).moves
    while line:
        hint = advice.winning_hint(Game(position), line)
        heard.append(Said(position, [hint.move, *line[1:]], hint.reason))
        position, line = position.after(hint.move), line[1:]
    return _linked(heard)


def review_reason(game, seconds=0.5):
    """What a review says of its winning move, if it finds one."""
    found = advice.review(game, seconds=seconds)
    if not found.better:
        return []
    position = positions_along(game.start, game.moves)[found.last_winnable]
    return [Said(position, list(found.better), found.reason)]


def tally(heard):
    """How many claims of each kind were made, and the faults among them."""
    kinds, faults = Counter(), []
    for number, said in enumerate(heard, 1):
        for kind, holds in judge(said):
            kinds[kind] += 1
            if not holds:
                faults.append(f"hint {number}, {kind}: {said.reason} {said.aside or ''}")
    return kinds, faults
