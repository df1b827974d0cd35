"""How a command ends: with a sentence and an exit status, never a traceback."""

import errno
import os
import sys
from typing import Any, NoReturn

import typer
from typer.core import TyperGroup

from ..engine import HarpError, IllegalMoveError

DONE, ILLEGAL_MOVE, BAD_USAGE, OWN_FAULT = 0, 1, 2, 70


def fail(message: str, status: int = BAD_USAGE) -> NoReturn:
    """Stop, and say why on standard error."""
    print(f"harp: {message}", file=sys.stderr)
    raise SystemExit(status)


class Commands(TyperGroup):
    """Turns what a command raises into an exit status. Typer itself gives Ctrl-C its 130."""

    def invoke(self, ctx: Any) -> None:
        try:
            super().invoke(ctx)
            sys.stdout.flush()
        except IllegalMoveError as error:
            fail(str(error), ILLEGAL_MOVE)
        except HarpError as error:
            fail(str(error))
        except OSError as error:
            _drop_output()
            # A reader such as `head` closed the pipe. Typer's status 1 would mean an illegal move.
            if _is_closed_pipe(error):
                raise SystemExit(DONE) from None
            fail(f"{error.filename}: {error.strerror}." if error.filename else f"{error}.")

    def main(self, *args: Any, **options: Any) -> Any:
        try:
            return super().main(*args, **options)
        except Exception as error:
            if os.environ.get("HARP_TRACEBACK"):
                raise
            typer.echo(f"{type(error).__name__}: {error}", err=True)
            fail("This is a fault in Harp Solitaire. HARP_TRACEBACK=1 shows where.", OWN_FAULT)


def _is_closed_pipe(error: OSError) -> bool:
    as_on_windows = sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename
    return isinstance(error, BrokenPipeError) or as_on_windows


def _drop_output() -> None:
    """If standard output has failed, keep Python from trying it again, noisily, as it exits."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
