"""Workers on a Dask cluster. Deal numbers go out and rows come back, so no disk is shared."""

import logging
import pkgutil
import time
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from typing import Any

import distributed

from . import playing
from .errors import SurveyError
from .players import custom
from .players.roster import BUILT_IN
from .workers import Workers

_dask: Any = distributed


@contextmanager
def cluster_workers(address: str, player: str, say: Callable[[str], None]) -> Iterator[Workers]:
    # Dask would log a traceback for failures that we explain in a sentence.
    for name in ("distributed", "distributed.client"):  # Dask gives the second its own level.
        logging.getLogger(name).setLevel(logging.CRITICAL)
    try:
        # Dask's own setting, distributed.comm.timeouts.connect, says how long to try.
        client = _dask.Client(address, set_as_default=False)
    except (OSError, ValueError, TypeError, KeyError) as error:
        raise SurveyError(f"No Dask scheduler answers at {address}: {error}") from None

    @lru_cache(maxsize=1)  # The cache makes it speak only when `idle` changes.
    def announce(idle: bool) -> None:
        if idle:
            say(f"Waiting for a worker to join {address}.")

    @lru_cache(maxsize=1)  # The cache limits this to once a second.
    def threads(_second: int) -> int:
        try:
            count = sum(client.nthreads().values())
        except (OSError, TypeError, AttributeError):  # A client raises this when it is cut off.
            raise CancelledError from None
        announce(idle=not count)
        return count

    with client:
        try:
            # A worker that is sent a task which it cannot import dies without a word to us.
            client.run(pkgutil.resolve_name, f"{playing.__name__}:__name__")
            if player not in BUILT_IN:
                _send_player(client, player, say)
            yield Workers(client.get_executor(pure=False), lambda: threads(int(time.monotonic())))
        except (CancelledError, _dask.comm.CommClosedError):
            raise SurveyError(
                f"The scheduler at {address} went away. Run the command again to resume."
            ) from None
        except _dask.KilledWorker:
            raise SurveyError(
                "Several workers died on the same deals. Their logs may say why."
            ) from None
        except (ImportError, RuntimeError) as error:
            raise SurveyError(
                f"The cluster could not play the deals ({error}). "
                "The scheduler and every worker need this version of harp-solitaire[survey]."
            ) from None


def _send_player(client: Any, player: str, say: Callable[[str], None]) -> None:
    """A player in a lone file is sent to the workers. One in a package must be installed there."""
    file = custom.source_file(player)
    if file and file.name == player.partition(":")[0] + ".py":
        client.upload_file(str(file))
    if custom.may_use_global_chance(player):
        say(
            "Dask draws from Python's global random generator too, so games that use it will not "
            "repeat. Give your player a parameter named rng, and draw from that."
        )
