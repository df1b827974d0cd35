"""Choosing a rung of the ladder, and the hints that then come from it."""

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.deals.win_rates import measured
from support.browser import violations_in_every_theme
from support.players import up_to
from support.table import PHONE


def open_ladder(table):
    table.menu("Help")
    table.dialog.get_by_role("button", name="Hints come from").click()


def test_a_chosen_rung_gives_the_hints_and_outlasts_a_reload(sit):
    whole = advice.play_out(Game.deal("harp", 4), ahead=2)
    at = next(n for n, move in enumerate(whole.moves) if move != advice.coach_move(up_to(whole, n)))
    table = sit(PHONE).resume("harp", 4, [*map(str, whole.moves[:at])])
    open_ladder(table)
    rung = table.dialog.get_by_role("radio", name="Apprentice")
    rate = measured("harp").ladder["2"]
    expect(rung).to_have_accessible_name(f"Apprentice Looks 2 moves ahead Wins {rate:.0%}")
    assert violations_in_every_theme(table.page) == []
    rung.check()
    table.until(lambda: table.client.get("/api/session").json()["settings"].get("rung") == "2")
    table.deal("harp", 4).button("Hint").click()
    expect(table.panel).to_contain_text("Apprentice, looking 2 moves ahead")
    table.button("Play it").click()
    table.game = up_to(whole, at + 1)
    table.agrees()
    table.menu("Watch the coach")
    expect(table.panel).to_contain_text("Apprentice, looking 2 moves ahead")


@pytest.mark.slow
def test_where_the_list_has_a_better_move_than_the_hint_its_button_plays_that(sit):
    game = Game.deal("harp", 4)
    while True:
        move, options = advice.coach_move(game, ahead=2), advice.options(game)
        best = next(option for option in options if option.move.source[:1] != "f")
        hinted = next(option for option in options if option.move == move)
        if best.chance - hinted.chance > max(best.noise, hinted.noise) + 0.005:
            break
        game.play(move)
    table = sit(rung="2").resume("harp", 4, [*map(str, game.moves)])
    table.press("h")
    expect(table.button("Play it")).to_be_visible()
    table.press("h")
    table.button("Play the better move").click()
    table.game.play(best.move)
    table.agrees()


@pytest.mark.slow
def test_where_a_rung_sees_no_way_the_top_coach_can_be_asked(sit):
    games = (advice.play_out(Game.deal("harp", number), ahead=2) for number in range(1, 40))
    stopped = next(game for game in games if advice.coach_move(game) and advice.hint(game).plan[1:])
    table = sit(rung="2").resume("harp", stopped.number, [*map(str, stopped.moves)])
    table.button("Hint").click()
    expect(table.panel).to_contain_text("Looking 2 moves ahead shows no way forward.")
    table.button("Look further").click()
    table.button("Play it").click()
    table.press("h")
    expect(table.panel).to_contain_text("from here, without")
    expect(table.panel).not_to_contain_text("Apprentice")


@pytest.mark.slow
@pytest.mark.parametrize(
    ("path", "calm"), [("/play/harp/1?passes=1", False), ("/play/harp/1", True)]
)
def test_no_rate_is_shown_under_house_rules_or_in_calm_mode(sit, path, calm):
    table = sit(calm=calm).visit(path)
    open_ladder(table)
    expect(table.dialog.get_by_role("radio")).to_have_count(6)
    expect(table.dialog).not_to_contain_text("%")
