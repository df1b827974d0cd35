"""A visitor who cannot be given the table is told why, and a reader gets the game they read of."""

import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize(
    "feature", ["URL.canParse", "Element.prototype.checkVisibility", "CSS.registerProperty"]
)
def test_an_old_browser_gets_one_sentence_and_runs_nothing(table, feature):
    table.page.add_init_script(f"delete {feature}")
    table.go("/play/harp/617")
    assert table.page.inner_text("body").strip() == (
        "This browser is too old for Harp Solitaire, "
        "which needs at least Chrome 120, Safari 17.4 or Firefox 128."
    )
    assert table.page.evaluate("document.querySelectorAll('script[src]').length") == 0


def test_a_script_that_does_not_arrive_is_told_and_can_be_tried_again(table):
    table.page.route("**/{main,table}.js", lambda route: route.abort())
    table.go("/play/harp/617")
    expect(table.page.get_by_role("alert")).to_contain_text("could not be loaded")
    table.page.unroute_all()
    table.button("Try again").click()
    expect(table.title).to_have_text("Harp Deal 617")


@pytest.mark.slow
def test_an_address_that_names_nothing_is_told_over_the_players_own_game(table):
    table.resume("harp", 617, ["draw"])
    for address in ("./#/nonsense", "./#/play"):
        table.page.goto(address)
        expect(table.note).to_contain_text("names no game or puzzle")
        table.agrees()
        table.visit("./#/")
        expect(table.note).to_be_empty()


def test_back_to_the_table_deals_a_newcomer_the_game_of_the_rules(table):
    back = table.page.get_by_role("link", name="Back to the table").first
    table.go("/rules/klondike")
    back.click()
    expect(table.title).to_contain_text("Klondike")
    title = table.title.text_content()

    table.page.evaluate("sessionStorage.clear()")
    table.go("/rules/canfield")
    back.click()
    expect(table.title).to_have_text(title)


@pytest.mark.only_on("server")
def test_back_to_the_table_keeps_the_house_rules_that_were_read(table):
    table.go("/rules/harp?passes=7")
    table.page.get_by_role("link", name="Back to the table").last.click()
    expect(table.page.locator("#pass")).to_contain_text("Pass 1 of 7")


def test_the_table_plays_on_if_the_dialogs_do_not_arrive(table):
    table.page.route("**/screen-list*.js", lambda route: route.abort())
    table.deal().button("Menu").click()
    expect(table.panel).to_contain_text("could not be loaded")
    expect(table.dialog).to_have_count(0)
    table.tap("AC:2-f")
    table.agrees()
