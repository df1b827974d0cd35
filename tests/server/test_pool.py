import asyncio
import os
import threading
from contextlib import closing
from dataclasses import replace
from functools import partial

import pytest

from harp_solitaire import Game
from harp_solitaire.advice.puzzles.puzzle import NoPuzzleError
from harp_solitaire.api.refusals import RefusedError
from harp_solitaire.play.errors import StaleError
from harp_solitaire.play.games.saved import SavedGame
from harp_solitaire.server.jobs import pool as pools
from harp_solitaire.server.jobs.worker import Supplied
from harp_solitaire.server.settings import Settings
from support.jobs import (
    crash,
    for_ever,
    process_id,
    refuse,
    refuse_with,
    unreadable,
    until_cancelled,
)


def test_the_pool_is_bounded_cancels_work_and_outlives_its_process(monkeypatch):
    async def refused(job):
        with pytest.raises(RefusedError) as raised:
            await job
        return raised.value.status, raised.value.code

    async def scenario(pool):
        def search(owner, **options):
            call = partial(until_cancelled, Supplied.CANCEL, progress=Supplied.PROGRESS)
            return asyncio.create_task(pool.run("search", call, owner=owner, **options))

        game, started = SavedGame.dealt(Game.deal("harp", 1)), asyncio.Event()
        first = search("a", about=game, progress=lambda _: started.set())
        waiting = [search("a") for _ in range(pools.JOBS_PER_PLAYER - 1)] + [search("b")]
        await started.wait()
        assert await refused(search("a")) == (429, "rate")
        assert await refused(search("c")) == (503, "busy")
        worker = await pool.run("quick", partial(process_id))
        assert worker != os.getpid()

        pool.moved_on("a", game), pool.moved_on("b", replace(game, revision=1))
        await pool.run("quick", partial(process_id))
        assert not first.done()
        pool.moved_on("a", replace(game, revision=1))
        with pytest.raises(StaleError):
            await first
        for job in waiting:
            job.cancel()
        await asyncio.wait(waiting)
        while pool._waiting:
            await asyncio.sleep(0.01)
        # The one thread is free again only if every search has stopped.
        assert await pool.run("search", partial(process_id)) == worker

        assert await refused(pool.run("quick", partial(crash))) == (503, "busy")
        assert await pool.run("quick", partial(process_id)) != worker

        monkeypatch.setattr(pools.advice, "warm_up", for_ever)
        monkeypatch.setattr(pools, "_WARMING_SECONDS", 0)
        assert await refused(pool.ready()) == (503, "warming")

    async def run():
        with closing(pools.Pool(Settings(solver_queue=5), hosted=True)) as pool:
            await asyncio.wait_for(scenario(pool), 120)

    asyncio.run(run())


def test_errors_cross_whole_and_what_cannot_cross_fails_its_own_job_alone():
    async def scenario():
        with closing(pools.Pool(Settings(), hosted=True)) as pool:
            worker = await pool.run("quick", partial(process_id))
            call = partial(until_cancelled, Supplied.CANCEL, Supplied.PROGRESS)
            anothers = asyncio.create_task(pool.run("search", call, owner="another"))
            with pytest.raises(NoPuzzleError, match="no such puzzle"):
                await pool.run("quick", partial(refuse, NoPuzzleError))
            for call, cause in (
                (partial(unreadable), "no number"),
                (partial(print, unreadable()), "no number"),
                (partial(threading.Lock), "cannot pickle"),
                (partial(print, threading.Lock()), "cannot pickle"),
                (partial(refuse_with, threading.Lock), "cannot pickle"),
            ):
                with pytest.raises(RuntimeError, match=cause):
                    await pool.run("quick", call)
            assert await pool.run("quick", partial(process_id)) == worker
            assert not anothers.done()
            anothers.cancel()

    asyncio.run(asyncio.wait_for(scenario(), 120))
