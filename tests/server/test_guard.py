import sys

import httpx
import ifaddr
import pytest

from harp_solitaire.server.lan import lan_addresses, lan_key
from support.api import Seat, ok, refusal
from support.server import Server


@pytest.mark.parametrize("host", ["harp.example", "localhost.example", "192.0.2.1", "a@localhost"])
def test_at_home_a_foreign_host_is_refused(owner, host):
    assert refusal(owner.get("/api/session", headers={"Host": host})) == (400, "host")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://harp.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
    ],
)
def test_another_site_can_neither_write_nor_read(owner, headers):
    seat = Seat(owner)
    assert refusal(owner.delete("/api/player", headers=headers)) == (403, "origin")
    assert refusal(owner.get("/api/export", headers=headers)) == (403, "origin")
    assert seat.read() == seat.game


def test_the_page_itself_and_links_from_other_sites_are_welcome(home, owner):
    own = {"Host": f"localhost:{home.port}", "Origin": f"http://localhost:{home.port}"}
    ok(owner.post("/api/games", json={}, headers=own))
    assert not owner.cookies
    page = owner.get("/play/harp/617?utm_source=x", headers={"Sec-Fetch-Site": "cross-site"})
    assert page.status_code == 200
    assert "unsafe" not in page.headers["content-security-policy"]
    assert "frame-ancestors 'none'" in page.headers["content-security-policy"]


@pytest.mark.parametrize(
    ("link", "status"),
    [("poker/1", 404), ("harp/0", 422), ("harp/1?passes=0", 422), ("harp/1?passes=4", 200)],
)
def test_any_deal_link_gets_the_page(owner, link, status):
    answer = owner.get(f"/play/{link}")
    page = owner.get("/games/harp.html" if status == 200 else "/").text
    assert (answer.status_code, answer.text) == (status, page)


@pytest.mark.parametrize(("route", "size"), [("games", 256_000), ("records", 1_000_000)])
def test_a_body_is_bounded_whether_or_not_its_length_is_declared(owner, route, size):
    body = b" " * (size + 1)
    for content in (body, iter([body[:size], body[size:]])):
        assert refusal(owner.post(f"/api/{route}", content=content)) == (413, "too_large")
    assert refusal(owner.post(f"/api/{route}", content=body[:size]))[0] == 422


def test_nesting_is_bounded_but_brackets_in_text_are_text(owner):
    as_json = {"Content-Type": "application/json"}
    deep = owner.post("/api/games", content="[" * 100_000, headers=as_json)
    assert refusal(deep) == (422, "limit")
    for body in (b"{", b'"\xff"', b"9" * 5000):
        assert refusal(owner.post("/api/games", content=body, headers=as_json)) == (422, "invalid")
    assert "Content-Type" in owner.post("/api/games", content="{}").json()["detail"]
    Seat(owner).play("draw", request_id='\\"' + "[" * 100)


def test_unknown_addresses_and_methods_are_refused_in_the_usual_form(owner):
    assert refusal(owner.get("/docs")) == (404, "not_found")
    assert refusal(owner.get("/api/games/%00")) == (404, "not_found")
    assert refusal(owner.delete("/api/games")) == (405, "method")


def test_on_the_home_network_only_the_codes_secret_gets_in(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    with Server(tmp_path, "play", "--lan") as server, server.client() as computer:
        seat, key = Seat(computer), lan_key(server.data)
        # A phone asks for the computer by its address on the network.
        with server.client(headers={"Host": f"192.168.1.2:{server.port}"}) as phone:
            for route in (
                "/",
                seat.path,
                "/static/@any/js/main.js",
                "/join",
                "/join?key=é",
                "/healthz",
            ):
                assert refusal(phone.get(route)) == (403, "key")
            for icon in ok(phone.get("/manifest.webmanifest"))["icons"]:
                assert phone.get(icon["src"]).status_code == 200
            assert "scan the code" in phone.get("/", headers={"Accept": "text/html"}).text
            assert phone.get("/join", params={"key": key}).status_code == 303
            assert ok(phone.get("/api/session"))["current"] == seat.id
        if sys.platform == "linux":  # Only there can a second loopback address stand for a phone.
            with server.client(transport=httpx.HTTPTransport(local_address="127.0.0.2")) as liar:
                claim = {"X-Forwarded-For": "127.0.0.1"}
                assert refusal(liar.get(seat.path, headers=claim)) == (403, "key")
        for address in lan_addresses():
            assert f"http://{address}:{server.port}/join?key={key}" in server.log
        assert "??" not in server.log
        assert ("\x1b[7m" in server.log) == bool(lan_addresses())


@pytest.mark.parametrize("real", ["192.168.86.20", "10.0.0.7", "172.20.10.2"])
def test_the_code_has_the_real_address_not_a_virtual_machines(monkeypatch, real):
    addresses = {
        "VirtualBox Host-Only Ethernet Adapter": "192.168.56.1",
        "bridge100": "192.168.64.1",
        "tun0": "10.0.0.2",
        "lo": "127.0.0.1",
        "Wi-Fi": real,
    }
    adapters = [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in addresses.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert (lan_addresses()[0], len(lan_addresses())) == (real, 4)
