"""The rules and strategy pages, and the deck that they and the table are drawn with."""

import gzip
import html
import json
import re
import struct
from typing import get_args

import pytest

from harp_solitaire.advice.analysis.explanations import Theme
from harp_solitaire.engine import GAMES, HIDDEN, rules_for
from harp_solitaire.engine.cards import DECK
from harp_solitaire.engine.deals import deal
from harp_solitaire.habits.ways import HABITS
from harp_solitaire.page.bundle import STATIC
from harp_solitaire.page.illustrations import examples, lesson
from support.browser import violations_in_every_theme, with_source
from support.server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("pages")) as server:
        yield server


@pytest.fixture(scope="module")
def client(server):
    with server.client() as client:
        yield client


@pytest.fixture
def visit(chromium, server):
    """Opens a page. An error, a warning or an outside request fails the test."""
    faults, requested = [], []
    context = chromium.new_context()
    context.on("request", lambda request: requested.append(request.url))

    def visit(path, width=1440, **settings):
        page = context.new_page()
        page.set_viewport_size({"width": width, "height": 800})
        page.add_init_script(f"localStorage['harp.settings'] = '{json.dumps(settings)}'")
        page.on("pageerror", faults.append)
        page.on("console", lambda message: faults.append(message.text))
        page.goto(server.url + path)
        page.wait_for_selector(".sheet .art")
        return page

    yield visit
    context.close()
    assert faults == []
    assert [url for url in requested if not url.startswith(server.url)] == []


@pytest.mark.parametrize("game", GAMES)
def test_every_game_has_a_page_with_its_note_layout_and_links(client, game):
    page = html.unescape(client.get(f"/rules/{game}").text)
    assert f"<h1>How to play {GAMES[game].name}</h1>" in page
    assert GAMES[game].note in page
    assert {"/", "/strategy", *(f"/rules/{other}" for other in GAMES)} <= set(
        re.findall(r'href="([^"]+)"', page)
    )
    layout = re.search(r'<figure class="layout.*?</figure>', page, re.S)[0]
    start = deal(GAMES[game].rules, 1)
    piles = (*start.foundations, start.reserve, *start.view.columns)
    face_up = [card for pile in piles for card in (pile if start.rules.is_open else pile[-1:])]
    assert re.findall(r'data-card="(..)"', layout) == face_up


def test_the_bare_address_is_harp(client):
    assert client.get("/rules").text == client.get("/rules/harp").text


def test_house_rules_change_the_text_and_travel_in_the_play_link(client):
    page = client.get("/rules/harp?passes=4&draw=3,1&utm_source=x").text
    assert "How to play Harp with house rules" in page
    assert "You get four passes" in page
    assert 'href="/play/harp/1?draw=3,1&amp;passes=4"' in page


@pytest.mark.parametrize(
    ("path", "status", "said"),
    [
        ("/rules/<b>poker", 404, "no game called &#39;&lt;b&gt;poker&#39;"),
        ("/rules/harp?runs=<b>", 422, "not &#39;&lt;b&gt;&#39;"),
        ("/rules/harp?ref=x&Passes=0", 422, "Passes are 1 to 99"),
        ("/rules/klondike?columns=16", 422, "16 columns need 136 cards"),
    ],
)
def test_a_bad_address_gets_a_page_that_says_why(client, path, status, said):
    reply = client.get(path)
    assert reply.status_code == status
    assert said in reply.text
    assert "<b>" not in reply.text
    assert 'href="/rules/harp"' in reply.text


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("house", [{}, {"runs": "king", "spaces": "any", "take_back": False}])
def test_pictured_moves_are_allowed_just_when_the_engine_lists_them(client, game, house):
    shown = [one for topic in examples(rules_for(game, house)).values() for one in topic]
    legal = [one.move in one.position.legal_moves() for one in shown]
    page = client.get(f"/rules/{game}", params=house).text
    assert [word == "Allowed" for word in re.findall(r"(Allowed|Refused)\.<", page)] == legal
    assert all(one.caption for one in shown)


@pytest.mark.parametrize(
    ("game", "verdicts"),
    [
        ("harp", "++-+ +- -+ +-"),
        ("harp-strict", "++-+ +- -- +-"),
        ("klondike", "++-+ +- ++ +-"),
        ("canfield", "++-- +-+ ++ ++"),
    ],
)
def test_the_pictures_show_what_sets_a_game_apart(game, verdicts):
    topics = examples(rules_for(game)).values()
    assert " ".join("".join("-+"[one.allowed] for one in topic) for topic in topics) == verdicts


