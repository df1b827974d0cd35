"""The application, put together."""

import asyncio
import gc
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import ASGIApp

from ..messages.languages import LANGUAGES
from ..store.database import Database
from .assets import Assets
from .errors import DOCUMENTED, explain_errors
from .host import VERSION
from .jobs.pool import Pool
from .middleware.access import AccessMiddleware
from .middleware.headers import HeadersMiddleware
from .middleware.limits import LimitsMiddleware
from .middleware.refusing import RefusalMiddleware
from .rate_limit import RateLimits
from .routes import devices, health, operations, reading, table
from .settings import Settings
from .state import AppState
from .upkeep import keep_up


def create_app(settings: Settings, *, hosted: bool, lan_key: str | None = None) -> ASGIApp:
    """Hosted, each browser is a player. Otherwise there is one profile, which needs no cookie."""
    pool = Pool(settings, hosted=hosted)
    state = AppState(
        settings, Database(settings.database), pool, RateLimits(settings), hosted, lan_key
    )

    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[None]:
        if settings.warm_up:
            pool.warm_up()
        upkeep = asyncio.create_task(keep_up(state))
        gc.freeze()  # A full collection would walk every imported module, while moves wait.
        yield
        upkeep.cancel()
        pool.close()
        state.database.close()

    # FastAPI's own documentation pages would load scripts from elsewhere.
    app = FastAPI(
        title="Harp Solitaire",
        version=VERSION,
        docs_url=None,
        redoc_url=None,
        lifespan=lifespan,
        responses=DOCUMENTED,
    )
    app.state.shared, app.state.assets = state, Assets(watch=not hosted)
    for topic in (operations, devices, health, table):
        app.include_router(topic.router)
    for language in LANGUAGES:
        for pages in (table.translated, reading.translated):
            app.include_router(pages, prefix="" if language == "en" else f"/{language}")
    app.mount("/static", GZipMiddleware(app.state.assets, minimum_size=200, compresslevel=6))
    explain_errors(app)
    app.add_middleware(GZipMiddleware, minimum_size=1400, compresslevel=6)
    # These stand outside FastAPI, so that even its answer to a fault gets the headers.
    checked = AccessMiddleware(LimitsMiddleware(app, state), state)
    return HeadersMiddleware(RefusalMiddleware(checked), log=settings.access_log)
