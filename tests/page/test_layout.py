"""The longest possible column can be read and reached, in every game and window."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import GAMES
from harp_solitaire.engine.cards import DECK
from support.positions import lay_out
from support.table import DESKTOP, PHONE, SIDEWAYS

RUN = "KS QH JS TH 9S 8H 7S 6H 5S 4H 3S 2H AS"

# What is under each corner of the strip that holds a card's rank and suit.
UNREADABLE = """async pile => {
  const { STRIP } = await import("/static/js/table/frame.js");
  return [...document.querySelectorAll(`[data-in="${pile}"]`)].filter(card => {
    const { left, top, width, bottom } = card.getBoundingClientRect();
    const size = Object.keys(STRIP).find(name => card.querySelector(`.art-${name}`));
    const low = top + width * STRIP[size] - 1.5;
    const corners = [[0.15, top + 3], [0.85, top + 3], [0.15, low], [0.85, low]];
    const cardAt = ([x, y]) => document.elementFromPoint(left + x * width, y)?.closest(".card");
    return bottom > innerHeight || width < 30 || corners.some(corner => cardAt(corner) !== card);
  }).map(card => card.dataset.card);
}"""

OVERLAPS = """() => {
  const parts = ".pile, #pass, #title, .buttons button, #figures > *";
  const boxes = [...document.querySelectorAll(parts)]
    .filter(part => part.checkVisibility())
    .map(part => [part.dataset.pile ?? part.id, part.getBoundingClientRect()]);
  const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3
    && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const outside = b => b.left < 0 || b.top < 0 || b.right > innerWidth || b.bottom > innerHeight;
  return boxes.flatMap(([name, box], i) => [
    ...(outside(box) ? [name] : []),
    ...boxes.slice(0, i).filter(([, b]) => meet(box, b)).map(([other]) => `${name}+${other}`),
  ]);
}"""


def longest(game):
    columns = GAMES[game].rules.columns
    hidden = [card for card in DECK if card not in RUN][: columns - 1]
    return lay_out(*[""] * (columns - 1), f"{' '.join(hidden)} | {RUN}", game=game), str(columns)


def resize(table, size):
    table.page.set_viewport_size({"width": size[0], "height": size[1]})
    table.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")


@pytest.mark.parametrize("size", [(320, 568), PHONE, SIDEWAYS, (1024, 768), DESKTOP], ids=str)
def test_harps_longest_column_is_readable_and_its_last_card_can_be_tapped(sit, size):
    start, pile = longest("harp")
    table = sit(size).load(start)
    assert table.page.evaluate(UNREADABLE, pile) == []
    assert table.page.evaluate(OVERLAPS) == []
    table.tap(f"AS:{pile}-f")
    table.agrees()


@pytest.mark.parametrize(
    ("settings", "games"),
    [
        ({}, sorted(set(GAMES) - {"canfield"})),
        ({"left_hand": True, "large_faces": True}, ["harp", "quadruple-harp", "klondike-3"]),
    ],
)
def test_every_games_longest_column_fits_a_sideways_phone_and_a_desktop(sit, settings, games):
    table = sit(**settings)
    for game in games:
        start, pile = longest(game)
        table.load(start)
        for size in (DESKTOP, SIDEWAYS):
            resize(table, size)
            assert table.page.evaluate(UNREADABLE, pile) == [], (game, size)
            assert table.page.evaluate(OVERLAPS) == [], (game, size)


def test_a_long_canfield_run_folds_its_middle_and_can_still_be_split(table):
    run = f"{RUN} KH QS JH TS 9H 8S 7H 6S 5H 4S 3H"
    table.load(lay_out(run, "TD", game="canfield"))
    folded = table.page.evaluate(UNREADABLE, "1")
    assert " ".join(folded) in run.removeprefix("KS QH").removesuffix("8S 7H 6S 5H 4S 3H")
    expect(table.pile("1").locator("[data-count]")).to_have_attribute(
        "data-count", f"+{len(folded)}"
    )
    table.page.touchscreen.tap(*table.point("1", 2))
    table.until(lambda: table.stored()["moves"])
    assert table.stored()["moves"][0].split(":")[0] in folded


def test_a_wide_game_on_an_upright_phone_suggests_turning_it(sit):
    table = sit(PHONE).deal("quadruple-harp", 1)
    expect(table.note).to_contain_text("Turn your phone")
    assert table.page.evaluate(OVERLAPS) == []


def test_a_draw_of_three_fans_out(sit):
    table = sit(DESKTOP).deal("klondike-3", 1)
    table.drag("draw")
    edges = [table.box("w", index)["x"] for index in range(3)]
    assert edges[0] + 30 < edges[1] < edges[2] - 30
