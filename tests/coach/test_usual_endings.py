"""As passes or unseen cards run out, the usual level too lets rollouts choose whole lines."""

import random

from harp_solitaire import Game
from harp_solitaire.advice import coach_move, hint, play_out
from harp_solitaire.coach.planning import known_stock
from harp_solitaire.coach.planning.coaching import next_plan, plan_under_way
from harp_solitaire.engine.game import positions_of
from support.peeking import forget_plans, with_another_past
from support.players import played_by, up_to

RESCUED = "harp", 27


def test_it_wins_a_game_that_the_search_alone_loses(monkeypatch):
    assert play_out(Game.deal(*RESCUED)).won
    monkeypatch.setattr(known_stock, "applies_to", lambda table, level: False)
    assert not play_out(Game.deal(*RESCUED)).won


def test_it_does_not_give_up_an_ending_that_only_the_whole_solver_wins():
    game = up_to(played_by("six habits", "harp", 11), 252)
    assert hint(game).chance > 0.9
    assert play_out(game).won


def test_it_keeps_to_a_line_from_any_point_and_does_not_peek_along_it():
    game, views, chosen = Game.deal(*RESCUED), [], 0
    for move in play_out(Game.deal(*RESCUED)).moves:
        assert coach_move(game) == coach_move(game.view, views) == move
        view, _, plan, done = plan_under_way(game)
        begun = done == 1 and chosen < 2 and known_stock.applies_to(views[-1], "quick")
        if begun and plan != known_stock.own_line(views[-1], "quick"):
            seen, other = hint(game), with_another_past(game, random.Random(1))
            forget_plans()
            assert hint(other) == seen
            chosen += other.position != game.position
        views.append(view)
        game.play(move)
    assert chosen


def test_hints_lead_on_without_a_loop_wherever_a_player_leaves_the_line():
    game, rng = play_out(Game.deal(*RESCUED)), random.Random(1)
    while known_stock.applies_to(game.view, "quick") or not any(game.position.face_down):
        game.undo()
    for _ in range(12):
        game.play(rng.choice(game.legal_moves()) if rng.random() < 0.4 else coach_move(game))
    seen = {game.position}
    while move := coach_move(game):
        game.play(move)
        assert game.position not in seen
        seen.add(game.position)
    assert len(seen) > 20


def test_a_first_hint_late_in_a_game_skips_races_but_comes_to_the_same_plan():
    whole = played_by("six habits", "harp", 1019)
    forget_plans()
    at_once = plan_under_way(up_to(whole, 172))
    races = known_stock.cached_choice.cache_info().misses
    positions = positions_of(whole)[:173]
    start = max(
        at for at in range(1, 173) if positions[at].face_down != positions[at - 1].face_down
    )
    walked = plan_under_way(up_to(whole, start))
    for position in positions[start + 1 :]:
        walked = next_plan(walked, position.view, None)
    assert at_once == walked
    assert 0 < races < known_stock.cached_choice.cache_info().misses
