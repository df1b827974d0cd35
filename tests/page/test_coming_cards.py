"""The setting that lays out the stock's next cards, once all of them have been seen."""

from playwright.sync_api import expect

from harp_solitaire import Game
from support.table import PHONE

RANKS = dict(zip("AJQKT", ("ace", "jack", "queen", "king", "10"), strict=True))
SUITS = {"C": "clubs", "D": "diamonds", "H": "hearts", "S": "spades"}


def test_they_show_in_order_from_when_the_stock_is_seen_and_are_no_help(sit):
    stock = Game.deal("harp", 617).start.stock
    table = sit(PHONE, coming_cards=True).resume("harp", 617, ["draw"] * (len(stock) - 1))
    row = table.page.get_by_role("group", name="Coming cards")

    def shows(cards):
        names = [f"{RANKS.get(rank, rank)} of {SUITS[suit]}" for rank, suit in cards]
        read = "all => all.map(one => one.ariaLabel.toLowerCase())"
        table.until(lambda: row.get_by_role("img").evaluate_all(read) == names)

    table.agrees()
    expect(row).to_have_count(0)
    table.keys("draw")
    expect(row).to_contain_text("The next pass begins with")
    shows(stock[:12])
    for move in ("redeal", "draw", "draw"):
        table.keys(move)
    shows(stock[2:14])
    table.agrees()
    assert table.stored()["assists"] == {"hints": 0, "undos": 0, "peeks": 0}
    for _ in range(4):
        table.button("Undo").click()
    expect(row).to_have_count(0)
