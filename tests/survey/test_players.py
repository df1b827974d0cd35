from collections import Counter
from random import Random

import pytest

from harp_solitaire import DRAW, GAMES, HIDDEN, REDEAL, Game, View, rules_for
from harp_solitaire.engine.cards import RANKS
from harp_solitaire.engine.position_queries import cards_to_free, on_any_foundation
from harp_solitaire.habits.ways import HABITS
from harp_solitaire.survey.players.candidates import stock_move
from harp_solitaire.survey.players.combinations import Combinations
from harp_solitaire.survey.players.habits import HabitsPlayer
from harp_solitaire.survey.players.roster import survey_of
from harp_solitaire.survey.players.simple import GreedyPlayer, RandomPlayer
from harp_solitaire.survey.players.strategies import SWITCHES, StrategyPlayer
from harp_solitaire.survey.playing import play_deal

ODD_RULES = [
    ("harp", {"spaces": "any", "take_back": False}),
    ("harp-strict", {"spaces": "any", "passes": None, "draw": [3, 2, 1]}),
    ("canfield", {"runs": "king", "spaces": "king", "take_back": True}),
    ("canfield", {"decks": 3, "draw": 1}),
]


def table(*columns, waste="", home="", pass_number=1):
    """A view of Harp with the columns given ("-" is a hidden card) and others that take nothing."""
    piles = [tuple(column.replace("-", HIDDEN).split()) for column in columns]
    piles += [(HIDDEN, "3H")] * (9 - len(piles))
    homes = [tuple(r + top[1] for r in RANKS[: RANKS.index(top[0]) + 1]) for top in home.split()]
    return View(
        rules_for("harp"),
        tuple(piles),
        tuple(pile.count(HIDDEN) for pile in piles),
        (HIDDEN,),
        tuple(waste.split()),
        (),
        (*homes, *[()] * (8 - len(homes))),
        pass_number,
    )


def choices(view, player=StrategyPlayer, **options):
    return {str(player(Random(seed), **options)(view)) for seed in range(40)}


@pytest.mark.parametrize(("game", "house"), [*((game, {}) for game in GAMES), *ODD_RULES])
def test_the_players_keep_the_rules_and_stop_by_themselves(game, house):
    players = [("greedy", ()), ("strategies", ()), *(("strategies", [s]) for s in SWITCHES)]
    players += [("habits", ()), ("habits", [HABITS[len(game) % len(HABITS)]])]
    for number, (player, without) in enumerate(players, 1):
        survey = survey_of(rules_for(game, house), [], player, without=without)
        row = play_deal(survey, number)
        assert row.moves and not row.cut_short


def progress_by_the_engine(position):
    """Each legal move that makes progress, and whether it turns a card or empties a column."""
    spaces = [str(n) for n, column in enumerate(position.columns, 1) if not column]
    for move in position.legal_moves():
        if not move.card or move.source[0] == "f" or move.target in spaces[1:]:
            continue
        after = position.after(move)
        turns = move.source != "w" and cards_to_free(after) < cards_to_free(position)
        empties = move.source.isdigit() and not after.pile(move.source)
        if (
            turns
            or move.source == "w"
            or move.target[0] == "f"
            or (empties and move.target not in spaces)
        ):
            yield on_any_foundation(move), turns, empties


@pytest.mark.parametrize(("game", "house"), [*((game, {}) for game in GAMES), *ODD_RULES])
def test_the_players_candidates_are_the_engines_moves_that_make_progress(game, house):
    rng, compared = Random(game), Counter()
    for number in (1, 2):
        position, player = Game.deal(game, number, house).position, StrategyPlayer(rng)
        while not position.won:
            view = position.view
            found = Combinations(view)
            singles = [
                *found.on_table(),
                *(found.from_pile(view.waste[-1], "w") if view.waste else ()),
            ]
            ours = {(*one.moves, one.turns, one.empties) for one in singles}
            assert ours == set(progress_by_the_engine(position))
            assert {stock_move(view)} - {None} == {DRAW, REDEAL} & set(position.legal_moves())

            macros = [*found.digs(), *found.onto_kings()]
            macros += [one for card, pile in found.parked for one in found.bridges(card, pile)]
            for card in view.waste[-1:]:
                macros += [*found.bridges(card, "w"), *found.fetches_for(card)]
            for macro in macros:
                end = position
                for move in macro.moves:
                    end = end.after(move)
                assert macro.turns == (sum(end.under_runs) < sum(position.under_runs))
            compared.update(singles=len(ours), macros=len(macros))
            if (move := player(view)) is None:
                break
            position = position.after(move)
    assert compared["singles"] > 10
    assert compared["macros"] or view.rules.reserve


def test_random_plays_every_legal_move():
    view = table("- 9S", "- 8H", "7C", waste="8D", home="AS")
    assert choices(view, RandomPlayer) == {str(move) for move in view.legal_moves()}


