"""A user's own player, named as `module:callable`."""

import inspect
import pkgutil
import random
import sys
import threading
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from pathlib import Path
from typing import Any

from ...engine import FormatError, Move, View
from ...engine.errors import quoted
from ..errors import SurveyError

# Standard output and the global generators are shared by a worker's threads, so games take turns.
_ONE_GAME = threading.Lock()


def load(name: str) -> Callable[..., Any]:
    module, _, attribute = name.partition(":")
    if not attribute or module.endswith(".py") or "/" in module or "\\" in module:
        raise SurveyError(
            "Name your player like mine:choose, for the function choose in mine.py, "
            f"not {quoted(name)}."
        )
    with _blamed(f"Cannot load the player {name}"), redirect_stdout(sys.stderr):
        found: object = pkgutil.resolve_name(name)
    if not callable(found):
        raise SurveyError(f"The player {name} is neither a function nor a class.")
    return found


def source_file(name: str) -> Path | None:
    """The file of the module that the player is named by."""
    load(name)
    file = getattr(sys.modules[name.partition(":")[0]], "__file__", None)
    return Path(file) if file else None


def imported_files(name: str) -> list[Path]:
    """The user's other modules that loading the player brought in: those in its folder or below."""
    file = source_file(name)
    if not file:
        return []
    depth = name.partition(":")[0].count(".") + (file.stem == "__init__")
    folder = file.parents[depth]
    # Libraries may lie there too, in a virtual environment or beside an installed player.
    libraries = (Path(sys.prefix), Path(sys.base_prefix), Path(__file__).parents[2])
    loaded = (
        vars(module).get("__file__")
        for module in [*sys.modules.values()]
        if inspect.ismodule(module)
    )
    return sorted(
        path
        for path in set(map(Path, filter(None, loaded))) - {file}
        if path.is_relative_to(folder)
        and path.is_file()
        and not any(map(path.is_relative_to, libraries))
    )


@contextmanager
def seated(
    name: str, deal: int, rng: random.Random, own: Callable[..., Any] | None = None
) -> Iterator[Callable[[View], Move | None]]:
    """The player, ready for one game, with chance seeded and its prints kept out of the report."""
    blame = f"The player {name} failed on deal {deal}"
    with _ONE_GAME, redirect_stdout(sys.stderr):
        player: Any = load(name) if own is None else own
        _seed_globals(rng)
        if inspect.isclass(player):
            with _blamed(blame):
                player = _with_rng(player, rng)()
        player = _with_rng(player, rng)

        def choose(view: View) -> Move | None:
            with _blamed(blame):
                answer = player(view)
            if answer is None or isinstance(answer, Move):
                return answer
            try:
                return Move.parse(answer)
            except FormatError as error:
                raise SurveyError(f"{blame}: {error}") from None

        yield choose


def may_use_global_chance(name: str) -> bool:
    """Whether the player's module has `random` or its functions, and the player takes no rng."""
    names = vars(sys.modules[name.partition(":")[0]]).values()
    shared = (random, *(getattr(random, function) for function in random.__all__))
    player = load(name)
    parts: list[Any] = [player, player.__call__] if inspect.isclass(player) else [player]
    return not any(map(_takes_rng, parts)) and any(
        value is other for value in names for other in shared if not inspect.isclass(other)
    )


def _with_rng(player: Callable[..., Any], rng: random.Random) -> Callable[..., Any]:
    return partial(player, rng=rng) if _takes_rng(player) else player


def _takes_rng(player: Callable[..., Any]) -> bool:
    try:
        return "rng" in inspect.signature(player).parameters
    except (ValueError, TypeError):  # Compiled callables may have no signature.
        return False


def _seed_globals(rng: random.Random) -> None:
    import numpy

    random.seed(rng.random())
    numpy.random.seed(int(rng.random() * 2**32))


@contextmanager
def _blamed(what: str) -> Iterator[None]:
    """Turn whatever the user's code raises into a sentence that says where."""
    try:
        yield
    except (Exception, SystemExit) as error:
        machinery = (__file__, pkgutil.__file__, "<frozen")
        frames = traceback.extract_tb(error.__traceback__)
        theirs = [
            f" ({frame.filename}, line {frame.lineno})"
            for frame in frames
            if not frame.filename.startswith(machinery) and "importlib" not in frame.filename
        ]
        raise SurveyError(
            f"{what}: {type(error).__name__}: {error}{''.join(theirs[-1:])}"
        ) from None
