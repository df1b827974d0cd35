"""Each language, from the tutorial to a drill, and a lengthened one on the smallest phone."""

from itertools import chain

import pytest

from harp_solitaire import Game
from support.catalogues import TRANSLATED
from support.languages import TranslatedTable, first_games, foreign_words, other_screens
from support.layout import CUT_OFF, OVERLAPS
from support.table import SIDEWAYS, SMALL_PHONE

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("warm")]


def faults_on(screens, table):
    found = {}
    for name in screens:
        faults = table.page.evaluate(CUT_OFF) + table.page.evaluate(OVERLAPS)
        found[name] = faults + ([] if table.pseudo else foreign_words(table.page, table.language))
    assert len(found) > 15
    return {name: faults for name, faults in found.items() if faults}


@pytest.mark.parametrize("language", TRANSLATED)
def test_a_learner_meets_no_english(sit, language):
    table = TranslatedTable(sit(SMALL_PHONE, locale=language), language)
    assert faults_on(first_games(table), table) == {}


@pytest.mark.only_on("server")
@pytest.mark.parametrize("language", TRANSLATED)
def test_no_dialog_has_english(sit, language):
    table = TranslatedTable(sit(SMALL_PHONE, locale=language), language)
    assert faults_on(other_screens(table), table) == {}


@pytest.mark.only_on("server")
def test_german_fits_a_sideways_phone(sit):
    table = TranslatedTable(sit(SIDEWAYS, locale="de"), "de")
    assert faults_on(first_games(table), table) == {}


@pytest.mark.only_on("server")
@pytest.mark.parametrize("language", ["en", *TRANSLATED])
@pytest.mark.parametrize("size", [SIDEWAYS, SMALL_PHONE])
def test_the_link_to_the_guide_crowds_out_no_words(sit, size, language):
    page = sit(size, locale=language).visit("/").page
    page.wait_for_selector("#to-guide")
    page.wait_for_selector("[data-panel=tutorial]")
    assert page.evaluate(CUT_OFF) + page.evaluate(OVERLAPS) == []


@pytest.mark.only_on("server")
@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_a_pass_is_named_clear_of_the_buttons_on_a_sideways_phone(sit, language):
    table = TranslatedTable(sit(SIDEWAYS, locale=language), language)
    for name, number in (("harp", 1), ("harp", 3), ("big-harp", 1), ("double-klondike-3", 1)):
        game = Game.deal(name, 617)
        while game.position.pass_number < number or not game.position.waste:
            game.play("draw" if game.position.stock else "redeal")
        page = table.resume(name, 617, [*map(str, game.moves)]).page
        assert page.evaluate(CUT_OFF) + page.evaluate(OVERLAPS) == [], (name, number)


@pytest.mark.only_on("server")
def test_longer_words_are_not_cut_off_at_320_pixels(sit):
    table = TranslatedTable(sit(SMALL_PHONE, locale="de"), "de", pseudo=True)
    assert faults_on(chain(first_games(table), other_screens(table)), table) == {}


@pytest.mark.only_on("server")
def test_english_and_clipped_words_would_be_noticed(sit):
    page = sit(SMALL_PHONE, locale="de").deal().page
    page.evaluate("document.querySelector('#undo span').textContent = 'Incomprehensibilities'")
    assert foreign_words(page, "de") == ["incomprehensibilities"]
    page.evaluate("document.querySelector('#undo').style = 'width: 30px; white-space: nowrap'")
    assert "Incomprehensibilities" in page.evaluate(CUT_OFF)
