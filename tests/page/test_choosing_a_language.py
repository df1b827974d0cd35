"""Which language the page is in, and changing it in mid-game and with no connection."""

import re
from random import Random

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, advice
from harp_solitaire.advice.analysis.tutoring import remark
from harp_solitaire.advice.drills.collection import drill_set
from harp_solitaire.advice.drills.words import explanation
from harp_solitaire.advice.puzzles.collection import find
from harp_solitaire.page.rendering import worded
from support.blunders import BEFORE, NUMBER, PIN
from support.figures import stopped_move
from support.languages import TranslatedTable, foreign_words
from support.table import PHONE, face_up


def choose(table, language):
    """The table in its new language, with the settings closed again."""
    table.page.locator("#settings").click()
    table.dialog.locator("[name=language]").select_option(language)
    expect(table.page.locator("html")).to_have_attribute("lang", language)
    expect(table.dialog.locator("[name=language]")).to_be_focused()
    table.until(lambda: not foreign_words(table.page, language))
    table.page.keyboard.press("Escape")
    expect(table.dialog).to_be_hidden()
    changed = TranslatedTable(table, language)
    changed.game = table.game
    return changed


@pytest.mark.parametrize(("locale", "language"), [("sv-FI", "sv"), ("ja", "en")])
def test_the_browsers_language_is_the_default_and_the_only_one_fetched(sit, locale, language):
    table, fetched = sit(locale=locale), set()
    table.page.on(
        "request", lambda request: fetched.update(re.findall(r"/words/(..)", request.url))
    )
    table.deal()
    expect(table.page.locator("html")).to_have_attribute("lang", language)
    assert fetched == {language}


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_a_review_made_in_german_reads_in_french_and_nothing_stored_names_a_language(sit):
    table = TranslatedTable(sit(PHONE, locale="de"), "de")
    table.resume("harp", NUMBER, [*BEFORE, PIN, "draw"]).menu("Give up")
    table.button("Where did I lose it?").click()
    table.button("Key moments").click()
    [moment] = advice.analyse(table.game).moments
    expect(table.panel).to_contain_text(worded(moment.why, "de")[:40])
    stored = table.client.get("/api/export").json()
    table = choose(table, "fr")
    expect(table.panel).to_contain_text(worded(moment.why, "fr")[:40])
    table.page.reload()
    expect(table.panel).to_contain_text(worded(moment.why, "fr")[:40])
    assert foreign_words(table.page, "fr") == []
    again = table.client.get("/api/export").json()
    for export in (stored, again):
        del export["games"][0]["elapsed_ms"]
    assert (again["games"], again["settings"]) == (stored["games"], stored["settings"])


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_the_tutors_warning_outlasts_a_change_of_language_unless_it_was_dismissed(sit):
    number, before, mistake = stopped_move()
    table = sit(PHONE, tutor=True).resume("harp", number, before)
    table.drag(mistake)
    expect(table.panel).to_contain_text("That move costs")
    table = choose(table, "de")
    expect(table.panel).to_contain_text(worded(remark(table.game, 1).mistake.why, "de")[:40])
    table.button("Play on", table.panel).click()
    table = choose(table, "fr")
    expect(table.page.locator("#chance")).not_to_have_attribute("aria-busy", "true")
    expect(table.panel).to_be_empty()


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_the_list_of_moves_outlasts_a_change_of_language(sit):
    table = sit(PHONE).resume("harp", NUMBER, BEFORE)
    table.button("Hint").click()
    table.page.wait_for_selector("[data-hinted]", state="attached")
    table.page.keyboard.press("h")
    rows = table.panel.locator(".choices button")
    expect(rows.first).to_contain_text("Hint:")
    choose(table, "de")
    expect(rows.first).to_contain_text("Tipp:")
    assert table.stored()["assists"]["hints"] == 1


