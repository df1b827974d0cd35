"""`survey.run`, and what its result can do."""

import itertools
import sys

import pytest

from harp_solitaire import survey
from harp_solitaire.survey.errors import SurveyError
from support.command import harp

DEALS = range(1, 41)


@pytest.fixture(scope="module")
def habits():
    return survey.run("habits", DEALS)


@pytest.fixture(scope="module")
def greedy():
    return survey.run("greedy", DEALS)


def test_it_gives_the_commands_figures(habits, greedy, tmp_path):
    common = "survey", "1..40", "--json", "--no-plots", "--jobs", 1, "--player"
    harp(*common, "greedy", "--out", tmp_path / "greedy")
    [report] = harp(
        *common, "habits", "--out", tmp_path / "h", "--against", tmp_path / "greedy"
    ).json
    against, compared = report.pop("against"), habits.against(greedy)
    assert habits.to_json() == report
    assert (habits.rate, [*habits.interval]) == (report["won"] / 40, report["interval"])
    assert [*compared.interval] == against["interval"]
    assert (len(compared.only_here), len(compared.only_there)) == (
        against["only_here"],
        against["only_there"],
    )
    assert f"Won {report['won']} of 40 deals." in repr(habits)


def test_a_comparison_says_which_wins_more_only_if_that_is_shown(habits, greedy):
    assert (habits.against(greedy).better, greedy.against(habits).better) == (True, False)
    assert habits.against(habits).better is None
    assert repr(greedy.against(habits)).endswith("The second wins more.")
    assert habits.against(greedy).difference == pytest.approx(habits.rate - greedy.rate)
    with pytest.raises(TypeError, match="better"):
        bool(habits.against(greedy))


def test_other_deals_are_not_compared(habits):
    with pytest.raises(SurveyError, match="Deal 3 is in only one"):
        habits.against(survey.run("greedy", [1, 2]))


def test_it_becomes_a_data_frame_with_the_rows_of_survey(habits):
    frame = habits.to_pandas()
    assert habits.to_arrow() == survey.survey("habits", DEALS)
    assert [*frame[frame.outcome == "won"].deal] == habits.deals("won")
    assert len(frame) == len(habits) == 40


@pytest.mark.parametrize("player", ["habits", "random", "coach", "solver"])
def test_any_deal_is_replayed(player):
    result = survey.run(player, [3, 4], game="klondike")
    for row in result.to_arrow().to_pylist():
        game = result.game(row["deal"])
        assert (str(game.number), game.won) == (row["deal"], row["outcome"] == "won")
        assert len(game.moves) == (row["moves"] or 0)
    with pytest.raises(SurveyError, match="Deal 5 is not in"):
        result.game(5)


def test_a_player_that_does_not_repeat_itself_gives_no_false_replay():
    calls = itertools.count()
    result = survey.run(lambda view: "draw" if next(calls) < 5 else None, [1])
    with pytest.raises(SurveyError, match="did not repeat"):
        result.game(1)


def test_it_draws_itself_and_keeps_a_name_as_text():
    def give_up(view):
        return None

    give_up.__name__ = "<b>"
    result = survey.run(give_up, DEALS)
    assert [axes.get_ylabel() for axes in result.plot().axes] == ["win rate", "share of deals"]
    assert "&lt;b&gt;" in result._repr_html_() and "data:image/png" in result._repr_html_()


@pytest.mark.parametrize(
    ("method", "package"),
    [("plot", "matplotlib"), ("to_arrow", "pyarrow"), ("to_pandas", "pandas")],
)
def test_without_the_extra_a_result_says_what_to_install(greedy, monkeypatch, method, package):
    monkeypatch.setitem(sys.modules, package, None)
    with pytest.raises(ModuleNotFoundError, match=rf"{package} is missing.*\[survey\]"):
        getattr(greedy, method)()
