"""The player never waits for Python."""

import gzip

import pytest
from playwright.sync_api import expect

from harp_solitaire import GAMES, Game
from harp_solitaire.engine.rulebook import rulebook
from support.site_modules import add_modules
from support.table import face_up

pytestmark = pytest.mark.only_on("site")

OPENING = ("AC:2-f", "AD:6-f", "6H:7-3", "draw")
PYTHON = "**/site/worker.js"


def hold_python(table):
    """The worker never says that it is ready."""
    table.page.route(PYTHON, lambda route: route.fulfill(body="", content_type="text/javascript"))


def let_python_come(table):
    table.page.unroute_all(behavior="ignoreErrors")
    table.page.reload()


def test_a_first_visit_by_a_link_plays_after_a_small_download(table, site):
    hold_python(table)
    table.page.route("**/screen-list*.js", lambda route: route.abort())
    table.deal().drag(OPENING[0])
    assert table.shown() == face_up(table.game.position)
    files = [site.root / path.lstrip("/") for path, _ in site.answered]
    files = [path / "index.html" if path.is_dir() else path for path in files]
    assert 50_000 < sum(len(gzip.compress(path.read_bytes())) + 300 for path in files) < 115_000
    expect(table.page.locator("#saving")).to_contain_text("Getting ready")
    expect(table.page.locator("html")).to_have_attribute("data-saved", "false")


def test_a_first_visit_reaches_a_hint_in_a_dozen_requests(table, site):
    table.deal().button("Hint").click()
    expect(table.panel).to_contain_text("The coach wins")
    assert len(site.answered) <= 13, site.answered


def test_a_link_that_needs_python_shows_the_wait(table):
    hold_python(table)
    table.go("/play/harp/617?passes=4")
    expect(table.page.get_by_role("progressbar", name="Getting ready")).to_be_visible()


def test_games_played_and_reloaded_before_python_comes_are_all_saved_in_order(table):
    hold_python(table)
    table.deal("steps", 5).drag("draw")
    table.deal()
    expect(table.panel).to_contain_text("Deal 5) counts as lost once you make a move")
    for move in OPENING:
        table.drag(move)
        table.page.reload()
        table.until(lambda: table.shown() == face_up(table.game.position))
    table.button("Undo").click()
    table.game.undo()
    let_python_come(table)
    table.agrees()
    expect(table.page.locator("html")).to_have_attribute("data-saved", "true")
    played = table.client.get("/api/history").json()["games"]
    assert [(game["deal"], game["counted_as_loss"]) for game in played] == [("617", 0), ("5", 1)]


def test_a_return_visit_shows_the_saved_game_without_python(table):
    table.deal().drag("draw")
    table.agrees()
    table.page.evaluate("localStorage.clear()")
    hold_python(table)
    table.visit("/").drag("AC:2-f")
    assert table.shown() == face_up(table.game.position)


def test_a_link_to_an_earlier_game_under_way_resumes_it(table):
    table.deal().drag("draw")
    table.agrees()
    first = table.game
    table.deal("steps", 5).agrees()
    table.deal().game = first
    table.agrees()


def test_the_page_deals_what_the_engine_deals(table, site):
    numbers = [1, 617, 31_999, 32_000, 2**32 - 1, 2**32, 2**64 + 5, 10**20 - 1]
    orders = [{"game": game, "deal": str(number)} for game in GAMES for number in numbers]
    bad = ["", "0", "007", "abc", "-5", "+5", "1.5", "1e3", "5\n", "1" * 21]
    doubtful = [{"game": "harp", "deal": deal} for deal in bad]
    doubtful += [{"game": game, "deal": "1"} for game in ("", "chess", "../catalog")]
    table.go("/strategy")
    lay_out = "orders => Promise.all(orders.map(modules.layOut))"
    dealt = add_modules(table.page, site).evaluate(lay_out, orders + doubtful)
    assert dealt[len(orders) :] == [None] * len(doubtful)
    for order, game in zip(orders, dealt[: len(orders)], strict=True):
        start = Game.deal(order["game"], order["deal"]).start
        assert game["start"] == start.to_json()
        assert game["rulebook"]["next_home"] == rulebook(start.rules, start.base_rank)["next_home"]


@pytest.mark.parametrize(
    ("trouble", "said"),
    [
        ("no WebAssembly", "could not run WebAssembly"),
        ("**/*.wasm", "could not be downloaded"),
        (PYTHON, "could not be downloaded"),
    ],
)
def test_if_python_cannot_start_the_page_says_so_and_loses_nothing(table, trouble, said):
    if trouble != "no WebAssembly":
        table.page.context.route(trouble, lambda route: route.abort())
    else:
        table.page.add_init_script("if (!sessionStorage.mended) delete window.WebAssembly")
    table.deal().drag(OPENING[0])
    expect(table.page.get_by_role("alert")).to_contain_text(said)
    table.drag(OPENING[1])
    table.page.context.unroute_all()
    table.page.evaluate("sessionStorage.mended = true")
    table.page.reload()
    table.agrees()


def test_house_rules_have_their_page(table):
    table.go("/rules/harp?passes=7&ref=chat")
    expect(table.page.locator("main")).to_contain_text("See the usual rules")
    table.page.get_by_role("link", name="Play this deal").click()
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 7")
    table.go("/rules/harp?passes=0")
    expect(table.page.locator("main")).to_contain_text("Passes are 1 to 99")
