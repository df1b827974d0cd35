"""The page works with what the player has set in the browser: font size, dark mode and keyboard."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from support.browser import launch_with_flags
from support.layout import OVERLAPS, longest, resize, unreadable
from support.table import LAPTOP, PHONE, SIDEWAYS, TABLET, Table

pytestmark = [pytest.mark.slow, pytest.mark.only_on("server")]

FONT_SIZES = """() => ["#game-name", "#deal-name", "#moves", "#pass", "#hint", ".number", ".words"]
  .map(part => parseFloat(getComputedStyle(document.querySelector(part)).fontSize))"""


def test_words_grow_with_the_browsers_font_size_and_nothing_overlaps(sit):
    table = sit(scoring="vegas").resume("harp", 5, ["draw"]).deal("klondike-3", 161537875)
    expect(table.panel).to_contain_text("counts as lost")
    browser = table.page.context.new_cdp_session(table.page)

    def set_up(size, font):
        browser.send("Page.setFontSizes", {"fontSizes": {"standard": font}})
        resize(table, size)

    def font_sizes(size, font):
        set_up(size, font)
        return table.page.evaluate(FONT_SIZES)

    for size, least in ((PHONE, 1.2), (SIDEWAYS, 1.3), (TABLET, 2), (LAPTOP, 1.4)):
        usual, large = font_sizes(size, 16), font_sizes(size, 32)
        assert min(new / old for old, new in zip(usual, large, strict=True)) >= least, size
        assert table.page.evaluate(OVERLAPS) == [], size
    start, pile = longest("harp")
    table.load(start)
    for size in (PHONE, SIDEWAYS, TABLET, LAPTOP):
        set_up(size, 32)
        assert unreadable(table, pile) == [], size


def test_forced_dark_mode_leaves_black_suits_dark_on_light_paper(chromium, server, table):
    def paper_and_pip(card):
        picture = Image.open(io.BytesIO(card.screenshot())).convert("L")
        width, height = picture.size
        return picture.getpixel((width // 12, height * 5 // 8)), picture.getpixel(
            (width // 2, height * 5 // 8)
        )

    # The headless shell takes forced dark mode only as a setting.
    flag = "--blink-settings=forceDarkModeEnabled=true"
    with launch_with_flags(chromium.browser_type, flag) as browser:
        page = browser.new_page(base_url=server.url, reduced_motion="reduce")
        dark = Table(page, table.client).deal()
        for size in (TABLET, PHONE):
            resize(dark, size)
            paper, pip = paper_and_pip(dark.card("9C", "9"))
            assert paper > 220 and pip < 40, size


def test_the_shortcuts_work_on_a_russian_keyboard(table):
    keyboard = table.deal().page.context.new_cdp_session(table.page)

    def press(key, code, modifiers=0):
        for kind in ("keyDown", "keyUp"):
            event = {"type": kind, "key": key, "code": code, "modifiers": modifiers}
            keyboard.send("Input.dispatchKeyEvent", event)

    press("в", "KeyD")
    expect(table.page.locator("#moves")).to_have_text("1 move")
    press("я", "KeyZ", modifiers=2)
    expect(table.page.locator("#moves")).to_have_text("0 moves")
    table.menu("Play with real cards")
    expect(table.dialog).to_contain_text("Column 1")
    press("л", "KeyK")
    press("ы", "KeyS")
    expect(table.dialog).to_contain_text("K♠")


def test_one_setting_sizes_words_and_ranks_on_top_of_the_browsers_size(sit):
    table = sit(TABLET, large_faces=True).resume("harp", 617, ["draw"])
    rank = table.card("9C", "9").locator(".art-rank")
    table.page.context.new_cdp_session(table.page).send(
        "Page.setFontSizes", {"fontSizes": {"standard": 20}}
    )
    table.button("Settings").click()
    expect(table.dialog.get_by_label("Large", exact=True)).to_be_checked()
    words, ranks = [], []
    for size in ("Normal", "Large", "Largest"):
        table.dialog.get_by_label(size, exact=True).first.check()
        words.append(table.page.evaluate("getComputedStyle(document.documentElement).fontSize"))
        ranks.append(rank.bounding_box()["height"])
        assert table.page.evaluate(OVERLAPS) == [], size
    assert words == ["20px", "24px", "28px"]
    assert ranks == sorted({*ranks})


@pytest.mark.usefixtures("warm")
def test_a_panel_moves_no_card_while_a_finger_is_on_one(sit):
    start, pile = longest("harp")
    table = sit(SIDEWAYS).load(start)
    before = table.box(pile, 20)
    table.page.mouse.move(*table.point(pile))  # A mouse on a face-down card moves none.
    table.page.mouse.down()
    table.page.keyboard.press("h")
    expect(table.button("Play it")).to_be_visible()
    assert table.box(pile, 20) == before
    table.page.mouse.up()
    table.until(lambda: table.box(pile, 20) != before)
