import random
import threading
from dataclasses import replace
from itertools import pairwise

import pytest

from harp_solitaire import GAMES, Game, IllegalMoveError, Move, advice
from harp_solitaire.advice.analysis.explanations import explain
from harp_solitaire.advice.analysis.retrying import attempt
from harp_solitaire.advice.analysis.tutoring import remark
from harp_solitaire.engine.game import positions_of
from support.blunders import BEFORE, BETTER, NUMBER, PIN, PINS, pinned
from support.claims import judge_moment
from support.peeking import forget_plans, with_another_past
from support.players import played_by
from support.positions import lay_out


def opening(*moves):
    game = Game.deal("harp", NUMBER)
    for move in moves:
        game.play(move)
    return game


QUICK = ("harp", "klondike-3", "canfield")


@pytest.mark.parametrize(
    "name",
    [name if name in QUICK else pytest.param(name, marks=pytest.mark.slow) for name in GAMES],
)
def test_only_a_new_card_brings_luck_and_without_one_a_chance_falls_by_the_cost(name):
    game = played_by("strategies", name, 1, most=150)
    found, views = advice.analyse(game, moments=False), [p.view for p in positions_of(game)]
    assert len(found.chances) == len(found.costs) + 1 == len(found.luck) + 1 == len(views)
    for at, (cost, luck) in enumerate(zip(found.costs, found.luck, strict=True)):
        assert 0 <= cost <= found.chances[at] <= 1
        if views[at].unseen == views[at + 1].unseen:
            assert (found.chances[at + 1], luck) == (round(found.chances[at] - cost, 2), 0)
    assert any(found.luck) == (name != "open-harp") and not found.rough


@pytest.mark.slow
def test_moments_are_true_repeat_exactly_and_do_not_peek():
    claims, themes, rng = [], set(), random.Random(1)
    for name, number in (*(("harp", deal) for deal in (5, 6, 8, 11, 22)), ("canfield", 1)):
        player, most = "six habits" if number == 5 else "strategies", 60 if number == 11 else 200
        game = played_by(player, name, number, most=most)
        found, other = advice.analyse(game), with_another_past(game, rng)
        if number == 6:
            assert other.start != game.start
            forget_plans()
            assert advice.analyse(other) == found
        assert len(found.moments) <= 5
        lengths = [len(moment.better) > 4 for moment in found.moments]
        assert lengths == sorted(lengths)
        for moment in found.moments:
            position = positions_of(game)[moment.at]
            assert (moment.played, moment.cost) == (
                (game.moves[moment.at],),
                found.costs[moment.at],
            )
            claims += judge_moment(position, moment)
            themes.add(moment.theme)
            unseen = position.view.unseen
            assert moment.better and moment.line[: len(moment.better)] == moment.better
            for move in moment.line:
                assert position.view.unseen == unseen
                position = position.after(move)
    assert len(claims) > 15 and len(themes) > 2
    assert [kind for kind, holds in claims if not holds] == []


def test_a_pin_is_found_explained_and_its_words_are_really_checked():
    game = pinned("draw", "draw")
    found = advice.analyse(game)
    [moment] = [moment for moment in found.moments if moment.at == len(BEFORE)]
    assert (moment.theme, *map(str, moment.better)) == ("pin", *BETTER)
    assert moment.why.startswith(f"{PINS} over 2 face-down cards in column 3")
    before = found.chances[moment.at]
    assert found.story == (
        f"Move 5 was a mistake: the coach wins {before:.0%} before it, "
        f"and {before - moment.cost:.0%} after. "
        f"After the last move, the coach still wins {found.chances[-1]:.0%}."
    )
    position = positions_of(game)[moment.at]
    for true, false in (
        ("2 face", "4 face"),
        ("J♦", "J♥"),
        ("column 4", "column 5"),
        ("pins", "is"),
    ):
        judged = judge_moment(position, replace(moment, why=moment.why.replace(true, false)))
        assert not all(holds for _, holds in judged)


