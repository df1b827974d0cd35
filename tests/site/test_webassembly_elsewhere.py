import pytest

from harp_solitaire import Game, advice
from support.table import face_up, until
from support.webdriver import DrivenTable

pytestmark = pytest.mark.slow


def test_a_hint_comes_from_webassembly_and_a_move_is_stored(driver, site):
    table = DrivenTable(driver).visit(f"{site.url}#/play/harp/617")
    table.game = Game.deal("harp", 617)
    table.press("Hint")
    hint = advice.hint(table.game)
    table.reads("#panel", hint.reason)
    table.press("Play it")
    table.game.play(hint.move)
    saved = "return document.documentElement.dataset.saved == 'true'"
    until(lambda: driver.execute_script(saved))
    driver.execute_script("localStorage.clear()")
    table.reload()
    assert table.shown() == face_up(table.game.position)
