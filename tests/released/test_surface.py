"""A program written against a release keeps working. Each JSON file is what a release offered."""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from support.server import Server
from support.surface import surface

RELEASES = sorted(Path(__file__).parent.glob("*.json"))


def missing(then, now, place=""):
    """What has gone or changed. Anything may be added."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            yield from missing(value, now.get(key), f"{place}/{key}")
    elif then != now:
        yield f"{place}: was {then!r}, is {now!r}"


@pytest.fixture(scope="module")
def today(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("surface"), "serve") as server:
        return surface(server)


@pytest.mark.parametrize("release", RELEASES, ids=lambda file: file.stem)
def test_names_flags_routes_and_answers_are_all_still_there(today, release):
    assert [*missing(json.loads(release.read_text()), today)] == []


def test_the_comparison_notices_a_loss_and_a_change_but_allows_more():
    then = {"a": {"gone": {}, "changed": 1}}
    assert len([*missing(then, {"a": {"changed": 2, "new": 3}})]) == 2


@pytest.mark.slow
@pytest.mark.parametrize(
    "program", ["", ".solver.tuning", ".coach.training", ".advice.puzzles.mining"]
)
def test_the_documented_programs_read_their_arguments(program):
    command = [sys.executable, "-m", f"harp_solitaire{program}", "chess"]
    said = subprocess.run(command, capture_output=True, text=True).stderr
    assert ("chess" in said, "Traceback" in said) == (True, False), said