@pytest.mark.parametrize("name", HABITS)
def test_each_habit_is_shown_turning_a_card_up(client, name):
    shown = lesson(name)
    before, after = (sum(p.cards.count(HIDDEN) for p in ps) for ps in (shown.before, shown.after))
    assert before - after == 1
    assert f'<section id="{name}"' in client.get("/strategy").text


def test_every_theme_of_a_review_has_its_part_of_the_strategy_page(client):
    script = (STATIC / "js/review/verdicts.js").read_text("utf-8")
    parts = dict(re.findall(r'^  (\w+): "([\w-]+)",$', script, re.MULTILINE))
    assert parts.keys() == set(get_args(Theme))
    assert all(f' id="{part}"' in client.get("/strategy").text for part in parts.values())


def test_the_manifests_icons_exist_at_their_stated_sizes(client):
    reply = client.get("/manifest.webmanifest")
    assert reply.headers["content-type"] == "application/manifest+json"
    sizes = {icon["sizes"]: client.get(icon["src"]).content for icon in reply.json()["icons"]}
    assert sizes.pop("any").startswith(b"<svg")
    measured = ["{}x{}".format(*struct.unpack(">II", png[16:24])) for png in sizes.values()]
    assert measured == list(sizes) == ["192x192", "512x512"]


def test_the_art_fits_its_budget():
    files = [*STATIC.glob("art/*"), *STATIC.glob("js/art/*"), STATIC / "css" / "art.css"]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 35_000


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "width", "table"),
    [
        ("/rules", 1440, "felt"),
        ("/rules/quadruple-harp?columns=16", 320, "night"),
        ("/rules/canfield", 320, "contrast"),
        ("/strategy", 320, "felt"),
    ],
)
def test_pages_fit_the_window_and_pass_axe(visit, path, width, table):
    page = visit(path, width, table=table)
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    assert page.locator(".sheet [data-card]:not(:has(.art))").count() == 0
    assert page.get_attribute("html", "data-table") == table
    assert violations_in_every_theme(page) == []


def test_marked_suits_outline_red_pips_only(visit):
    def outlined(page):
        read = "pips => getComputedStyle(pips).stroke !== 'none'"
        pips = (page.locator(f".art-{colour} .art-pips").first for colour in ("red", "black"))
        return [one.evaluate(read) for one in pips]

    assert outlined(visit("/strategy")) == [False, False]
    assert outlined(visit("/strategy", marked_suits=True)) == [True, False]


_MEASURE_INDEXES = """async ([deck, size, tall]) => {
  const { drawFace } = await import("/source/js/art/face.js");
  return deck.map((card) => {
    const face = document.body.appendChild(drawFace(card, size, tall));
    const [rank, pips] = [face.querySelector(".art-rank"), face.querySelector(".art-pips")];
    pips.setAttribute("d", pips.getAttribute("d").split("Z")[0]);
    const edges = ({ x, y, width, height }, pad) =>
      ({ left: x - pad, top: y - pad, right: x + width + pad, bottom: y + height + pad });
    const pen = parseFloat(getComputedStyle(rank).strokeWidth) / 2;
    const elements = face.querySelectorAll("*").length;
    return [edges(rank.getBBox(), pen), edges(pips.getBBox(), 0), elements];
  });
}"""


@pytest.mark.parametrize(
    ("size", "strip"),
    [("full", 26), ("bold", 36), ("tiny", 52), ("giant", 75), ("huge", 91), ("vast", 105)],
)
def test_rank_and_suit_lie_apart_within_the_strip_that_stays_uncovered(visit, size, strip):
    measured = with_source(visit("/strategy")).evaluate(
        _MEASURE_INDEXES, [DECK, size, 1.8 if strip > 60 else 1.4]
    )
    for card, (rank, pip, elements) in zip(DECK, measured, strict=True):
        assert min(rank["top"], pip["top"], rank["left"]) > 2, card
        assert max(rank["bottom"], pip["bottom"]) <= strip, card
        assert rank["right"] < pip["left"] < pip["right"] < (45 if size == "full" else 97), card
        assert elements <= 12, card


@pytest.mark.parametrize(
    "query",
    [
        "triedRedirect=true&is_from_webapp=1&embedded=true&source=none",
        "page=2&pages=3&color=dark&raw=true&passive=true&runtime=1&decoded=1",
    ],
)
def test_other_sites_parameters_are_no_house_rules(player, query):
    for path in ("/play/harp/617", "/rules/harp"):
        assert player.get(f"{path}?{query}").status_code == 200


@pytest.mark.parametrize("key", ["pases", "pass", "colums", "Darw", "takeback", "redeals"])
def test_a_near_miss_of_a_house_rule_is_named(player, key):
    assert player.get(f"/play/harp/617?{key}=3").status_code == 422
    assert key in player.get(f"/rules/harp?{key}=3").text
