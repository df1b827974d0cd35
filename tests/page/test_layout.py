"""The longest possible column can be read and reached, in every game and window."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import GAMES
from support.layout import OVERLAPS, RUN, longest, resize, unreadable
from support.positions import lay_out
from support.table import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE, TABLET


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, SIDEWAYS, (1024, 768), DESKTOP], ids=str)
def test_harps_longest_column_is_readable_and_its_last_card_can_be_tapped(sit, size):
    start, pile = longest("harp")
    table = sit(size).load(start)
    assert unreadable(table, pile) == []
    assert table.page.evaluate(OVERLAPS) == []
    table.tap(f"AS:{pile}-f")
    table.agrees()


@pytest.mark.slow
@pytest.mark.parametrize(
    ("settings", "games"),
    [
        ({}, sorted(set(GAMES) - {"canfield"})),
        ({"left_hand": True, "text_size": "largest"}, ["harp", "quadruple-harp", "klondike-3"]),
    ],
)
def test_every_games_longest_column_fits_a_sideways_phone_and_larger_windows(sit, settings, games):
    table = sit(**settings)
    for game in games:
        start, pile = longest(game)
        table.load(start)
        # Over dealt cards that lie face up, a whole run has no room, and its middle folds.
        may_fold = set() if any(start.face_down) else set(RUN.split()[2:-1])
        for size in (DESKTOP, TABLET, SIDEWAYS):
            resize(table, size)
            assert set(unreadable(table, pile)) <= may_fold, (game, size)
            assert table.page.evaluate(OVERLAPS) == [], (game, size)


def test_a_long_canfield_run_folds_its_middle_and_can_still_be_split(table):
    run = f"{RUN} KH QS JH TS 9H 8S 7H 6S 5H 4S 3H"
    table.load(lay_out(run, "TD", game="canfield"))
    folded = unreadable(table, "1")
    assert " ".join(folded) in run.removeprefix("KS QH").removesuffix("8S 7H 6S 5H 4S 3H")
    expect(table.pile("1").locator("[data-count]")).to_have_attribute(
        "data-count", f"+{len(folded)}"
    )
    table.page.touchscreen.tap(*table.point("1", 2))
    table.until(lambda: table.stored()["moves"])
    assert table.stored()["moves"][0].split(":")[0] in folded


@pytest.mark.slow
def test_a_wide_game_on_an_upright_phone_suggests_turning_it(sit):
    table = sit(PHONE).deal("quadruple-harp", 1)
    expect(table.note).to_contain_text("Turn your phone")
    assert table.page.evaluate(OVERLAPS) == []


def test_a_draw_of_three_fans_out(sit):
    table = sit(DESKTOP).deal("klondike-3", 1)
    table.drag("draw")
    edges = [table.box("w", index)["x"] for index in range(3)]
    assert edges[0] + 30 < edges[1] < edges[2] - 30


@pytest.mark.slow
def test_a_long_title_is_whole_on_a_sideways_phone(table):
    table.visit("/play/quadruple-harp/1234567890123?passes=2")
    expect(table.title).to_contain_text("house rules")
    cut = """title => [...title.children].some(part =>
      part.scrollWidth > part.clientWidth || part.scrollHeight > part.clientHeight + 3)"""
    for size in (SIDEWAYS, (667, 375)):
        resize(table, size)
        assert not table.title.evaluate(cut)
        assert table.page.evaluate(OVERLAPS) == []
