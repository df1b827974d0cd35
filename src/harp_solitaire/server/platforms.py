"""What a hosting platform sets, PORT and DATABASE_URL, as defaults for our own settings."""

import os
import sys

from ..store.database import database_url
from ..store.errors import UnusableError
from .settings import Settings, SettingsError

_PRIVATE_NETWORKS = "127.0.0.1,::1,10.0.0.0/8,172.16.0.0/12,192.168.0.0/16,100.64.0.0/10,fc00::/7"
_LOOPBACK = ("127.0.0.1", "::1", "localhost")


def address(host: str | None, port: int | None) -> tuple[str, int]:
    """Where to listen. PORT means that a platform's proxy calls, from outside, by its own names."""
    given = os.environ.get("PORT")
    if port is not None or not given:
        return host or "127.0.0.1", 8000 if port is None else port
    if not given.isdecimal() or int(given) > 65535:
        raise SettingsError(f"PORT must be a number up to 65535, not {given!r}.")
    if _is_on_platform(host, port):
        _default("HARP_ALLOWED_HOSTS", "*")
        _default("HARP_TRUSTED_PROXIES", _PRIVATE_NETWORKS)
    return host or "0.0.0.0", int(given)


def hosted_settings() -> Settings:
    """DATABASE_URL may be another program's, so it never takes the place of saved games."""
    settings, url = Settings.from_environment(), os.environ.get("DATABASE_URL")
    if settings.database_url or not url:
        return settings
    if _has_sqlite_file(settings):
        file = settings.database.database
        note = f"harp: Using {file}, not DATABASE_URL. Set HARP_DATABASE_URL to choose."
        print(note, file=sys.stderr)
        return settings
    try:
        database_url(url, settings.data_dir, "DATABASE_URL")
    except UnusableError as error:
        raise SettingsError(str(error)) from None
    _default("HARP_DATABASE_URL", url)
    return Settings.from_environment()


def check_games_will_last(settings: Settings, host: str | None, port: int | None) -> None:
    """A platform's disk rarely outlives a deployment, so no database is begun there unasked."""
    chosen = settings.model_fields_set & {"database_url", "data_dir"}
    if _is_on_platform(host, port) and not chosen and not _has_sqlite_file(settings):
        raise SettingsError(
            "PORT is set, as on a platform, where the next deployment may erase the disk and every "
            "player's games. Say where to keep them: set DATABASE_URL to a PostgreSQL database, "
            "or HARP_DATA_DIR to a folder that lasts, such as a volume."
        )


def _is_on_platform(host: str | None, port: int | None) -> bool:
    return port is None and bool(os.environ.get("PORT")) and host not in _LOOPBACK


def _has_sqlite_file(settings: Settings) -> bool:
    return os.path.exists(str(settings.database.database))  # noqa: PTH110 (it never raises)


def _default(name: str, value: str) -> None:
    """Workers read their settings from the environment."""
    os.environ[name] = os.environ.get(name) or value
