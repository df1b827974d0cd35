"""Progress with puzzles: ratings, what comes next, mistakes, and merging."""

import itertools
import json
from dataclasses import replace

import pytest

from harp_solitaire import FormatError, HarpError, advice
from harp_solitaire.advice.puzzles.collection import entries, find
from harp_solitaire.advice.puzzles.course import LESSONS
from harp_solitaire.play import assistance, clock
from harp_solitaire.play.games import own_games
from harp_solitaire.play.puzzles import progress, solving
from harp_solitaire.play.puzzles.choosing import FIRST_RATING, next_puzzle, overview
from harp_solitaire.play.storage.memory import MemoryStorage
from harp_solitaire.play.transfer import profiles
from support.blunders import BEFORE, BETTER, NUMBER, PIN
from support.puzzles import lesson, mistake, of_kind, solved


def add(player, more):
    player.run(progress.add, progress.checked(more))


def following(player, series="rated", after="", theme=""):
    return next_puzzle(player.run(progress.load), series, after, theme)


def figure(player, name):
    return overview(player.run(progress.load))[name]


def test_the_next_puzzle_follows_the_rating_up_and_down_and_is_never_one_already_met(player):
    met = []
    for how in ("none", "shown"):
        for _ in range(12):
            met.append(following(player))
            add(player, solved(met[-1], at=len(met), help=how))
        if how == "none":
            top = figure(player, "rating")
    ratings = [entries()[number].rating for number in met]
    assert FIRST_RATING + 300 < top > figure(player, "rating") + 150
    assert sum(ratings[:4]) + 800 < sum(ratings[10:14])
    assert len(set(met) - LESSONS.keys()) == 24
    assert {entries()[number].kind for number in met} == {"turn", "win", "choice"}
    assert "space" in entries()[following(player, theme="space")].themes
    assert player.figures("played") == (0,)
    assert player.history() == []


def test_lessons_and_skips_leave_the_rating_alone(player):
    first, second, *rest = LESSONS
    add(player, solved(first))
    add(player, solved(following(player), solved=False))
    assert figure(player, "rating") == FIRST_RATING
    assert following(player, "course") == following(player, "course", first) == second
    assert following(player, "course", rest[-1]) is None


def review(player, game):
    saved = player.run(own_games.load, game)
    given = assistance.analysis(saved, True, None, lambda _: None)
    player.run(assistance.give, game, saved.revision, given)


def test_a_mistake_comes_back_until_it_is_solved_and_then_stays_solved(player):
    game = player.deal(*BEFORE, PIN, "draw", deal=NUMBER)
    review(player, game)
    assert following(player, "mistakes") == following(player, after="1") == mistake()
    assert "??" in find(mistake()).position.stock
    add(player, solved(mistake(), at=clock.now_ms(), help="shown", solved=False))
    assert following(player, after="1").isdigit()
    assert following(player, "mistakes") == mistake()
    add(player, solved(mistake()))
    player.play(game, "draw")
    review(player, game)
    assert (following(player, "mistakes"), figure(player, "mistakes")) == (None, 0)


def test_a_solved_mistake_stays_solved_when_a_newer_coach_answers_it_another_way(player):
    today = find(mistake())
    earlier = replace(today, line=today.line[:1], other=today.other[:1], figures=(20,))
    add(player, solved(str(earlier)))
    review(player, player.deal(*BEFORE, PIN, "draw", deal=NUMBER))
    assert [record.solved for record in player.run(progress.load).puzzles.values()] == [True]


def test_a_try_is_judged_by_where_it_leads():
    verdicts = [solving.judge(mistake(), line)["verdict"] for line in ([PIN], BETTER[:1], BETTER)]
    assert verdicts == ["costly", "unfinished", "good"]
    number = next(number for number in of_kind("win") if find(number).other)
    line, other = ([*map(str, moves)] for moves in (find(number).line, find(number).other))
    advice.warm_up()
    verdicts = [solving.judge(number, moves)["verdict"] for moves in (other, line[:1], line)]
    assert verdicts == ["lost", "unfinished", "won"]
    with pytest.raises(HarpError, match="Only a mistake"):
        solving.judge(lesson("Make a place"), ["draw"])


def test_exports_merge_to_the_same_in_any_order_and_twice(new_player):
    parts = [
        {**solved("1", "2", help="some", solved=False), "daily_puzzles": ["2026-12-01"]},
        {**solved("2", "3", mistake(), at=50), "streak_days": ["2026-12-02"]},
        solved("1", "99999", f"{mistake()[:-2]}99", at=9),
    ]
    exports = []
    for part in parts:
        add(device := new_player(), part)
        exports.append(device.export())
    merged = []
    for order in itertools.permutations(exports):
        player = new_player()
        for export in (*order, order[0]):
            player.take(export)
        merged.append(json.loads(player.export())["progress"])
    assert all(each == merged[0] for each in merged)
    assert merged[0]["puzzles"]["2"] == {
        "first_at": 2,
        "last_at": 50,
        "help": "some",
        "solved": True,
    }
    assert (len(merged[0]["puzzles"]), figure(player, "solved")) == (5, 3)
    joined = MemoryStorage()
    player.run(profiles.absorb, joined)
    assert progress.load(joined).to_json() == merged[0]


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ([], "Progress is an object"),
        ({"streak_days": ["yesterday"]}, "streak_days.*not a date"),
        (solved("007"), "not a puzzle's number"),
        (solved("mistake.harp"), "no such puzzle"),
        ({"puzzles": {"1": {"solved": True}}}, "first_at"),
    ],
)
def test_an_export_with_damaged_progress_is_refused_whole(player, elsewhere, damage, complaint):
    elsewhere.deal("draw")
    with pytest.raises(FormatError, match=complaint):
        player.take(json.dumps(json.loads(elsewhere.export()) | {"progress": damage}))
    assert player.history() == []


def test_past_the_limit_reviews_add_no_mistake_and_an_import_drops_none(
    player, elsewhere, monkeypatch
):
    monkeypatch.setattr(progress, "MOST_MISTAKES", 2)
    own = find(mistake())
    keys = [str(replace(own, other=(move,))) for move in own.table.legal_moves()[:3]]
    add(player, solved(keys[0]))
    for key in keys[1:]:
        player.run(progress.add_mistakes, [key])
    assert player.run(progress.load).mistakes.keys() == {*keys[:2]}
    elsewhere.run(progress.add_mistakes, keys[2:])
    player.take(elsewhere.export())
    elsewhere.take(player.export())
    assert elsewhere.run(progress.load).mistakes.keys() == {*keys}
