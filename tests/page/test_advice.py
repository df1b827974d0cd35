"""Hints, watching, the winnable indicator, review and graded deals."""

import re

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from support.positions import lay_out
from support.wins import WINS

pytestmark = pytest.mark.usefixtures("warm")

# Presses a hint's buttons as fast as the page allows, until no move is offered.
FOLLOW = """async adviser => {
  const find = name => [...document.querySelectorAll("button")]
    .find(button => button.textContent.startsWith(name));
  for (let hints = 0; ; hints++) {
    if (document.querySelector("#left").textContent.startsWith("0 ")) return hints;
    document.querySelector("#note").replaceChildren();
    const way = adviser === "solver" ? ["Menu", "Help", "Hint with a peek"] : ["Hint"];
    for (const name of way) find(name).click();
    while (!document.querySelector("#panel .source, #note p")) {
      await new Promise(done => setTimeout(done, 4));
    }
    if (!find("Play it")) return hints;
    find("Play it").click();
  }
}"""

# The red 5 can hop between the black 6s, and nothing else can move.
HOPPING = ("6S 5H", "6C", "9C", "9C", "9S", "9S", "JC", "JC", "JS")


def positions_of(stored):
    game = Game.deal(stored["game"], stored["deal"])
    return [game.position, *(game.play(move) or game.position for move in stored["moves"])]


def spoiled():
    """Harp's pinned win, thrown away by drawing through the last pass."""
    number, moves = WINS["harp"]
    game = Game.deal("harp", number)
    for move in moves:
        game.play(move)
        if game.position.last_pass:
            break
    while game.position.stock:
        game.play("draw")
    return game


def test_a_hint_is_shown_on_the_cards_with_its_reason(table):
    table.load(lay_out("3C | 6H", "7S", *HOPPING[2:]))
    table.button("Hint").click()
    expect(table.card("6H", "1")).to_have_class(re.compile(r"\bhinted\b"))
    expect(table.card("7S", "2")).to_have_class(re.compile("hinted-target"))
    expect(table.panel).to_contain_text(advice.hint(table.game).reason)
    chance = advice.hint(table.game).chance
    expect(table.panel).to_contain_text(f"The coach wins {chance:.0%} from here, without peeking")
    table.tap("6H:1-2")
    expect(table.page.locator(".hinted")).to_have_count(0)
    table.agrees()
    assert table.stored()["assists"] == {"hints": 1, "undos": 0, "peeks": 0}


@pytest.mark.parametrize("rest", ["stock", "waste"])
def test_a_hint_points_at_the_stock_when_that_is_best(table, rest):
    table.load(lay_out("6S", *HOPPING[1:], waste="KD", rest=rest))
    table.page.keyboard.press("h")
    stock = table.page.locator('[data-pile="stock"].hinted, [data-pile="stock"] .hinted')
    expect(stock).to_have_count(1)


def test_a_dead_end_is_named_rather_than_hinted_round_and_round(table):
    table.load(lay_out(*HOPPING, waste="KD", rest="waste", pass_number=3))
    expect(table.panel).to_contain_text("No progress is possible")
    assert table.page.evaluate(FOLLOW, "coach") == 0
    expect(table.button("End the game", table.panel)).to_be_visible()


@pytest.mark.slow
def test_a_winnable_deal_is_won_on_solver_hints_alone(sit):
    table = sit(autoplay=True).deal()
    table.page.keyboard.press("n")
    table.dialog.get_by_role("radio", name="Winnable").check()
    table.button("Deal").click()
    expect(table.page.locator("#title")).to_contain_text("Winnable deal")
    table.menu("Hint with a peek")
    expect(table.panel).to_contain_text("sees the hidden cards")
    table.page.evaluate(FOLLOW, "solver")
    expect(table.dialog).to_contain_text("You won!")
    positions = positions_of(table.stored())
    assert len(set(positions)) == len(positions)
    assert table.client.get("/api/statistics?game=harp").json()["assisted_wins"] == 1


@pytest.mark.slow
def test_following_the_coach_plays_the_coachs_own_game_to_its_end(table):
    table.deal("harp", 3)
    table.page.evaluate(FOLLOW, "coach")
    table.game = advice.play_out(table.game)
    table.agrees()
    assert len(table.game.moves) > 100


