"""Dragging, tapping and keys, and what a refused move says."""

import re

from playwright.sync_api import expect

from support.positions import lay_out
from support.table import DESKTOP, PHONE


def marked(table, kind):
    return table.page.locator(f".{kind}").evaluate_all(
        "all => all.map(({ dataset }) => dataset.card ?? dataset.pile).sort()"
    )


def test_each_refusal_names_its_rule(table):
    table.load(lay_out("7H 6S 5D", "8C", "QD", "3C | 9H"))
    table.pull(table.point("1", 0), table.point("2"))
    expect(table.note).to_contain_text("a run moves only if it starts with a king")
    table.pull(table.point("3", 0), table.point("5"))
    expect(table.note).to_have_text("Only a king may fill an empty column.")
    table.pull(table.point("4", 1), table.point("2"))
    expect(table.note).to_contain_text("9♥ can't go on the 8♣")
    table.page.touchscreen.tap(*table.point("1", 1))
    expect(table.note).to_contain_text("a run moves only")
    table.agrees()


def test_a_kings_run_moves_in_harp_but_not_in_strict_harp(table):
    table.load(lay_out("2C | KS QH JC")).drag("KS:1-2")
    table.agrees()
    table.load(lay_out("2C | KS QH JC", game="harp-strict"))
    table.pull(table.point("1", 1), table.point("2"))
    expect(table.note).to_contain_text("runs never move, not even a king's")


def test_legal_targets_light_up_during_a_drag(table):
    table.load(lay_out("7S", "7C", "7H", waste="6H", home="5H"))
    table.page.mouse.move(*table.point("w", 0))
    table.page.mouse.down()
    table.page.mouse.move(400, 300)
    assert marked(table, "target") == ["5H", "7C", "7S"]
    table.page.keyboard.press("Escape")
    table.page.mouse.up()
    assert marked(table, "target") == []
    table.agrees()


def test_a_king_dropped_half_over_a_space_is_accepted(sit):
    table = sit(DESKTOP).load(lay_out("2C | KS", "5D", "9D", "", *["4C", "4S", "4H", "4D", "8D"]))
    space, card = table.box("4"), table.box("1", 1)
    # The pointer itself ends over the column next door.
    grip = card["x"] + 4, card["y"] + 20
    table.pull(grip, (space["x"] - card["width"] / 2 + 4, space["y"] + 300))
    table.game.play("KS:1-4")
    table.agrees()


def test_any_foundation_takes_a_drop_for_the_right_one(table):
    table.load(lay_out("2H", home="AS AH"))
    table.pull(table.point("1", 0), table.point("f7"))
    table.game.play("2H:1-f2")
    table.agrees()


def test_a_tap_prefers_the_foundation_and_offers_the_column(sit):
    table = sit(PHONE).load(lay_out("7S", waste="6H", home="5H"))
    table.card("6H", "w").tap()
    expect(table.card("6H", "f1")).to_be_visible()
    table.button("Send the 6 of hearts to column 1 instead").tap()
    table.game.play("6H:w-1")
    table.agrees()
    assert table.stored()["assists"]["undos"] == 0


def test_where_a_tap_landed_stays_marked_until_the_next_move(table):
    table.load(lay_out("7S", "7C", "2D | 6H")).tap("6H:3-1")
    table.agrees()
    assert marked(table, "landed") == ["6H"]
    table.tap("draw")
    assert marked(table, "landed") == []


def test_the_whole_column_takes_a_thumb(sit):
    table = sit(PHONE).load(lay_out("AH"))
    table.page.touchscreen.tap(table.point("1")[0], 600)
    table.game.play("AH:1-f")
    table.agrees()


def test_tapping_can_pick_up_instead(sit):
    table = sit(tap="pick").load(lay_out("7S", "7C", waste="6H", home="5H"))
    table.card("6H", "w").click()
    table.pile("2").click()
    table.game.play("6H:w-2")
    table.agrees()


def test_a_double_click_moves_one_card(table):
    table.load(lay_out(waste="AS AH"))
    table.page.mouse.dblclick(*table.point("w", 1))
    table.game.play("AH:w-f")
    table.agrees()


def test_quick_taps_on_the_stock_all_count_while_cards_fly(sit):
    table = sit(animated=True).deal()
    stock = table.point("stock")
    for _ in range(12):
        table.page.touchscreen.tap(*stock)
        table.game.play("draw")
    table.agrees()


def test_undo_redo_and_restart(table):
    table.deal()
    for move in ("AC:2-f", "draw", "AD:6-f"):
        table.drag(move)
    table.page.keyboard.press("Control+z")
    table.button("Undo").click()
    table.page.keyboard.press("Control+y")
    table.game.undo()
    table.agrees()
    table.menu("Restart this deal")
    table.game.undo()
    table.game.undo()
    table.agrees()
    table.button("Redo").click()
    table.game.redo()
    table.agrees()


def test_keys_and_announcements_are_enough(table):
    table.load(lay_out("3C | KS QH", "AD", stock="JC"))
    speech, press = table.page.get_by_role("log"), table.page.keyboard.press
    focused = table.page.locator(":focus")
    expect(focused).to_have_accessible_name(re.compile(r"Stock: 100 cards\. Pass 1 of 3"))
    press("Enter")
    expect(speech).to_contain_text("Drew jack of clubs. 99 left.")
    press("ArrowUp")
    while table.page.evaluate("document.activeElement.dataset.pile") != "1":
        press("ArrowLeft")
    expect(focused).to_have_accessible_name(
        "Column 1: queen of hearts, on king of spades, 1 face down"
    )
    press("ArrowUp")
    press("Enter")
    expect(speech).to_contain_text("Holding king of spades. It fits: column 3")
    press("ArrowRight")
    press("ArrowRight")
    expect(focused).to_have_accessible_name("Column 3: empty")
    press("Enter")
    expect(speech).to_contain_text("to column 3. Column 1 turns up 3 of clubs.")
    press("ArrowLeft")
    press("Space")
    for move in ("draw", "KS:1-3", "AD:2-f"):
        table.game.play(move)
    table.agrees()
    press("t")
    expect(speech).to_contain_text("Foundation 8: empty")


def test_a_screen_readers_own_clicks_pick_and_place(table):
    table.load(lay_out("7S", "6H"))
    for pile in "21":
        table.pile(pile).dispatch_event("click")
    table.game.play("6H:2-1")
    table.agrees()


def test_hidden_cards_leave_no_trace_in_the_page(table):
    table.deal()
    cards = table.page.locator(".card:not([data-card])")
    assert cards.count() == 104 - 9
    markup = cards.evaluate_all("all => all.map(card => card.innerHTML)")
    assert len(set(markup)) == 1


def test_a_card_carried_off_and_back_is_put_back_but_a_slip_is_a_tap(table):
    (x, y), mouse = table.deal().point("2", 1), table.page.mouse
    for reach in (120, 9):
        mouse.move(x, y)
        mouse.down()
        mouse.move(x, y + reach)
        mouse.move(x, y)
        mouse.up()
        if reach == 9:
            table.game.play("AC:2-f")
        table.agrees()
        table.page.keyboard.press("Shift")  # A key ends a gesture, so no double tap follows.
