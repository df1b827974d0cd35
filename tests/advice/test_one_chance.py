"""Hint, its list, the tutor, Try again and the review all give one chance for a position."""

from itertools import islice

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.advice.analysis.retrying import attempt
from harp_solitaire.advice.analysis.sketch import sketch_of
from harp_solitaire.advice.analysis.tutoring import remark
from harp_solitaire.engine.position_queries import on_any_foundation
from support.blunders import pinned
from support.peeking import forget_plans
from support.players import learners_games, played_by, up_to


def points(chance):
    assert round(chance, 2) == chance
    return round(100 * chance)


def listed(game):
    return {on_any_foundation(option.move): option for option in advice.options(game)}


@pytest.mark.parametrize("name", ["harp", "harp-rush", "klondike-3", "canfield"])
def test_the_heading_is_the_hinted_moves_chance_and_the_tutors(name):
    whole = played_by("six habits", name, 2)
    for count in (0, len(whole.moves) // 4, len(whole.moves) // 2):
        game = up_to(whole, count)
        hint = advice.hint(game)
        assert listed(game)[on_any_foundation(hint.move)].chance == hint.chance
        assert remark(game, 0).chance == hint.chance
    assert advice.hint(Game(whole.start), "strong").chance == advice.hint(whole.start).chance


def test_a_move_that_shows_no_card_leads_to_the_chance_that_the_list_gave_it():
    whole, compared = played_by("six habits", "harp", 3), 0
    for count in range(20, len(whole.moves), 45):
        game = up_to(whole, count)
        unseen = game.view.unseen
        for option in advice.options(game):
            game.play(option.move)
            if game.view.unseen == unseen:
                assert advice.hint(game).chance == option.chance
                compared += 1
            game.undo()
    assert compared >= 8


@pytest.mark.slow
def test_through_learners_games_the_figures_agree():
    gaps, alike, evened_out = [], [], 0
    for whole in islice(learners_games("harp", first=5), 4):
        review, game = advice.analyse(whole), Game(whole.start)
        forget_plans()
        for at, move in enumerate(whole.moves):
            gaps.append(abs(points(advice.hint(game).chance) - points(review.chances[at])))
            assert review.estimates[at] in (advice.hint(game).chance, None)
            evened_out += review.estimates[at] not in (review.chances[at], None)
            game.play(move)
        alike += [costs_the_same_everywhere(whole, moment) for moment in review.moments]
    assert sum(gap <= 5 for gap in gaps) >= 0.95 * len(gaps) and max(gaps) <= 15
    assert evened_out >= 10
    assert sum(alike) >= max(len(alike) / 2, 2)


def costs_the_same_everywhere(whole, moment):
    """Only the graph's cost may differ, where it was fitted to a later rise."""
    game = up_to(whole, moment.at)
    played = listed(game)[on_any_foundation(moment.played[0])]
    gap = points(advice.hint(game).chance) - points(played.chance)
    assert points(attempt(game, moment.played, moment.cost).cost) == gap > points(played.noise)
    stop = remark(up_to(whole, moment.at + 1), 1).mistake
    assert points(stop.cost) == gap if stop else points(moment.cost) != gap
    return points(moment.cost) == gap


def test_a_hint_warns_of_no_move_that_is_about_as_good():
    game, warned, spared = Game.deal("harp", 2), 0, 0
    while game.position.stock:
        hint, options = advice.hint(game), advice.options(game)
        close = [o for o in options if points(hint.chance) - points(o.chance) <= points(o.noise)]
        if hint.aside and hint.aside.kind.startswith("asides."):
            card = hint.aside.values["card"]
            assert any(o.move.card == card for o in options if o not in close)
            warned += 1
        else:
            spared += any(
                o.move.source == "w" and o.move.card and o.move != hint.move for o in close
            )
        game.play(hint.move)
    assert warned and spared


@pytest.mark.parametrize("rules", [{"passes": 1}, {"spaces": "any"}])
def test_under_house_rules_no_figure_is_given_but_the_coachs_moves_are(rules):
    game = played_by("strategies", "harp", 1, rules, most=40)
    hint, review = advice.hint(game), advice.analyse(game)
    assert (hint.chance, hint.rough, hint.move in game.legal_moves()) == (None, True, True)
    assert {(option.chance, option.noise) for option in advice.options(game)} == {(None, None)}
    assert {*review.chances, *review.costs, *review.luck, review.accuracy} == {None}
    assert (review.moments, "house rules" in review.story, all(review.advised)) == ((), True, True)
    assert sketch_of(game) is attempt(game, [hint.move], 0.1).cost is None
    assert remark(game, 1) == (None, None, None)


def test_under_house_rules_a_rollout_is_played_to_its_end():
    assert set(advice.rollout(Game.deal("harp", 1, {"passes": 1}), samples=6).results) <= {0, 1}


def test_the_graph_comes_first_and_no_figure_of_it_changes_after():
    drafts = []
    whole = advice.analyse(pinned("draw"), so_far=drafts.append)
    assert drafts[0] == advice.analyse(pinned("draw"), moments=False)
    assert [len(draft.moments) for draft in drafts] == [0, 1]
    assert (drafts[-1].moments, drafts[-1].chances) == (whole.moments, whole.chances)
    assert sketch_of(pinned("draw")) == pytest.approx(whole.chances, abs=0.15)
