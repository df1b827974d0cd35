"""The `harp` command. Each command has a file, and imports what is heavy only when it runs."""

import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from .analyse import analyse
from .backup import backup
from .build import build
from .coach import coach
from .deal import deal
from .exits import Commands
from .games import games
from .hint import hint
from .level import level
from .output import prepare_streams
from .play import play
from .replay import replay
from .review import review
from .serve import serve
from .solve import solve
from .survey import survey

__all__ = ["main"]

app = typer.Typer(
    cls=Commands,
    add_completion=False,
    rich_markup_mode=None,  # Rich's help shows each switch as if it took a value.
    context_settings={"help_option_names": ["-h", "--help"]},
)

# In the order that --help lists them.
app.command()(play)
app.command()(build)
app.command()(serve)
app.command()(games)
app.command()(deal)
app.command()(replay)
app.command()(solve)
app.command()(coach)
app.command()(hint)
app.command()(analyse)
app.command("analyze", hidden=True)(analyse)
app.command()(review)
app.command()(level)
app.command()(survey)
app.command()(backup)


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print("Harp Solitaire", version("harp-solitaire"))
        raise typer.Exit


@app.callback()
def _harp(
    version: Annotated[
        bool,
        typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True),
    ] = False,
) -> None:
    """Play, solve and study Harp solitaire and its family. With no command, it plays."""


def main(arguments: Sequence[str] | None = None) -> None:
    """Run a command line, by default the process's own, and exit with its status."""
    words = list(sys.argv[1:] if arguments is None else arguments)
    if not words or (words[0].startswith("-") and words[0] not in ("-h", "--help", "--version")):
        words.insert(0, "play")
    prepare_streams()
    app(words, prog_name="harp")