def test_the_coachs_own_games_cost_nothing_and_bad_luck_is_blamed_only_where_measured():
    games = (advice.play_out(Game.deal("klondike", number)) for number in range(1, 9))
    found = [(game.won, advice.analyse(game)) for game in games]
    assert {won for won, _ in found} == {True, False}
    for won, each in found:
        assert (each.accuracy, each.moments, any(each.costs)) == (100, (), False)
        assert each.chances[-1] == won
        lost = "Well played, with bad luck" if sum(each.luck) <= -0.25 else "No mistake was found."
        assert each.story.startswith("A well-played win" if won else lost)
    assert any("bad luck" in each.story for _, each in found)


def test_trying_a_card_and_moving_it_back_costs_nothing():
    whole, tried = played_by("strategies", "harp", 1, most=120), 0
    wandering = Game(whole.start)
    for move in whole.moves:
        table = wandering.position
        for there in table.legal_moves():
            back = Move(there.card, there.target, there.source)
            if back in table.after(there).legal_moves() and table.after(there).after(back) == table:
                wandering.play(there)
                wandering.play(back)
                tried += 1
                break
        wandering.play(move)
    plain, found = (advice.analyse(game, moments=False) for game in (whole, wandering))
    assert tried > 10
    assert found.estimates.count(None) > tried > plain.estimates.count(None)
    assert [*filter(None, found.costs)] == [*filter(None, plain.costs)] != []
    assert found.accuracy == plain.accuracy


@pytest.mark.slow
def test_accuracy_ranks_the_players():
    def mean(player):
        games = (played_by(player, "harp", number) for number in range(1, 7))
        return sum(advice.analyse(game, moments=False).accuracy for game in games) / 6

    assert mean("random") < mean("greedy") < mean("strategies") < 100


def test_a_way_that_only_a_narrow_search_misses_is_no_mistake():
    game = played_by("six habits", "harp", 500011, most=227)
    assert str(game.moves[-1]) == "9S:w-2"
    assert remark(game, 1).mistake is None


def test_a_game_with_no_moves_has_one_chance():
    found = advice.analyse(opening())
    assert (found.chances, found.costs) == ((advice.hint(opening()).chance,), ())


def test_progress_rises_and_cancelling_stops_it():
    shares, cancel = [], threading.Event()
    advice.analyse(pinned(), progress=shares.append)
    assert shares == sorted(shares) and shares[0] < shares[-1] == 1
    cancel.set()
    with pytest.raises(advice.CancelledError):
        advice.analyse(pinned(), cancel=cancel)
    with pytest.raises(advice.CancelledError):
        advice.options(pinned(), cancel=cancel)


def test_progress_allows_for_the_time_that_a_known_stock_takes():
    game, shares = Game.deal("klondike", 1), []
    for _ in range(2 * len(game.position.stock)):
        game.play("redeal" if not game.position.stock else "draw")
    advice.analyse(game, moments=False, progress=shares.append)
    first_pass = shares[: len(game.start.stock) // 8]
    assert max(first_pass) < 0.2 and max(b - a for a, b in pairwise(shares)) < 0.1


def test_play_unlike_the_coachs_is_not_praised_for_want_of_a_confirmed_mistake():
    found = advice.analyse(played_by("random", "double-klondike", 1, most=40))
    assert found.story.startswith("No clear mistake was found")


def test_another_try_is_judged_once_it_comes_to_something():
    def verdict(*moves):
        return attempt(opening(*BEFORE), [*map(Move.parse, moves)], 0.09).verdict

    assert [verdict(PIN), verdict(BETTER[0]), verdict(*BETTER)] == ["costly", "unfinished", "good"]
    with pytest.raises(IllegalMoveError, match="after a move that shows a new card"):
        verdict(*BETTER, "draw")


def test_the_tutor_stops_at_a_mistake_and_at_nothing_less():
    assert remark(pinned(), 1).mistake.at == len(BEFORE)
    assert remark(opening(*BEFORE, BETTER[0]), 1).mistake is None


def test_a_play_is_explained_when_it_leaves_the_better_line_nothing_to_draw():
    table = lay_out("KS", "KD", game="klondike", home="QS KH JD KC", waste="QD", pass_number=2)
    better = tuple(map(Move.parse, ("redeal", "draw")))
    assert explain(table, (Move.parse("QD:w-1"),), better).text.startswith(
        "There is a better way. The coach comes to a stop."
    )
