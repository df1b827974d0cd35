"""The device works out a game's chances while the player thinks, and the review finds them."""

import threading
from itertools import count

import pytest

from harp_solitaire import DRAW, Game, advice
from harp_solitaire.advice.analysis import chances
from harp_solitaire.coach.chances import evaluator
from harp_solitaire.coach.planning import known_stock
from harp_solitaire.coach.planning.plans import cached_plan
from harp_solitaire.engine.position import as_position
from harp_solitaire.site.device.dispatch import Dispatcher
from harp_solitaire.site.device.host import as_event
from harp_solitaire.site.device.prefetching import Prefetcher
from support.peeking import forget_plans
from support.players import played_by, up_to
from support.site_modules import add_modules

NEVER = threading.Event()


def slow_work():
    caches = evaluator.cached_estimate, evaluator.glances, known_stock.cached_choice, cached_plan
    return [each.cache_info().misses for each in caches]


def after_asking(times):
    asked = count()
    return as_event(lambda: next(asked) >= times)


@pytest.mark.slow
def test_a_review_after_cancelled_prefetches_is_the_same_and_has_nothing_left_to_roll_out():
    game, prefetcher, cancelled = played_by("six habits", "harp", 1), Prefetcher(), 0
    forget_plans()
    afresh = advice.analyse(game, moments=False)
    forget_plans()
    for moves in range(7, len(game.moves), 7):
        try:
            prefetcher.catch_up(up_to(game, moves), after_asking(moves))
        except advice.CancelledError:
            cancelled += 1
    prefetcher.catch_up(game, NEVER)
    before = slow_work()
    assert cancelled > 3 and min(before) > 10
    assert advice.analyse(game, moments=False) == afresh
    assert slow_work() == before


def test_one_chance_can_be_cancelled_between_its_rollouts():
    game = Game.deal("big-harp", 1)
    blank = as_position(game.view).after(DRAW)
    forget_plans()
    with pytest.raises(advice.CancelledError):
        evaluator.estimate_of(blank, after_asking(3))
    assert len(evaluator.estimate_of(blank).results) >= 8


def test_it_goes_back_only_to_the_last_new_card_that_two_games_share(monkeypatch):
    asked, estimate = [], chances.estimate
    monkeypatch.setattr(chances, "estimate", lambda *given: asked.append(1) or estimate(*given))
    prefetcher = Prefetcher()

    def evaluated(deal, draws, rules=None):
        game = Game.deal("harp", deal, rules)
        for _ in range(draws):
            game.play("draw")
        asked.clear()
        prefetcher.catch_up(game, NEVER)
        return len(asked)

    assert evaluated(1, 6) == 7
    assert evaluated(1, 8) == 3
    assert evaluated(1, 4) == 1
    assert evaluated(2, 4) == 5
    assert evaluated(2, 4, {"passes": 2}) == 0


def test_a_game_that_is_gone_is_passed_over():
    asked = []
    Dispatcher().prefetch("0" * 16, lambda: asked.append(1))
    assert not asked


_WATCH_THE_WORKER = """
  window.jobs = [];
  const { postMessage } = Worker.prototype;
  Worker.prototype.postMessage = function (job) {
    postMessage.call(this, job);
    const noted = { what: job.prefetch ? "prefetch" : job.path.split("/").pop() };
    jobs.push(noted);
    window.worker = this;
    const ended = ({ data }) => (noted.end ??= data.stopped ? "stopped" : data.status);
    this.addEventListener("message", ended);
  };
"""


_SKETCH_MEANWHILE = """async (id) => {
  const [{ api, submit }, ended] = [modules, []];
  await api("/statistics");
  submit({ job: { prefetch: id }, search: true, report: () => ended.push("prefetch") });
  await api(`/games/${id}/sketch`, {}).then(() => ended.push("sketch"));
  return ended;
}"""


def jobs(table):
    return [(job["what"], job.get("end")) for job in table.page.evaluate("jobs")]


def after_200_moves(table):
    """The moves that are still to play."""
    moves = [*map(str, played_by("six habits", "harp", 1).moves)]
    table.page.add_init_script(_WATCH_THE_WORKER)
    table.page.clock.install()
    table.resume("harp", 1, moves[:200]).agrees()
    table.until(lambda: jobs(table))
    return iter(moves[200:])


def prefetches_after_a_while(table):
    table.until(lambda: jobs(table)[-1][1])
    table.page.clock.run_for(5000)
    return [end for what, end in jobs(table) if what == "prefetch"]


@pytest.mark.only_on("site")
def test_a_prefetch_gives_way_to_a_move_comes_back_and_counts_as_no_help(table):
    moves = after_200_moves(table)
    assert prefetches_after_a_while(table) == []
    table.drag(next(moves))
    table.until(lambda: jobs(table)[-1] == ("prefetch", None))
    table.drag(next(moves))
    table.until(lambda: ("prefetch", 200) in jobs(table), 120)
    assert prefetches_after_a_while(table) == ["stopped", 200]
    table.agrees()
    assert table.stored()["assists"] == {"hints": 0, "undos": 0, "peeks": 0}


@pytest.mark.only_on("site")
def test_a_fault_in_a_prefetch_is_the_last_and_the_player_is_not_troubled(table):
    moves = after_200_moves(table)
    table.drag(next(moves))
    table.until(lambda: jobs(table)[-1] == ("prefetch", None))
    table.page.evaluate("worker.onmessage({ data: { fault: 'memory' } })")
    assert "memory" not in table.note.inner_text()
    table.drag(next(moves))
    table.agrees()
    assert prefetches_after_a_while(table) == [None]


@pytest.mark.only_on("site")
def test_a_search_does_not_wait_for_a_prefetch(table, site):
    moves = map(str, played_by("six habits", "harp", 1).moves[:200])
    game = table.deal().saved("harp", 1, moves)["id"]
    table.go("/strategy")
    assert add_modules(table.page, site).evaluate(_SKETCH_MEANWHILE, game) == ["sketch"]
