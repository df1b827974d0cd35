"""`survey` from Python, the sampling player, and the notebook."""

import runpy
import threading
from pathlib import Path

import nbformat
import pyarrow.parquet as pq
import pytest
from nbclient import NotebookClient

from harp_solitaire import HarpError
from harp_solitaire.survey import survey
from support.command import harp

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_it_gives_the_rows_that_the_command_writes(tmp_path):
    words = "--game", "klondike", "--rule", "draw=2", "--seed", 5, "--jobs", 1, "--no-plots"
    assert harp("survey", "1..30", "--player", "greedy", "--out", tmp_path, *words).status == 0
    table = survey("greedy", [30, *range(1, 31)], game="klondike", rules={"draw": 2}, seed=5)
    assert table.to_pylist() == pq.read_table(tmp_path / "shards").to_pylist()
    assert survey("greedy", []).schema.names == table.schema.names


@pytest.mark.slow
def test_a_player_that_no_module_holds_plays_the_same_in_other_processes():
    most = 30

    def choose(view, rng):
        return rng.choice(view.legal_moves())

    here, there = (survey(choose, range(1, 9), max_moves=most, jobs=jobs) for jobs in (1, 2))
    assert here == there
    assert here["moves"].to_pylist() == [most] * 8


def test_a_players_fault_names_the_deal_and_one_that_cannot_travel_says_so():
    lock = threading.Lock()
    with pytest.raises(HarpError, match=r"<lambda>\(\) failed on deal 7: ZeroDivisionError"):
        survey(lambda view: 1 / 0, [7])
    with pytest.raises(HarpError, match="use jobs=1"):
        survey(lambda view: lock and None, [1, 2], jobs=2)


@pytest.mark.slow
def test_the_sampling_player_gets_further_than_the_strategies():
    player = runpy.run_path(EXAMPLES / "sampling_player.py")["SamplingPlayer"]
    ours, theirs = (survey(each, range(1, 5)).to_pydict() for each in (player, "strategies"))
    assert not any(ours["cut_short"])
    assert sum(ours["cards_home"]) > sum(theirs["cards_home"])


@pytest.mark.slow
def test_the_notebook_runs_and_draws_a_table_and_a_graph():
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", as_version=4)
    NotebookClient(notebook, kernel_name="python3", timeout=300).execute()
    shown = [out.get("data", {}) for cell in notebook.cells for out in cell.get("outputs", ())]
    pictures = "".join(each.get("image/svg+xml", "") for each in shown)
    assert "A table of harp" in pictures and "How often the coach wins" in pictures
    said = "".join(
        out.get("text", "") for cell in notebook.cells for out in cell.get("outputs", ())
    )
    assert "Second: Harp, habits: " in said and "points on 100 deals" in said
    assert "The second wins more." in said
