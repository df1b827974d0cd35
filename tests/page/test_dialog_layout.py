"""Every dialog fits the smallest phone, finds its pictures, and follows the dark scheme."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import GAMES
from support.browser import violations_in_every_theme
from support.table import MENU, SMALL_PHONE

pytestmark = pytest.mark.slow

STICKING_OUT = """dialog => {
  const { left, right, top, bottom } = dialog.getBoundingClientRect();
  if (left < 0 || top < 0 || right > innerWidth || bottom > innerHeight) return ["the dialog"];
  return [...dialog.querySelectorAll(":not(.emblem *, .art *, .spoken, option)")]
    .filter(part => {
      const box = part.getBoundingClientRect();
      const cut = part.matches("button, label > span") && part.scrollWidth > part.clientWidth + 1;
      return box.width && (box.left < left || box.right > right || cut);
    })
    .map(part => part.outerHTML.slice(0, 80));
}"""


def test_nothing_sticks_out_at_320_pixels_and_no_picture_is_missing(sit):
    table = sit(SMALL_PHONE)
    missing = []
    table.page.on("response", lambda got: got.status == 404 and missing.append(got.url))
    for number in (5, 6, 7):
        table.saved("harp", number, ["draw"])
    table.resume("harp", 8, ["draw"])

    def check(name):
        expect(table.dialog).to_be_visible()
        expect(table.page.get_by_text("Loading…")).to_have_count(0)
        assert table.dialog.evaluate(STICKING_OUT) == [], name
        table.page.keyboard.press("Escape")

    for item in MENU:
        table.menu(item)
        check(item)
    for buttons in (["Menu"], ["Settings"]):
        for name in buttons:
            table.button(name).click()
        check(buttons)
    assert missing == []


def test_every_game_has_an_emblem_of_its_own_colour(table):
    table.deal().menu("All 19 games")
    emblems = table.dialog.locator(".emblem:has(.picture-card)")
    expect(emblems).to_have_count(len(GAMES))
    cloths = emblems.evaluate_all("all => all.map(one => getComputedStyle(one).backgroundColor)")
    assert len(set(cloths)) == len(GAMES)


def test_the_paper_follows_the_systems_dark_scheme(table):
    table.deal().button("Settings").click()
    expect(table.dialog).to_have_css("color-scheme", "light")
    table.page.emulate_media(color_scheme="dark")
    expect(table.dialog).to_have_css("color-scheme", "dark")
    assert violations_in_every_theme(table.page) == []
    table.go("/rules/harp")
    expect(table.page.locator("html")).to_have_css("color-scheme", "dark")
    assert violations_in_every_theme(table.page) == []