def test_greedy_takes_any_progress_and_nothing_else():
    view = table("- 9S", "- 8H", "- 9C 8D", "- AS", waste="7C")
    assert choices(view, GreedyPlayer) == {"8H:2-1", "AS:4-f", "7C:w-2", "7C:w-3"}
    assert choices(table("- 9S", "- 9C 8D", "KH", ""), GreedyPlayer) == {"draw"}


@pytest.mark.parametrize(
    ("switch", "view", "on", "off"),
    [
        ("uncover", table("- AS", "- - AC", waste="AD"), "AC:2-f", "AS:1-f AC:2-f AD:w-f"),
        ("uncover", table("- 7H 6S", "- 8S 7D"), "draw", "draw"),
        ("uncover", table("- 7H 6S", "- 8S 7D", "- 8C"), "6S:1-2", "draw"),
        ("kings", table("- KS", "KC", "- KH QS JD", "- QC JH"), "draw", "draw"),
        ("kings", table("- KH QS", "- QC JH"), "JH:2-1", "draw"),
        ("working-columns", table("- 6S", waste="5H"), "draw", "5H:w-1"),
        ("working-columns", table("- - - - 9S", waste="8H"), "draw", "8H:w-1"),
        ("working-columns", table("- 9S", waste="8H"), "8H:w-1", "8H:w-1"),
        ("working-columns", table("- 9S", "- QS JH", "- QC JD", waste="8H"), "draw", "8H:w-1"),
        ("working-columns", table("- 6S", waste="5H", pass_number=3), "5H:w-1", "5H:w-1"),
        ("park", table("- 7S", "- 5C", home="6D"), "6D:f1-1", "draw"),
        ("park", table("KS QD", home="JD"), "draw", "QD:1-f"),
        ("leave-kings", table("KS QD", home="JD"), "draw", "QD:1-f"),
        ("leave-kings", table("- 7S", "- 5C", home="6D"), "6D:f1-1", "6D:f1-1"),
        ("draw-last", table("- AS"), "AS:1-f", "AS:1-f draw"),
        ("draw-last", table(waste="AS"), "AS:w-f", "AS:w-f"),
        ("keep-columns", table("9D", home="8D"), "draw", "9D:1-f"),
        ("keep-columns", table("9D", "- KS", home="8D"), "9D:1-f", "9D:1-f"),
        ("keep-columns", table("QD", "KS"), "QD:1-2", "QD:1-2"),
    ],
)
def test_each_strategy_does_what_it_says_until_switched_off(switch, view, on, off):
    assert choices(view) == set(on.split())
    assert choices(view, without=[switch]) == set(off.split())


@pytest.mark.parametrize(
    ("habit", "view", "on", "off"),
    [
        ("wait", table("- 9S", waste="8H"), "draw", "8H:w-1"),
        ("wait", table("KS", waste="QH"), "QH:w-1", "QH:w-1"),
        ("wait", table("- 9S", "- 9C", waste="8H"), "8H:w-1", "8H:w-1"),
        ("wait", table("9S", waste="8H", pass_number=3), "8H:w-1", "8H:w-1"),
        ("kings", table("KH QS", "- QC JH"), "JH:2-1", "draw"),
        ("count", table("- - - 9S", "- 8H"), "draw", "8H:2-1"),
        ("count", table("- 9S", "- - 8H"), "8H:2-1", "8H:2-1"),
        ("send-up", table("KS QD", home="JD"), "QD:1-f", "draw"),
        ("fetch", table("KS", "- JC", home="QD"), "QD:f-1", "draw"),
        ("look-ahead", table("KS QH JS TH 9S 8H 7S 6H", waste="5S"), "draw", "5S:w-1"),
        ("look-ahead", table("KS QH", "- TH", "- - 9S", waste="JC 2D"), "draw", "9S:3-2"),
        ("look-ahead", table("", "- - JS", home="KS", waste="QD", pass_number=3), "KS:f-1", "None"),
        ("order", table("8D", "- 9S", "- - KD"), "8D:1-2", "draw"),
        ("dig", table("- 7H 6S", "8S", "7D"), "6S:1-3", "6S:1-3"),
        ("dig", table("7H 6S", "8S", "7D"), "6S:1-3", "7D:3-2"),
    ],
)
def test_each_habit_does_what_it_says_until_switched_off(habit, view, on, off):
    assert (str(HabitsPlayer()(view)), str(HabitsPlayer([habit])(view))) == (on, off)


def test_the_players_behind_the_findings_have_not_changed():
    """If this fails, measure the findings again: benchmarks/README.md says how."""
    players = "greedy", "strategies", "habits"
    surveys = [survey_of(rules_for("harp"), [], player) for player in players]
    assert [sum(play_deal(s, n).moves for n in range(1, 21)) for s in surveys] == [3474, 4056, 4927]