@pytest.mark.slow
@pytest.mark.usefixtures("warm")
def test_the_language_changes_in_mid_game_with_no_connection(sit, host, request):
    table = sit(PHONE, service_workers="allow").deal()
    table.keys("draw")
    expect(table.page.locator("html")).to_have_attribute("data-offline", "ready")
    table.button("Hint").click()
    table.page.wait_for_selector("[data-hinted]", state="attached")
    table.page.context.set_offline(True)
    if host == "site":
        site = request.getfixturevalue("site")
        site.stop()
        request.addfinalizer(site.start)
    table = choose(table, "es")
    expect(table.button("Play it")).to_be_visible()
    table.keys("AC:2-f")
    table.page.reload()
    expect(table.button("Undo")).to_be_enabled()
    if host == "site":
        table.menu("Rules")
        expect(table.page.locator("html")).to_have_attribute("lang", "es")
        expect(table.page.get_by_role("heading", level=2).first).to_be_visible()
        assert foreign_words(table.page, "es") == []
        table.page.go_back()
    table.page.context.set_offline(False)
    table.agrees()


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_language_that_cannot_be_fetched_gives_way_to_english_and_is_not_chosen(sit):
    table = sit(locale="fr")
    table.page.route("**/words/fr.json", lambda route: route.abort())
    table.deal().button("Settings").click()
    table.dialog.get_by_label("Language").select_option("fr")
    expect(table.dialog).to_contain_text("That language could not be loaded.")
    expect(table.dialog.get_by_label("Language")).to_have_value("")
    table.page.reload()
    expect(table.button("Hint")).to_be_enabled()


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_the_cards_letters_follow_the_language_unless_that_is_switched_off(sit):
    table = TranslatedTable(sit(PHONE, locale="sv"), "sv").visit("/")
    expect(table.panel).to_contain_text("E♦")
    swedish = table.card("AD", "3").screenshot()
    table.button("Settings").click()
    table.dialog.locator("[name=indices]").click()
    table.page.keyboard.press("Escape")
    expect(table.panel).to_contain_text("A♦")
    assert table.card("AD", "3").screenshot() != swedish


@pytest.mark.slow
def test_a_page_in_another_language_opens_its_table_in_it_until_the_player_chooses(table):
    table.visit("/fr/games/klondike.html")
    expect(table.page.locator("html")).to_have_attribute("lang", "fr")
    table.page.keyboard.press("d")
    table.page.reload()
    table = TranslatedTable(table, "fr")
    expect(table.button("Undo")).to_be_enabled()
    assert foreign_words(table.page, "fr") == []
    table.menu("Rules")
    expect(table.page).to_have_url(re.compile(r"/fr/rules/klondike(\.html)?$"))
    assert foreign_words(table.page, "fr") == []
    table.page.locator("[data-to=table]").first.click()
    expect(table.button("Undo")).to_be_enabled()
    choose(table, "de")
    expect(table.page).to_have_url(re.compile("/play/klondike/"))
    assert "/fr/" not in table.page.url
    table.visit("/fr/games/klondike.html")
    expect(table.page.locator("#guide")).to_contain_text("Karten")
    assert foreign_words(table.page, "de") == []


@pytest.mark.slow
@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
def test_a_puzzle_goes_on_where_it_was_and_is_solved_unaided(table):
    puzzles = {number: find(str(number)) for number in range(40, 99)}
    number, puzzle = next(
        (n, p) for n, p in puzzles.items() if (p.kind, len(p.line)) == ("turn", 2)
    )
    table.deal().visit(f"/#/puzzle/{number}")
    table.game = Game(puzzle.position.view.sample(Random(1)))
    table.until(lambda: table.shown() == face_up(table.game.position))
    table.keys(puzzle.line[0])
    table = choose(table, "de")
    table.until(lambda: table.shown() == face_up(table.game.position))
    table.keys(puzzle.line[1])
    expect(table.button("Next")).to_be_visible()

    def entry():
        return table.client.get("/api/export").json()["progress"]["puzzles"].get(str(number), {})

    table.until(lambda: entry().get("solved"))
    assert entry()["help"] == "none"


@pytest.mark.slow
@pytest.mark.only_on("server")
@pytest.mark.usefixtures("warm")
def test_a_welcome_a_hint_and_a_drills_answer_are_said_again(table):
    table = choose(table.deal(), "sv")
    expect(table.button("Show me how")).to_be_visible()
    table.button("Hint").click()
    reason = advice.hint(table.game).reason
    for language in ("fr", "en"):
        table = choose(table, language)
        expect(table.panel).to_contain_text(worded(reason, language))
    assert table.stored()["assists"]["hints"] == 1
    table.menu("Puzzles").button("Drill: {{name}}").click()
    table.button("Build").click()
    table = choose(table, "es")
    expect(table.panel).to_contain_text(worded(explanation(drill_set("wait", "harp", 0)[0]), "es"))


@pytest.mark.slow
@pytest.mark.only_on("server")
def test_a_slow_download_does_not_undo_a_later_choice(table):
    held = []
    table.deal().page.route("**/words/fr.json", lambda route: held.append(route))
    table.button("Settings").click()
    for language in ("fr", "sv"):
        table.dialog.locator("[name=language]").select_option(language)
    expect(table.page.locator("html")).to_have_attribute("lang", "sv")
    with table.page.expect_request_finished(lambda request: request.url.endswith("fr.json")):
        held[0].continue_()
    table.page.reload()
    expect(TranslatedTable(table, "sv").button("Hint")).to_be_enabled()
