import sys
from pathlib import Path

import pytest

from support.surveys import rows, shards, survey

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_the_example_wins_some_klondike(tmp_path, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    monkeypatch.setattr(sys, "path", list(sys.path))
    assert survey("1..20", "my_player:choose", tmp_path, "--game", "klondike").json[0]["won"]


def test_a_class_is_made_for_each_game_and_sees_only_the_view(tmp_path, own_player):
    player = own_player("""
        from harp_solitaire import HIDDEN, View
        print("loading")

        class choose:
            draws = 0

            def __call__(self, view):
                assert type(view) is View and {*view.stock, view.columns[8][0]} == {HIDDEN}
                print("thinking")
                self.draws += 1
                return "draw" if self.draws <= 3 else None
    """)
    done = survey("1..2", player, tmp_path / "out")
    assert done.json[0]["lost"] == 2 and "thinking" in done.err
    assert [row["moves"] for row in rows(tmp_path / "out")] == [3, 3]


def test_chance_is_seeded_by_the_deal_and_the_seed(tmp_path, own_player):
    player = own_player("""
        import random, numpy

        def choose(view):
            return "draw" if random.random() + numpy.random.rand() > 0.5 and view.stock else None
    """)
    for name, deals, seed in [("a", "1..20", 0), ("b", "11..20", 0), ("c", "11..20", 1)]:
        survey(deals, player, tmp_path / name, "--seed", seed)
    assert rows(tmp_path / "a")[10:] == rows(tmp_path / "b") != rows(tmp_path / "c")


def test_a_player_is_not_asked_when_no_move_is_left(tmp_path, own_player):
    player = own_player("def choose(view): return view.legal_moves()[0]")
    options = "--rule", "passes=1", "--rule", "columns=4", "--max-moves", 200
    assert survey("1..20", player, tmp_path / "out", *options).status == 0
    assert not all(row["cut_short"] for row in rows(tmp_path / "out"))


@pytest.mark.parametrize(
    ("body", "status", "message"),
    [
        ("return 'redeal'", 1, "chose redeal as move 1 of deal 7"),
        ("return 'sideways'", 2, "failed on deal 7: 'sideways' is not a move"),
        ("return 3", 2, "failed on deal 7: 3 is not a move"),
        ("return 1 / 0", 2, "ZeroDivisionError: division by zero"),
        ("raise SystemExit(0)", 2, ".py, line 1)"),
        ("return (", 2, "SyntaxError"),
    ],
)
def test_a_players_fault_is_named(tmp_path, own_player, body, status, message):
    done = survey("7", own_player(f"def choose(view): {body}"), tmp_path / "out")
    assert (done.status, done.out) == (status, "")
    assert message in done.err and "Traceback" not in done.err


def test_an_edited_player_may_not_add_to_old_results(tmp_path, own_player):
    player = own_player("def choose(view): return None")
    survey("1", player, tmp_path / "out")
    (tmp_path / f"{player.partition(':')[0]}.py").write_text("def choose(view): return 'draw'")
    assert "code has changed" in survey("1", player, tmp_path / "out").err


def test_nor_may_a_player_whose_helper_was_edited(tmp_path, own_player):
    helper = own_player("def choose(view): return None").partition(":")[0]
    player = own_player(f"from {helper} import choose")
    assert survey("1", player, tmp_path / "out").status == 0
    assert survey("1", player, tmp_path / "out").status == 0
    (tmp_path / f"{helper}.py").write_text("def choose(view): return 'draw'")
    assert "code has changed" in survey("1", player, tmp_path / "out").err


@pytest.mark.parametrize("finished", [True, False])
def test_nor_may_one_whose_data_file_was_edited(tmp_path, own_player, finished):
    player = own_player("""
        from pathlib import Path

        def choose(view):
            return "draw" if len(view.waste) < int(Path("draws.txt").read_text()) else None
    """)
    out, data = tmp_path / "out", tmp_path / "draws.txt"
    data.write_text("2")
    survey("1..30", player, out)
    if not finished:
        shards(out)[0].unlink()
    data.write_text("3")
    done = survey("1..30", player, out)
    assert (done.status, done.out) == (2, "") and "A file that it reads" in done.err
    data.write_text("2")
    assert survey("1..30", player, out).status == 0
    assert [row["moves"] for row in rows(out)] == [2] * 30


def test_a_player_that_never_repeats_its_games_can_be_resumed(tmp_path, own_player):
    player = own_player("""
        class choose:
            games = 0

            def __init__(self):
                choose.games += 1

            def __call__(self, view):
                return "draw" if len(view.waste) < choose.games else None
    """)
    assert [survey("1", player, tmp_path / "out").status for _ in range(2)] == [0, 0]


def test_a_folder_with_no_results_takes_the_mended_player(tmp_path, own_player):
    assert survey("1", own_player("def choose(view): return 1 / 0"), tmp_path / "out").status == 2
    mended = own_player("def choose(view): return None")
    assert survey("1..2", mended, tmp_path / "out").json[0]["player"] == mended


def test_a_class_may_take_rng_when_made_and_when_called(tmp_path, own_player):
    player = own_player("""
        class choose:
            def __init__(self, rng):
                self.rng = rng

            def __call__(self, view, rng):
                assert rng is self.rng
    """)
    assert survey("1", player, tmp_path / "out").status == 0
