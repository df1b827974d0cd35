"""The server's settings, each from the environment variable HARP_<NAME>."""

import ipaddress
from pathlib import Path
from typing import Self

from platformdirs import user_data_path
from pydantic import Field, PositiveInt, ValidationError, field_validator
from pydantic_core import ErrorDetails
from pydantic_settings import BaseSettings, SettingsConfigDict
from sqlalchemy import URL

from ..store.database import database_url


class SettingsError(Exception):
    """A setting that cannot be used."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="HARP_", env_ignore_empty=True, frozen=True)

    data_dir: Path = Field(default_factory=lambda: user_data_path("harp-solitaire", False))
    database_url: str | None = Field(default=None, repr=False)
    contact: str | None = None
    allowed_hosts: str = ""
    trusted_proxies: str = "127.0.0.1,::1"
    idle_days: float = Field(default=365, ge=0, le=36_500)
    access_log: bool = False

    max_games: PositiveInt = 20_000
    max_import_mb: PositiveInt = 128
    player_rate: PositiveInt = 50
    address_rate: PositiveInt = 1000

    solver_threads: PositiveInt = 1
    solver_queue: PositiveInt = 32
    solver_seconds: float = Field(default=5, gt=0, le=60)
    warm_up: bool = True

    @field_validator("trusted_proxies")
    @classmethod
    def _only_addresses(cls, proxies: str) -> str:
        """uvicorn would take anything else without a word, and trust no proxy."""
        for proxy in proxies.split(",") if proxies != "*" else ():
            try:
                ipaddress.ip_network(proxy.strip())
            except ValueError:
                raise ValueError(f"{proxy.strip()!r} is not an IP address or network") from None
        return proxies

    @classmethod
    def from_environment(cls) -> Self:
        try:
            return cls()
        except ValidationError as error:
            raise SettingsError(" ".join(map(_fault, error.errors()))) from None

    def at_home(self) -> Self:
        """Raise the limits that only a public server needs, except any that have been set."""
        roomy = {"max_games": 1_000_000, "max_import_mb": 1024, "solver_threads": 2}
        unset = {name: roomy[name] for name in roomy.keys() - self.model_fields_set}
        return self.model_copy(update=unset)

    @property
    def database(self) -> URL:
        return database_url(self.database_url, self.data_dir.expanduser())


def _fault(fault: ErrorDetails) -> str:
    """Pydantic puts a prefix before a validator's own words, but keeps the error beside them."""
    cause = fault.get("ctx", {}).get("error", fault["msg"])
    return f"HARP_{str(fault['loc'][0]).upper()}: {str(cause)[:200]}."
