"""The recipes in docs/hosting.md, in a real nginx and a real Caddy."""

import os
import re
import ssl
import subprocess
import time
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from support.api import WIN, Seat, ok, refusal
from support.postgres import program, spare_port
from support.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "harp.example.org"


def recipe(language, changes):
    block = re.search(rf"```{language}\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    for written, ours in changes.items():
        assert written in block
        block = block.replace(written, ours, 1 if written == "{" else -1)
    return block


def nginx(folder, port, upstream):
    """Its command line, and the certificate to trust."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    names = ["-subj", "/CN=harp", "-addext", f"subjectAltName=DNS:{NAME}"]
    subprocess.run([*certify.split(), *names], cwd=folder, check=True, capture_output=True)
    changes = {"listen 443": f"listen 127.0.0.1:{port}", ":8000": f":{upstream}"}
    block = recipe("nginx", changes | dict.fromkeys(["/etc/harp", "/var/log/nginx"], str(folder)))
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; error_log stderr;"
    file = folder / "nginx.conf"
    file.write_text(f"{main} events {{}} http {{ access_log off; {scratch}\n{block} }}")
    return [program("nginx"), "-p", folder, "-e", "stderr", "-c", file], folder / "certificate.pem"


def caddy(folder, port, upstream):
    # Nothing leaves loopback, and the machine is not made to trust the certificate.
    private = f"""{{
        admin off
        local_certs
        skip_install_trust
        auto_https disable_redirects
        default_bind 127.0.0.1
        https_port {port}"""
    file = folder / "Caddyfile"
    file.write_text(recipe("caddyfile", {"{": private, ":8000": f":{upstream}"}))
    command = [program("caddy"), "run", "--adapter", "caddyfile", "--config", file]
    return command, folder / "caddy/pki/authorities/local/root.crt"


@contextmanager
def running(proxy, folder, upstream):
    """Gives a function that makes a new client of the site."""
    port = spare_port()
    command, certificate = proxy(folder, port, upstream)

    def client():
        return httpx.Client(
            base_url=f"https://127.0.0.1:{port}",
            headers={"Host": NAME, "Origin": f"https://{NAME}"},
            event_hooks={"request": [lambda sent: sent.extensions.update(sni_hostname=NAME)]},
            verify=ssl.create_default_context(cafile=certificate),
            trust_env=False,
            timeout=60,
        )

    env = os.environ | dict.fromkeys(["XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(folder))
    with (
        (folder / "proxy.log").open("w") as log,
        subprocess.Popen(command, env=env, stderr=log) as process,
    ):
        try:
            deadline = time.monotonic() + 60
            while not answers(client):
                alive = process.poll() is None and time.monotonic() < deadline
                assert alive, (folder / "proxy.log").read_text()
                time.sleep(0.05)
            yield client
        finally:
            process.terminate()


def answers(client):
    with suppress(OSError, httpx.TransportError), client() as visitor:
        return visitor.get("/healthz")


@pytest.mark.parametrize("proxy", [nginx, caddy])
def test_the_game_is_played_over_https_and_no_log_has_a_private_key(proxy, tmp_path):
    with (
        Server(tmp_path, "serve", allowed_hosts=NAME) as server,
        running(proxy, tmp_path, server.port) as browser,
        browser() as first,
        browser() as second,
    ):
        started = first.post("/api/games", json={"deal": "1"})
        assert "Secure" in started.headers["set-cookie"]
        assert "max-age" in started.headers["strict-transport-security"]
        assert Seat(first, ok(started)).play(*WIN)["won"]
        assert first.get("/").headers["content-encoding"] == "gzip"
        if proxy is nginx:  # Caddy passes on no other name.
            for host in ("other.example.org", "192.0.2.1"):
                assert refusal(first.get("/", headers={"Host": host})) == (400, "host")

        address, key = ok(first.post("/api/player/link"))["url"].split("?key=")
        assert address == f"https://{NAME}/join"
        second.post("/join", params={"key": key})
        assert ok(second.get("/api/statistics"))["won"] == 1
        server.stop()
        assert second.get("/join", params={"key": key}).status_code == 502
    logs = "".join(file.read_text() for file in tmp_path.glob("*.log"))
    assert "/join" in logs
    assert key not in logs
