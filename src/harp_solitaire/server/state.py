"""What all requests share."""

from dataclasses import dataclass

from ..store.database import Database
from .jobs.pool import Pool
from .rate_limit import RateLimits
from .settings import Settings


@dataclass(frozen=True, slots=True)
class AppState:
    settings: Settings
    database: Database
    pool: Pool
    rate_limits: RateLimits
    hosted: bool
    lan_key: str | None
