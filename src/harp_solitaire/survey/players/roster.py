"""Choosing a player by name, and the options that each one takes."""

import hashlib
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

from ...engine import Rules
from ...engine.errors import quoted
from ...habits.ways import HABITS
from ..errors import SurveyError
from ..settings import MOVES_PER_CARD, Survey, merged
from . import custom
from .strategies import SWITCHES

BUILT_IN = ("random", "greedy", "strategies", "habits", "coach", "solver")
COMPILED = ("coach", "solver")
DEFAULT_NODES = 1_000_000

_PACKAGE = Path(__file__).parents[2]
_SWITCHES = {"strategies": SWITCHES, "habits": HABITS}
_PLAIN_SOURCES = ["habits/*.py", "survey/players/*.py"]
_SOURCES = {
    "solver": ["kernel/*.py", "solver/*.py", "solver/weights.json"],
    "coach": [
        "kernel/*.py",
        "solver/*.py",
        "solver/weights.json",
        "coach/*.py",
        "coach/trained/*.*",
        "coach/planning/*.py",
    ],
}


def survey_of(
    rules: Rules,
    deals: Iterable[range],
    player: str | Callable[..., object],
    *,
    without: Iterable[str] = (),
    ahead: int | None = None,
    nodes: int | None = None,
    max_moves: int | None = None,
    seed: int | None = None,
) -> Survey:
    """A survey with its defaults filled in. An option that the player would ignore is refused."""
    own = callable(player)
    if callable(player):
        player = f"{getattr(player, '__name__', type(player).__name__)}()"
    elif player not in BUILT_IN and ":" not in player:
        raise SurveyError(
            f"There is no player called {quoted(player)}. "
            f"Choose from {', '.join(BUILT_IN)}, or name your own like mine:choose."
        )
    off = {name.strip().lower() for names in without for name in names.split(",")}
    known = _SWITCHES.get(player, ())
    if off and not known:
        raise SurveyError("--without is for the strategies player and the habits player.")
    if unknown := off.difference(known):
        raise SurveyError(
            f"There is no strategy called {quoted(min(unknown))}. Choose from {', '.join(known)}."
        )
    if player == "solver":
        nodes = nodes or DEFAULT_NODES
    elif nodes is not None:
        raise SurveyError("--nodes is for the solver player.")
    if ahead is not None and player != "coach":
        raise SurveyError("--ahead is for the coach player.")
    if player not in COMPILED:
        max_moves, seed = max_moves or MOVES_PER_CARD * rules.pack_size, seed or 0
    elif max_moves is not None or seed is not None:
        raise SurveyError(f"The {player} never loops or guesses: leave out --max-moves and --seed.")
    switches = tuple(name for name in known if name in off)
    code = "" if own else code_of(player)
    return Survey(rules, merged(deals), player, code, switches, nodes, max_moves, seed, ahead)


def code_of(player: str) -> str:
    """A digest of the player's source, so that games played by different code are never mixed."""
    if player in BUILT_IN:
        return _own_code(player)
    file = custom.source_file(player)
    return _digest([file] if file and file.is_file() else [])


def imports_of(player: str) -> str | None:
    """A digest of the user's other modules that their player imports, if there are any."""
    files = [] if player in BUILT_IN else custom.imported_files(player)
    return _digest(files) if files else None


def sources_of(player: str) -> list[Path]:
    """The files that decide a built-in player's games."""
    files = []
    for pattern in ("engine/*.py", "survey/playing.py", *_SOURCES.get(player, _PLAIN_SOURCES)):
        found = sorted(_PACKAGE.glob(pattern), key=Path.as_posix)
        if not found:  # Otherwise a moved file could change games but not the digest.
            raise SurveyError(
                f"The {player} player's code is incomplete: nothing in {_PACKAGE} matches "
                f"{pattern}. Install Harp Solitaire again."
            )
        files += found
    return files


@cache
def _own_code(player: str) -> str:
    return _digest(sources_of(player))


def _digest(files: Iterable[Path]) -> str:
    # Git may give the same source other line ends on Windows.
    source = b"".join(file.read_bytes().replace(b"\r\n", b"\n") for file in files)
    return hashlib.sha256(source).hexdigest()[:16]
