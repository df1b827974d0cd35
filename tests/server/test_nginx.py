"""The configuration in docs/hosting.md, in a real nginx."""

import re
import ssl
import subprocess
import time
from pathlib import Path

import httpx
import pytest

from support.api import WIN, Seat, ok, refusal
from support.postgres import program, spare_port
from support.server import Server

MANUAL = Path(__file__).parents[2] / "docs" / "hosting.md"
NAME = "harp.example.org"


def configuration(folder, port, upstream):
    block = re.search(r"```nginx\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.S)[1]
    for written, ours in {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{upstream}",
        "/etc/harp": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert written in block
        block = block.replace(written, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    scratch = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    main = f"daemon off; master_process off; pid {folder}/pid; error_log stderr;"
    return f"{main} events {{}} http {{ access_log off; {scratch}\n{block} }}"


@pytest.fixture
def browser(tmp_path):
    """A function that gives a new client of the site, through the proxy."""
    certify = "openssl req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out certificate.pem"
    names = ["-subj", "/CN=harp", "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*certify.split(), *names], cwd=tmp_path, check=True, capture_output=True)
    port, trust = spare_port(), ssl.create_default_context(cafile=tmp_path / "certificate.pem")

    def client():
        headers = {"Host": NAME, "Origin": f"https://{NAME}"}
        url = f"https://127.0.0.1:{port}"
        return httpx.Client(
            base_url=url, headers=headers, verify=trust, trust_env=False, timeout=60
        )

    with Server(tmp_path, "serve", allowed_hosts=NAME) as server:
        (tmp_path / "nginx.conf").write_text(configuration(tmp_path, port, server.port))
        command = [program("nginx"), "-p", tmp_path, "-e", "stderr", "-c", tmp_path / "nginx.conf"]
        with subprocess.Popen(command) as nginx:
            try:
                while not (tmp_path / "pid").exists():
                    assert nginx.poll() is None
                    time.sleep(0.02)
                yield client
            finally:
                nginx.terminate()


def test_the_game_is_played_over_https_behind_nginx(browser, tmp_path):
    with browser() as first, browser() as second:
        started = first.post("/api/games", json={"deal": "1"})
        assert "Secure" in started.headers["set-cookie"]
        assert "max-age" in started.headers["strict-transport-security"]
        assert Seat(first, ok(started)).play(*WIN)["won"]
        assert first.get("/").headers["content-encoding"] == "gzip"
        for host in ("other.example.org", "192.0.2.1"):
            assert refusal(first.get("/", headers={"Host": host})) == (400, "host")

        address, key = ok(first.post("/api/player/link"))["url"].split("?key=")
        assert address == f"https://{NAME}/join"
        second.post("/join", params={"key": key})
        assert ok(second.get("/api/statistics"))["won"] == 1
    log = (tmp_path / "harp.log").read_text()
    assert "POST /join 303" in log
    assert key not in log
