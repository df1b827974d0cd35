"""One gesture does one thing, and focus always rests somewhere."""

import time

import pytest
from playwright.sync_api import expect

from support.positions import lay_out
from support.table import DOUBLE_TAP, PHONE


def test_a_double_tap_leaves_the_card_beneath(sit):
    table = sit(PHONE).load(lay_out(waste="AS AH"))
    table.page.evaluate("addEventListener('touchend', (end) => { zooms = !end.defaultPrevented })")
    table.double_tap(table.point("w", 1))
    table.game.play("AH:w-f")
    table.agrees()
    assert table.page.evaluate("zooms") is False
    table.tap("AS:w-f")
    table.agrees()


def test_the_last_card_stays_until_a_redeal_of_its_own(table):
    table.load(lay_out("7S", stock="KD", rest="waste"))
    table.double_tap(table.point("stock"))
    table.game.play("draw")
    table.agrees()
    table.button("Undo").click()
    for _ in range(4):
        table.page.keyboard.down("d")
    table.page.keyboard.up("d")
    table.agrees()
    table.keys("redeal")
    table.agrees()


@pytest.mark.only_on("server")
def test_a_double_press_of_a_key_does_what_a_double_tap_does(table):
    table.load(lay_out("AS | AH", stock="KD", rest="waste"))
    for key in ("d", "Enter", " "):
        table.pile("stock").focus()
        table.double_press(key)
        expect(table.note).to_contain_text("Pause, then press again")
        expect(table.page.locator("#moves")).to_have_text("1 move")
        table.press("Control+z")
    for key in ("f", " "):
        table.pile("1").focus()
        table.double_press(key)
        expect(table.page.locator("#moves")).to_have_text("1 move")
        table.press("Control+z")
    table.button("Menu").focus()
    table.double_press("Enter")
    expect(table.dialog).to_contain_text("Daily deals")


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_undo_takes_a_tap_just_after_a_flick(sit):
    table = sit(PHONE).deal()
    (x, y), (to_x, to_y) = table.point("7", 6), table.point("3", 2)
    undo = table.middle(table.button("Undo"))
    flick = [(x + (to_x - x) * i / 6, y + (to_y - y) * i / 6) for i in range(7)]
    touches = [
        (0, "Start", flick[:1]),
        *((0.01 * i, "Move", [spot]) for i, spot in enumerate(flick[1:], 1)),
        (0.065, "End", []),
        (0.15, "Start", [undo]),
        (0.19, "End", []),
    ]
    screen, start = table.page.context.new_cdp_session(table.page), time.time()
    for after, kind, spots in touches:
        points = [{"x": x, "y": y} for x, y in spots]
        event = {"type": f"touch{kind}", "touchPoints": points, "timestamp": start + after}
        screen.send("Input.dispatchTouchEvent", event)
    expect(table.button("Redo")).to_be_enabled()


@pytest.mark.only_on("server")
def test_the_back_of_a_fan_is_refused(table):
    table.deal("klondike-3", 1).keys("draw")
    back = table.box("w", 0)
    table.page.mouse.click(back["x"] + 5, back["y"] + 5)
    expect(table.note).to_contain_text("top card")
    table.agrees()


def test_a_double_tap_on_a_button_reaches_nothing_behind_it(sit):
    table = sit(PHONE).visit("/")
    cards = table.shown()
    table.double_tap(table.middle(table.button("Skip")))
    expect(table.button("Skip")).to_have_count(0)
    assert table.shown() == cards
    table.load(lay_out("AH", "AS", "AD", "AC", rest="waste", pass_number=3))
    table.double_tap(table.middle(table.button("Give up")))
    expect(table.panel).to_contain_text("You gave up this game")
    table.agrees()
    table.double_tap(table.middle(table.button("Menu")))
    expect(table.dialog).to_contain_text("Daily deals")


def test_a_finished_game_ignores_the_table_until_play_on(sit):
    table = sit(PHONE).resume("harp", 617, ["draw"])
    table.menu("Give up")
    table.page.wait_for_timeout(1000 * DOUBLE_TAP)
    table.touch(table.point("2", 1))
    table.touch(table.point("stock"))
    table.page.keyboard.press("d")
    table.agrees()
    table.until(lambda: table.stored()["status"] == "lost")
    table.button("Play on").click()
    table.tap("AC:2-f")
    table.agrees()


def test_a_mouse_means_what_it_points_at(table):
    table.load(lay_out("7S", "6H", "2C 3C | AH", "AS"))
    face_down = table.box("3")
    table.page.mouse.click(face_down["x"] + 10, face_down["y"] + 2)
    expect(table.note).to_contain_text("face")
    for pile in "24":
        table.page.mouse.click(*table.point(pile, 0), button="right")
    table.game.play("AS:4-f")
    table.agrees()


def test_focus_never_falls_to_the_body(table):
    press = table.page.keyboard.press
    table.load(lay_out("7S", "7C", "2D | 6H"))
    expect(table.pile("stock")).to_be_focused()
    table.touch(table.point("3", 1))
    table.page.get_by_role("button", name="instead").press("Enter")
    table.keys("draw")
    assert table.focus_is_visible()
    table.button("Undo").focus()
    press("Enter")
    press("Enter")
    expect(table.button("Redo")).to_be_focused()
    press("n")
    table.dialog.get_by_label("by number").fill("5")
    table.button("Deal", table.dialog).press("Enter")
    expect(table.title).to_contain_text("Deal 5")
    table.until(table.focus_is_visible)


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_keys_always_leave_a_ring(sit):
    table = sit(animated=True, speed="fast").win()
    table.press("Escape")
    expect(table.panel).to_contain_text("This game is won.")
    assert table.focus_has_ring()
    for item in ("Help", "New deal", "Your progress"):
        table.button("Menu").focus()
        table.press("Enter")
        assert table.focus_has_ring()
        table.dialog.get_by_role("button", name=item).focus()
        table.press("Enter")
        expect(table.page.get_by_text("Loading…")).to_have_count(0)
        assert table.focus_has_ring(), item
        table.press("Escape")
        expect(table.dialog).to_be_hidden()
        assert table.focus_has_ring(), item


def test_canfields_empty_foundations_speak_their_rank(table):
    table.load(lay_out("2C", game="canfield", base="7", home="7H"))
    expect(table.pile("f2")).to_have_accessible_name("Foundation 2: empty, starts with any 7")