def test_watching_can_be_paused_stepped_and_taken_over(table):
    table.page.clock.install()
    table.deal()
    table.menu("Watch the coach")
    table.until(lambda: table.stored()["moves"])
    table.button("Pause").click()
    moves = table.page.locator("#moves")
    played = int(moves.inner_text().split()[0])
    table.button("Step").click()
    expect(moves).to_have_text(f"{played + 1} moves")
    table.let_a_hint_wait()
    expect(moves).to_have_text(f"{played + 1} moves")
    table.page.keyboard.press("d")
    expect(table.panel).to_be_empty()


def test_the_indicator_follows_the_game(sit):
    home = "KS KS KC KC KD KD KH TH"
    table = sit(outlook=True).load(lay_out("KH", stock="JH QH", home=home, pass_number=3))
    outlook = table.page.locator("#outlook")
    table.keys("draw")
    expect(outlook).to_have_text("Winnable? yes")
    table.load(lay_out(*HOPPING, waste="KD", rest="waste", pass_number=3))
    expect(outlook).to_have_text("Winnable? no")
    assert table.stored()["assists"]["peeks"] > 0


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_watching_the_solver_is_a_peek_a_move_and_the_indicator_adds_only_one(sit):
    home = "KS KS KC KC KD KD KH QH"
    table = sit(outlook=True).load(lay_out(stock="KH", home=home, pass_number=3))
    expect(table.page.locator("#outlook")).to_have_text("Winnable? yes")
    table.menu("Watch a win")
    expect(table.dialog).to_contain_text("You won!")
    stored = table.stored()
    assert stored["assists"]["peeks"] == len(stored["moves"]) + 1


@pytest.mark.slow
def test_a_spoiled_game_is_reviewed_back_to_a_win(table):
    table.load(spoiled())
    table.menu("Review")
    table.button("Review that sees all cards").click()
    expect(table.panel).to_contain_text("You played: draw from the stock")
    expect(table.panel).to_contain_text(re.compile("A winning move:|One way to win:"))
    expect(table.panel).to_contain_text(re.compile("certain|may have been one"))
    expect(table.panel).to_contain_text(re.compile(r"To win: (Move|Put|Bring|Draw)\b"))
    expect(table.panel).to_contain_text("The coach, without peeking")
    expect(table.panel.locator(".primary")).to_have_text(["Play on from here"])
    slider = table.page.get_by_role("slider")
    found = slider.input_value()
    slider.press("Home")
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 3")
    table.button("Details").click()
    table.panel.get_by_role("button", name=re.compile("A winning move:|One way to win:")).click()
    assert slider.input_value() == found
    table.button("Play on from here").click()
    expect(table.page.locator("#moves")).to_have_text(f"{found} moves")
    table.page.evaluate(FOLLOW, "solver")
    expect(table.dialog).to_contain_text("You won!")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_page_says_when_the_solver_is_still_compiling(table):
    table.deal()
    warming = {"detail": "The game is getting ready.", "code": "warming"}
    table.page.route("**/hint", lambda route: route.fulfill(status=503, json=warming))
    table.button("Hint").click()
    expect(table.panel).to_contain_text("The game is getting ready.")
    table.page.unroute("**/hint")
    expect(table.button("Play it")).to_be_visible()


@pytest.mark.slow
def test_a_grade_is_explained_and_dealt(table):
    table.deal().button("Menu").click()
    table.dialog.get_by_role("button", name="New deal").click()
    table.dialog.get_by_role("radio", name="Hard").check()
    expect(table.dialog).to_contain_text("the hardest of nine that we tried")
    table.button("Deal").click()
    expect(table.page.locator("#title")).to_contain_text("Hard deal")


def test_the_list_of_seen_cards_holds_no_others(table):
    table.load(lay_out(stock="3H 9C")).keys("draw")
    table.page.keyboard.press("s")
    expect(table.dialog.get_by_role("listitem")).to_have_text(["3♥"])
    expect(table.dialog).to_contain_text("103 cards not seen yet")


@pytest.mark.slow
def test_a_hint_says_when_its_line_leads_to_no_win(sit):
    lost = [*map(str, advice.play_out(Game.deal("harp", 3), ahead=2).moves)]
    table, no_win = sit().resume("harp", 3, lost[:-5]), "sees no way to win from here, though"
    table.button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    expect(table.panel).to_contain_text(no_win)
    table.resume("harp", 3, lost[:5]).button("Hint").click()
    expect(table.button("Play it")).to_be_visible()
    expect(table.panel).not_to_contain_text(no_win)
