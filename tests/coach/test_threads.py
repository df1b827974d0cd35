"""Work shared between cores."""

import threading

import pytest

from harp_solitaire import advice
from harp_solitaire.coach import threads
from harp_solitaire.coach.planning.cancelling import CancelledError, unless_cancelled
from support.peeking import forget_plans
from support.players import learners_games, up_to


@pytest.fixture(autouse=True)
def _two_cores(monkeypatch):
    monkeypatch.setattr(threads, "usable_cores", lambda: 2)


def test_results_keep_their_order():
    assert threads.in_parallel(str, range(50)) == [*map(str, range(50))]


def test_cancelling_stops_the_work_in_the_middle():
    cancel, done = threading.Event(), []

    def work(number):
        done.append(number)
        if number == 10:
            cancel.set()

    with pytest.raises(CancelledError):
        threads.in_parallel(work, unless_cancelled(range(1000), cancel))
    assert 10 <= max(done) < 14


def test_a_hint_shares_its_race_but_a_program_gets_the_same_move_from_one_core(monkeypatch):
    pools, pool = [], threads.ThreadPoolExecutor
    monkeypatch.setattr(threads, "ThreadPoolExecutor", lambda n: pools.append(n) or pool(n))
    game = up_to(next(learners_games("harp", first=56)), 196)
    forget_plans()
    move = advice.coach_move(game)
    advice.play_out(up_to(game, 196))
    assert not pools
    forget_plans()
    assert advice.hint(game).move == move
    assert pools
