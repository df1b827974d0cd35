import random
from dataclasses import replace
from statistics import fmean

import pytest

from harp_solitaire import DRAW, GAMES, Game, IllegalMoveError
from harp_solitaire.advice import hint, options, play_out, rollout
from support.peeking import forget_plans, with_another_past
from support.players import played_by, up_to
from support.positions import lay_out


def part_played(name, number, moves):
    game = Game.deal(name, number)
    for move in play_out(Game.deal(name, number)).moves[:moves]:
        game.play(move)
    return game


@pytest.mark.parametrize("name", GAMES)
def test_every_legal_move_has_a_chance_and_the_best_is_first(name):
    game = part_played(name, 3, 12)
    found = options(game)
    assert sorted(option.move for option in found) == sorted(game.legal_moves())
    chances = [option.chance for option in found]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] <= chances[0] <= 1


@pytest.mark.parametrize(
    ("name", "moves"), [("harp", 30), ("harp", 130), ("harp-rush", 9), ("canfield", 16)]
)
def test_chances_do_not_peek(name, moves):
    game = part_played(name, 3, moves)
    other = with_another_past(game, random.Random(1))
    assert other.position != game.position
    seen = options(game), hint(game), rollout(game, samples=3)
    forget_plans()
    assert (options(other), hint(other), rollout(other, samples=3)) == seen


def test_a_draw_is_averaged_over_every_card_that_it_could_show():
    game = Game.deal("harp", 15)
    after = game.position.after(DRAW).view
    outcomes = (replace(after, waste=(card,)) for card in game.view.unseen)
    chances = [hint(Game(view.sample(random.Random(0)))).chance for view in outcomes]
    (draw,) = (option for option in options(game) if option.move == DRAW)
    assert max(chances) - min(chances) > 0.05
    assert draw.chance == pytest.approx(fmean(chances), abs=0.02)


def test_looking_through_a_free_stock_costs_nothing():
    game = Game.deal("klondike-3", 4)
    advised = hint(game)
    assert (advised.move, "Passes are free" in advised.reason) == (DRAW, True)
    assert {option.move: option.chance for option in options(game)}[DRAW] == advised.chance


def test_a_house_rule_that_changes_nothing_keeps_the_chance():
    assert hint(Game.deal("harp", 1, {"passes": 2})).chance is None
    assert hint(Game.deal("harp", 1, {"passes": 3})) == hint(Game.deal("harp", 1))


def test_only_a_known_end_is_certain():
    won = play_out(Game.deal("double-klondike", 1))
    assert (won.won, hint(won).chance, options(won)) == (True, 1, [])
    columns = ["5C", "5C", "5S", "5S", "5D", "5D", "5H", "6S 5H", "6C"]
    dead = Game(lay_out(*columns, waste="JD", rest="waste", pass_number=3))
    assert hint(dead).dead_end
    assert {hint(dead).chance, *(option.chance for option in options(dead))} == {0}
    assert 0 < hint(Game.deal("double-klondike", 1)).chance < 1


def test_drawing_past_the_last_way_to_win_costs_the_whole_chance():
    columns, home = [f"{rank}H" for rank in "56789TJQK"], "KS KS KC KC KD KD KH"
    game = Game(lay_out(*columns, home=home, waste="AH", stock="2H 3H 4H", pass_number=3))
    found = {str(option.move): option.chance for option in options(game)}
    assert found["AH:w-f8"] == 1
    assert found["draw"] == 0


def test_a_hints_plan_is_what_the_coach_plays_next_and_ends_at_a_new_card():
    whole, game, longest = play_out(Game.deal("harp", 4)).moves, Game.deal("harp", 4), 0
    for index, move in enumerate(whole[:200]):
        plan = hint(game).plan
        assert list(plan) == whole[index : index + len(plan)] != []
        position = game.position
        for step in plan[:-1]:
            position = position.after(step)
        assert len(position.view.unseen) == len(game.view.unseen)
        longest = max(longest, len(plan))
        game.play(move)
    assert longest > 5


@pytest.mark.slow
def test_the_coach_wins_more_often_where_it_gives_a_better_chance():
    games = [part_played("klondike-3", number, 20) for number in range(1, 121)]
    ranked = sorted((hint(game).chance, play_out(game).won) for game in games)
    for half in (ranked[:60], ranked[60:]):
        said, won = map(fmean, zip(*half, strict=True))
        assert won == pytest.approx(said, abs=0.15)
    assert fmean(c for c, _ in ranked[60:]) - fmean(c for c, _ in ranked[:60]) > 0.25


def test_a_first_round_of_rollouts_that_all_lose_does_not_settle_an_open_game():
    """Here the first eight do, but the coach wins 23 of 40 samples that it plays out."""
    assert 0.45 < hint(up_to(played_by("strategies", "harp", 10), 128)).chance < 0.7


def test_more_samples_extend_a_rollout_and_shrink_its_error():
    game = part_played("klondike-3", 1, 9)
    few, many = rollout(game, samples=8), rollout(game, samples=80)
    assert many.results[:8] == few.results
    assert many.chance == pytest.approx(fmean(many.results))
    assert 0 < many.error < 0.06 < few.error
    assert game.moves == part_played("klondike-3", 1, 9).moves


def test_a_rollout_takes_moves_as_far_as_a_new_card():
    game = Game.deal("harp", 617)
    assert len(rollout(game, ["AC:2-f"], samples=2).results) == 2
    with pytest.raises(IllegalMoveError, match="shows a new card"):
        rollout(game, ["AC:2-f", "draw"])
    with pytest.raises(IllegalMoveError):
        rollout(game, ["redeal"])
    with pytest.raises(ValueError, match="2 or more"):
        rollout(game, samples=1)
    with pytest.raises(TypeError, match="integer"):
        rollout(game, samples=2.5)
    with pytest.raises(TypeError, match=r"such as \['draw'\]"):
        rollout(game, "draw")
