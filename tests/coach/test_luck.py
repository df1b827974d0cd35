from dataclasses import replace
from statistics import fmean

import pytest

from harp_solitaire import DRAW, Game, Move
from harp_solitaire.coach.calibration import clip_chance
from harp_solitaire.coach.chances.evaluator import estimate_of, glances, outcomes
from harp_solitaire.coach.chances.luck import luck_of
from harp_solitaire.engine.game import positions_of
from harp_solitaire.engine.position import as_position
from support.players import played_by


def with_card(blank, card):
    def shown(pile):
        return (*pile[:-1], card) if pile[-1:] == ("??",) else pile

    return replace(blank, columns=tuple(map(shown, blank.columns)), waste=shown(blank.waste))


@pytest.mark.parametrize("player", ["random", "six habits"])
def test_over_all_the_cards_that_could_come_luck_averages_nothing(player):
    game, passes = played_by(player, "harp", 2), set()
    positions = positions_of(game)
    steps = zip(positions, game.moves, positions[1:], strict=False)
    turning = [step for step in steps if step[0].face_down != step[2].face_down]
    for before, move, _ in (*turning[::4], turning[-1]):
        blank = as_position(before.view).after(move)
        lucks = [luck_of(blank, with_card(blank, card)) for card in before.view.unseen]
        assert fmean(lucks) == pytest.approx(0, abs=1e-9)
        chance = estimate_of(blank).chance
        if len({*map(clip_chance, glances(blank, outcomes(blank)))}) == 1:  # No card matters.
            assert not any(lucks) and chance >= 0.99
            continue
        assert min(lucks) < 0 < max(lucks)
        assert chance + min(lucks) > -0.01 and chance + max(lucks) < 1.01
        passes.add(before.pass_number)
    assert len(passes) > 1


def test_the_lucky_cards_are_those_after_which_the_chance_is_high():
    view = Game.deal("harp-rush", 617).view
    blank = as_position(view).after(Move.parse("AD:6-f"))
    tables = sorted(
        (with_card(blank, card) for card in {*view.unseen}), key=lambda t: luck_of(blank, t)
    )
    worst, best = (fmean(estimate_of(t).points for t in some) for some in (tables[:8], tables[-8:]))
    spread = luck_of(blank, tables[-4]) - luck_of(blank, tables[3])
    assert best - worst == pytest.approx(100 * spread, rel=0.4)
    assert spread > 0.05


def test_a_draw_of_three_has_luck_both_ways():
    lucks = []
    for number in range(1, 21):
        start = Game.deal("harp-rush", number).position
        lucks.append(luck_of(as_position(start.view).after(DRAW), start.after(DRAW).view))
    assert min(lucks) < -0.005 and max(lucks) > 0.005
    assert abs(fmean(lucks)) < 0.02
