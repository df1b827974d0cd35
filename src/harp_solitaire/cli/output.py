"""Writing to any console: JSON lines, styled text and a progress bar."""

import codecs
import io
import json
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager

_PLAIN_SIGNS = {"♣": "C", "♠": "S", "♥": "H", "♦": "D", "…": "...", "→": "->", "–": "-", "·": "-"}


def prepare_streams() -> None:
    """Let a console that lacks the suit signs show letters in their place.

    Python's own error handlers and transliterators would not give the notation's letters, and a
    move copied from the console must still be a move.
    """
    codecs.register_error("harp-plain", _plain_signs)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="harp-plain")


def _plain_signs(error: UnicodeError) -> tuple[str, int]:
    if not isinstance(error, UnicodeEncodeError):
        raise error
    signs = error.object[error.start : error.end]
    return "".join(_PLAIN_SIGNS.get(sign, "?") for sign in signs), error.end


def print_json(data: Mapping[str, object]) -> None:
    """One object on one line, flushed, so that a reader down the pipe has it at once."""
    print(json.dumps(data), flush=True)


def show(*parts: object) -> None:
    """Print text or Rich renderables. Brackets in text are never taken for markup."""
    from rich.console import Console

    # Rich would end the process with status 1 on a broken pipe, so it only renders.
    console = Console(markup=False, highlight=False, emoji=False)
    with console.capture() as rendered:
        for part in parts:
            console.print(part, soft_wrap=isinstance(part, str))
    print(rendered.get(), end="", flush=True)


@contextmanager
def progress(what: str, total: float | None) -> Iterator[Callable[[float], None]]:
    """A bar on standard error, if that is a terminal. Yields a function that takes a step's size.

    Printing while the bar shows is safe. With no total, the bar only shows that work goes on.
    """
    if not sys.stderr.isatty():
        yield lambda step: None
        return
    from rich.console import Console
    from rich.progress import Progress

    # Rich keeps printed lines above the bar by sending them to the bar's own stream. That is
    # right only when both streams are the terminal.
    with Progress(
        console=Console(stderr=True, soft_wrap=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(what, total=total)
        yield lambda step: bar.advance(task, step)


@contextmanager
def shares(title: str) -> Iterator[Callable[[float], None]]:
    """As `progress`, for work that tells the share done."""
    with progress(title, 1) as advance:
        done = 0.0

        def report(share: float) -> None:
            nonlocal done
            advance(share - done)
            done = share

        yield report
