"""The drills: enough of them, evenly answered, and agreed by the coach and the lessons."""

from collections import Counter

import pytest

from harp_solitaire import DRAW, HIDDEN, Game, advice
from harp_solitaire.advice.drills.collection import DRILLED, Drill, drill_set, lines_for
from harp_solitaire.advice.drills.mining import is_agreed
from harp_solitaire.advice.drills.words import explanation, question
from harp_solitaire.engine.position_queries import on_any_foundation
from harp_solitaire.survey.players.habits import HabitsPlayer
from support.claims.questions import buries, goes_up, turned


def drills_of(habit):
    return [*map(Drill.parse, lines_for(habit))]


@pytest.mark.parametrize("habit", DRILLED)
def test_half_are_answered_by_a_draw_and_none_holds_an_unseen_card(habit):
    drills = drills_of(habit)
    assert Counter(drill.answer == (DRAW,) for drill in drills) == {True: 80, False: 80}
    assert len({drill.table for drill in drills}) == 160
    for table in (drill.table for drill in drills):
        assert table.pass_number == 1 and set(table.stock) == {HIDDEN}
        assert [column.count(HIDDEN) for column in table.columns] == [*table.face_down]


@pytest.mark.parametrize("habit", DRILLED)
@pytest.mark.parametrize("game", ["harp", "harp-strict"])
def test_the_coach_and_the_habits_player_give_every_answer(habit, game):
    for drill in (each.in_game(game) for each in drills_of(habit)):
        first = drill.answer[0]
        assert on_any_foundation(advice.coach_move(Game(drill.table))) == first
        assert HabitsPlayer()(drill.table.view) == first
        assert first in drill.accepted() and drill.decoy not in drill.accepted()


@pytest.mark.parametrize("habit", DRILLED)
def test_what_they_say_is_so(habit):
    for drill in drills_of(habit):
        table, said = drill.table, explanation(drill)
        builds = [move for move in table.legal_moves() if move.card and move.source[0] != "f"]
        end = table
        for move in drill.answer:
            end = end.after(move)
        assert "?" in question(drill)
        if drill.answer == (DRAW,):
            assert all(buries(table, move) and not goes_up(move) for move in builds)
        elif habit != "send-up":
            assert ("turns over a card" in said) == turned(table, end)
        if "king's run in column" in said:
            assert table.pile(drill.answer[0].target)[0][0] == "K"


def test_a_wrong_answer_is_not_agreed():
    drill = next(each for each in drills_of("wait") if each.decoy)
    assert is_agreed(drill) and not is_agreed(drill._replace(answer=(drill.decoy,)))


def test_sets_differ_until_all_have_been_met():
    sets = [tuple(drill_set("kings", "harp", number)) for number in range(17)]
    assert {(len(each), sum(d.answer == (DRAW,) for d in each)) for each in sets} == {(10, 5)}
    assert len({*sets}) == 16 and sets[0] == sets[16]
