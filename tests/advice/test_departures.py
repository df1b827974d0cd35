"""A hint names the habit that it keeps, and says why if it goes against one."""

from collections import Counter

import pytest

from harp_solitaire import Game, advice
from harp_solitaire.habits.lessons import NAMES, Lessons
from harp_solitaire.habits.ways import HABITS
from harp_solitaire.messages.languages import LANGUAGES
from harp_solitaire.page.catalogues import page_catalogue
from harp_solitaire.page.rendering import worded
from support.players import played_by, up_to


@pytest.mark.parametrize(("name", "ahead"), [("harp", 3), ("harp-strict", 2)])
def test_every_hint_that_goes_against_a_lesson_says_so_and_no_other_does(name, ahead):
    game, seen = Game.deal(name, 3), Counter()
    while len(game.moves) < 100 and (hint := advice.hint(game, ahead=ahead)).move:
        breaches = Lessons(game.view).breaches(hint.move)
        assert bool(breaches) == str(hint.aside).startswith("The usual tip is")
        if breaches:
            assert hint.habit == breaches[0].habit
            assert f"“{NAMES[hint.habit]}”, but not here. " in hint.aside
        seen[bool(breaches), bool(hint.habit)] += 1
        game.play(hint.move)
    assert seen[True, True] > 3 and seen[False, True] > 20


@pytest.mark.parametrize("name", ["harp", "harp-strict"])
def test_the_player_who_follows_the_lessons_never_goes_against_them(name):
    whole = played_by("habits", name, 4)
    game, under_way = up_to(whole, 0), ()
    for move in whole.moves:
        lessons = Lessons(game.view)
        if not under_way:
            assert lessons.breaches(move) == []
            under_way = way.moves if move.card and (way := lessons.kept_by(move)) else (move,)
        under_way = under_way[1:]
        game.play(move)
    assert game.position.pass_number > 2


def test_other_games_hints_name_no_habit():
    game = played_by("greedy", "klondike", 1, most=12)
    assert {advice.hint(up_to(game, n)).habit for n in range(12)} == {None}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_habit_has_one_name(language):
    page = page_catalogue(language).subject("habits")
    assert [page[f"name_{habit}"] for habit in HABITS] == [
        worded(name, language) for name in NAMES.values()
    ]
    assert [*NAMES] == [*HABITS]
