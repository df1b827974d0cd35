"""Settings, statistics, history, feedback and the player's data."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from support.positions import lay_out
from support.table import PHONE
from support.wins import WINS


def test_the_stock_moves_left_in_two_taps_and_stays_there(sit):
    table = sit(PHONE).deal()
    assert table.box("stock")["x"] > 195
    table.button("Settings").tap()
    table.page.get_by_role("switch", name="Left hand").tap()
    table.until(lambda: table.client.get("/api/session").json()["settings"].get("left_hand"))
    assert table.box("stock")["x"] < 50
    assert sit(PHONE).deal().box("stock")["x"] < 50


@pytest.mark.slow
def test_every_setting_gives_its_role_and_state(sit):
    table = sit(sound=True, table="night").deal()
    table.keys("AC:2-f")
    table.button("Settings").click()
    expect(table.dialog.get_by_role("switch", checked=True)).to_have_count(2)
    expect(table.dialog.get_by_role("radio", name="Night")).to_be_checked()
    named = [table.dialog.get_by_role(role, name="").count() for role in ("switch", "radio")]
    assert sum(named) == table.dialog.locator("input").count() > 20


@pytest.mark.slow
def test_calm_mode_hides_the_figures_on_the_win_screen_and_after_a_reload(sit):
    table = sit(calm=True, scoring="standard")
    table.win()
    expect(table.dialog.locator(".figures")).to_have_count(0)
    expect(table.dialog).not_to_contain_text("You have won")
    table.page.reload()
    expect(table.panel).to_contain_text("This game is won.")
    for figure in ("#clock", "#score", "#moves"):
        expect(table.page.locator(figure)).to_be_hidden()


def test_scoring(sit):
    table = sit(scoring="vegas", clock=False).deal()
    score = table.page.locator("#score")
    table.keys("AC:2-f")
    expect(score).to_have_text("−$99 · total −$99")
    table.button("Settings").click()
    table.dialog.get_by_role("radio", name="Standard").check()
    expect(score).to_have_text("15 points")


@pytest.mark.slow
def test_red_and_black_differ_in_greyscale(table):
    table.load(lay_out("8S", "8H"))

    def darkest(card, pile):
        grey = Image.open(io.BytesIO(table.card(card, pile).screenshot())).convert("L")
        return ImageStat.Stat(grey.crop((8, 8, grey.width - 8, grey.height - 8))).extrema[0][0]

    assert darkest("8H", "2") > darkest("8S", "1") + 50


@pytest.mark.slow
def test_statistics_say_what_they_cover_and_history_resumes(table):
    table.win()
    for number in (5, 6):
        table.resume("harp", number, ["draw"])
    # Deal 6 is not yet a loss: a link gives up no game until its first move.
    table.deal("harp", 7).menu("Your progress")
    figures = table.dialog.locator(".figures > div")
    expect(figures.filter(has_text="Your win rate")).to_contain_text("50%all games played")
    for name in ("Best time", "Fewest moves"):
        expect(figures.filter(has_text=name)).to_contain_text("among wins")
    expect(figures.first).to_contain_text("2games won or lost")
    expect(table.dialog).to_contain_text("counts as lost")
    expect(table.dialog.get_by_role("img", name="Win rate")).to_be_visible()
    table.page.keyboard.press("Escape")
    table.menu("Your games")
    expect(table.dialog.get_by_role("listitem")).to_have_count(3)
    table.button("Resume").click()
    expect(table.page.locator("#title")).to_contain_text("Deal 6")
    table.menu("Your games")
    table.button("Replay").click()
    expect(table.panel).to_contain_text("You won this one")
    expect(table.dialog).to_be_hidden()
    table.button("Close", table.panel).click()
    expect(table.page.locator("#title")).to_contain_text("Deal 6")
    assert table.client.get("/api/session").json()["current"] == table.stored()["id"]


@pytest.mark.slow
def test_a_win_counts_though_the_tab_is_killed_at_once(sit):
    number, moves = WINS["harp"]
    table = sit().resume("harp", number, moves[:-2])
    for move in moves[-2:]:
        table.keys(move)
    context = table.page.context
    table.page.close()
    table.page = context.new_page()
    table.visit("/")
    table.until(lambda: table.client.get("/api/statistics?game=harp").json()["won"] == 1)


def test_data_is_exported_deleted_and_imported(table, tmp_path):
    table.resume("harp", 5, ["draw"]).menu("Your data")
    with table.page.expect_download() as download:
        table.button("Export everything").click()
    table.button("Delete everything…").click()
    table.button("Yes, delete it all for good").click()
    expect(table.panel).to_contain_text("Welcome")
    assert table.client.get("/api/history").json()["games"] == []
    table.menu("Your data")
    bad = tmp_path / "photo.json"
    bad.write_bytes(b"\x89PNG")
    status = table.dialog.get_by_role("status")
    for file, said in [(bad, "export"), (download.value.path(), "Added 1 game")]:
        table.dialog.locator("[type=file]").set_input_files(file)
        expect(status).to_contain_text(said)


@pytest.mark.slow
def test_a_report_holds_the_version_and_the_record(table):
    table.deal().keys("draw")
    table.menu("Report a problem or an idea")
    report = table.dialog.get_by_label("Your report").input_value()
    assert f"Harp Solitaire {table.client.get('/api/session').json()['version']}" in report
    assert "Deal: 617\ndraw" in report
    link = table.dialog.get_by_role("link", name="Send to keeper@example.org")
    assert link.get_attribute("href").startswith("mailto:keeper@example.org?")
