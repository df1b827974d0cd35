"""Opening a port and serving on it, at home or in public."""

import errno
import multiprocessing
import signal
import socket
from collections.abc import Iterable
from contextlib import suppress
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from .app import create_app
from .settings import Settings, SettingsError


def listen(host: str, ports: Iterable[int]) -> socket.socket:
    """A socket on the first of `ports` that is free."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in ports:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except OSError as error:
            # `create_server` wraps the system's error in one that repeats the address.
            reason = getattr(error.__context__, "strerror", error.strerror)
            cause = f"Cannot listen on {host}, port {port}: {reason}."
            if error.errno == errno.EADDRINUSE:
                cause = f"Port {port} is in use. Choose another with --port."
        else:
            # Connections inherit this. Without it, each answer can wait 40 ms for an ACK.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener
    raise SettingsError(cause)


def run_at_home(app: ASGIApp, settings: Settings, listener: socket.socket) -> None:
    _run(uvicorn.Config(app, proxy_headers=False, **_options("WARNING", settings)), listener)


def run_hosted(settings: Settings, listener: socket.socket, workers: int) -> None:
    config = uvicorn.Config(
        f"{__name__}:hosted_app",
        factory=True,
        workers=workers,
        forwarded_allow_ips=settings.trusted_proxies,
        **_options("INFO", settings),
    )
    _run(config, listener)


def hosted_app() -> ASGIApp:
    """Each worker calls this."""
    if parent := multiprocessing.parent_process():
        Thread(target=_stop_after, args=(parent,), daemon=True).start()
    return create_app(Settings.from_environment(), hosted=True)


def _stop_after(parent: BaseProcess) -> None:
    """Workers that outlived a killed server would keep its port from the next one."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def _run(config: uvicorn.Config, listener: socket.socket) -> None:
    # After a graceful stop uvicorn raises the signal again, and this one has been dealt with.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with suppress(KeyboardInterrupt):
        if config.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run(sockets=[listener])


def _options(level: str, settings: Settings) -> dict[str, Any]:
    return {
        "access_log": False,  # It would print queries. Our middleware keeps the log instead.
        "server_header": False,
        "http": "h11",  # Its quicker rival, httptools, sets no limit on the size of headers.
        "ws": "none",
        # Windows' own loop closes the port for good when a client hangs up while being accepted.
        "loop": "asyncio:SelectorEventLoop",
        "lifespan": "on",
        "timeout_keep_alive": 75,  # Longer than a proxy's, so that the proxy hangs up first.
        "timeout_graceful_shutdown": 10,
        "log_config": {
            "version": 1,
            "disable_existing_loggers": False,
            "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(message)s"}},
            "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
            "root": {"handlers": ["stderr"], "level": "WARNING"},
            "loggers": {
                "uvicorn": {"level": level},
                "harp_solitaire": {"level": "INFO" if settings.access_log else level},
            },
        },
    }
