"""The application, put together."""

import asyncio
import gc
import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from fastapi import FastAPI
from starlette.concurrency import run_in_threadpool
from starlette.middleware.gzip import GZipMiddleware

from ..play.errors import UnavailableError
from ..store import players
from ..store.database import Database
from ..store.games import forget_requests, with_old_requests
from .assets import Assets
from .errors import DOCUMENTED, explain_errors
from .jobs.pool import Pool
from .middleware import Guard
from .rate_limit import Rates
from .routes import advice, data, devices, games, moves, records, results, session
from .routes import reading as pages
from .routes import table as page
from .settings import Settings
from .visitor import Site

log = logging.getLogger(__name__)


_PROMISE = """These routes keep working in later releases: `POST /api/games`, `GET /api/games/{id}`,
`POST /api/games/{id}/moves`, `GET /api/games/{id}/record`, `/api/records`, `/api/records/read`,
`/api/export`, `/api/import`, `/api/statistics` and `/healthz`. The others, and a game's `rulebook`,
are the page's own, and may change with it."""


def create_app(settings: Settings, *, hosted: bool, lan_key: str | None = None) -> Guard:
    """Hosted, each browser is a player. Otherwise there is one profile, which needs no cookie."""
    pool = Pool(settings, hosted=hosted)
    site = Site(settings, Database(settings.database), pool, Rates(settings), hosted, lan_key)

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if settings.warm_up:
            pool.warm_up()
        sweeper = asyncio.create_task(_sweep_hourly(site))
        gc.freeze()  # A full collection would walk every imported module, while moves wait.
        yield
        sweeper.cancel()
        pool.close()
        site.database.close()

    # FastAPI's own documentation pages would load scripts from elsewhere.
    app = FastAPI(
        title="Harp Solitaire",
        description=_PROMISE,
        version=session.VERSION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses=DOCUMENTED,
    )
    app.state.site, app.state.assets = site, Assets(watch=not hosted)
    for topic in (moves, games, advice, records, results, data, devices, session, page, pages):
        app.include_router(topic.router)
    explain_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=3)
    return Guard(app, site)


async def _sweep_hourly(site: Site) -> None:
    while True:
        with suppress(UnavailableError):
            await run_in_threadpool(_sweep, site)
        await asyncio.sleep(3600)


def _sweep(site: Site) -> None:
    """In small transactions, so that moves get in between."""
    while site.hosted and site.settings.idle_days:
        with site.database.writing() as db:
            expired = players.expire(db, site.settings.idle_days)
        if not expired:
            break
        log.info("Deleted %d idle players.", expired)
    with site.database.reading() as db:
        keys = with_old_requests(db)
    for first in range(0, len(keys), 50):
        with site.database.writing() as db:
            forget_requests(db, keys[first : first + 50])
