"""From a lost game to its level, its drills, and the next game's report."""

from random import Random

import pytest
from playwright.sync_api import expect

from harp_solitaire import DRAW, Game, advice
from harp_solitaire.advice.drills.collection import drill_set
from harp_solitaire.advice.drills.words import explanation, question
from support.blunders import BEFORE, NUMBER, PIN
from support.browser import violations_in_every_theme
from support.figures import whole_review
from support.players import played_by, up_to
from support.table import DESKTOP, SMALL_PHONE, face_up

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow]


def lose(table, player, number, most=45):
    game = played_by(player, "harp", number, most=most)
    table.resume("harp", number, [*map(str, game.moves)]).menu("Give up")
    return game


def meet(table, drill):
    expect(table.panel).to_contain_text(question(drill))
    table.game = Game(drill.table)
    table.until(lambda: table.shown() == face_up(drill.table))


def test_a_careless_game_leads_to_drills_and_the_next_shows_that_they_took(sit):
    table = sit(SMALL_PHONE)
    found = advice.level([lose(table, "without wait", 1)])
    table.button("Where did I lose it?").click()
    low, high = found.interval
    table.button(f"Your level: you’d win {100 * low:.0f}\N{EN DASH}{high:.0%}").click(
        timeout=120_000
    )
    expect(table.dialog).to_contain_text(f"between {low:.0%} and {high:.0%}, going by 1 game")
    expect(table.dialog.locator(".scale .range")).to_be_visible()
    expect(table.dialog.locator(".scale .you")).to_have_count(0)
    expect(table.dialog.get_by_role("listitem").first).to_contain_text(
        "Work on this: it costs you mostLet cards go by"
    )
    assert violations_in_every_theme(table.page) == []
    table.button("Drill: Let cards go by").click()
    drills = drill_set("wait", "harp", 0)
    for drill in drills:
        meet(table, drill)
        table.button("Build").click()
        verdict = "Better to draw." if drill.decoy else "Right."
        expect(table.panel).to_contain_text(f"{verdict} {explanation(drill)}")
        table.button("Next").click()
    expect(table.panel).to_contain_text(f"{sum(not each.decoy for each in drills)} of 10 right.")
    table.button("Ten more").click()
    meet(table, drill_set("wait", "harp", 1)[0])
    table.button("Close").click()
    table.menu("Your level")
    expect(table.dialog).to_contain_text("Finish a game to see whether it took.")
    lose(table, "habits", 2)
    table.menu("Your level")
    missed = found.habits[0].missed
    expect(table.dialog).to_contain_text(f"{missed} before your drills, 0 in the 1 game since.")
    table.dialog.get_by_role("button", name="Take hints from").click()
    table.until(lambda: "rung" in table.client.get("/api/session").json()["settings"])


@pytest.mark.parametrize(
    ("habit", "name"), [("fetch", "Bring cards back"), ("kings", "Build on kings")]
)
@pytest.mark.parametrize("way", ["drag", "keys"])
def test_a_drill_is_answered_on_the_cards_and_leaves_the_game_alone(sit, habit, name, way):
    table = sit(DESKTOP).resume("harp-strict", 5, ["draw"])
    own = table.game
    table.menu("Puzzles")
    table.button(f"Drill: {name}").click()
    expect(table.title).to_contain_text("Strict Harp")
    drills = drill_set(habit, "harp-strict", 0)[:6]
    assert len({drill.answer == (DRAW,) for drill in drills}) == 2
    for drill in drills:
        meet(table, drill)
        table.game = Game(drill.table.view.sample(Random(1)))
        getattr(table, way)(drill.answer[0])
        expect(table.panel).to_contain_text(f"Right. {explanation(drill)}")
        assert table.shown() == face_up(drill.table)
        table.button("Next").click()
    assert violations_in_every_theme(table.page) == []
    table.page.reload()
    meet(table, drill_set(habit, "harp-strict", 0)[len(drills)])
    table.page.go_back()
    table.game = own
    table.agrees()


def test_a_moment_tells_its_better_line_and_how_far_ahead_it_lay(sit):
    table = sit(DESKTOP).resume("harp", NUMBER, [*BEFORE, PIN, "draw"])
    [moment] = advice.analyse(table.game).moments
    table.menu("Give up")
    table.button("Where did I lose it?").click()
    expect(table.button("Your level: too soon to tell")).to_be_visible()
    table.button("Key moments").click()
    expect(table.panel).to_contain_text("Move 5 · Tip: Let cards go by")
    expect(table.page.locator(".hinted.mistaken")).to_have_attribute("data-card", "TS")
    expect(table.panel.locator(".better")).to_contain_text(", then ")
    expect(table.panel.locator(".depth")).to_have_text(
        f"To find it, you must look {moment.depth} move{'s' * (moment.depth > 1)} ahead."
    )


def test_a_moment_beyond_the_players_next_rung_is_marked_and_its_line_goes_on_if_asked(sit):
    table = sit(DESKTOP)
    game = lose(table, "strategies", 35, most=130)
    [moment] = advice.analyse(game).moments
    assert moment.depth > 2 and moment.better != moment.line and not advice.level([game]).rung
    table.button("Where did I lose it?").click()
    expect(table.panel.locator(".level")).to_contain_text("%", timeout=120_000)
    table.button("Key moments").click()
    expect(table.panel).to_contain_text("even the Apprentice, your next step, misses it")
    table.button("Coach’s moves").click()
    steps = len(moment.better)
    expect(table.panel).to_contain_text(f"1 of {steps}")
    table.page.get_by_role("slider").press("End")
    table.button("What follows").click()
    expect(table.panel).to_contain_text(f"{steps + 1} of {len(moment.line)}")


@pytest.mark.only_on("server")
def test_the_fifth_game_brings_one_figure_and_the_rung_that_it_matches(sit):
    table = sit(DESKTOP)
    for number in range(1, 6):
        game = advice.play_out(Game.deal("harp", number), ahead=6)
        table.resume("harp", number, [*map(str, game.moves)])
        if number >= 4:
            table.menu("Your level")
            expect(table.dialog).to_contain_text(f"your last {number} games", timeout=120_000)
            assert table.dialog.locator(".scale .you").count() == (number == 5)
            assert ("That matches" in table.dialog.inner_text()) == (number == 5)
            table.press("Escape")


def test_calm_mode_keeps_the_habit_and_hides_the_figures(sit):
    table = sit(SMALL_PHONE, calm=True)
    lose(table, "without wait", 1)
    table.button("Where did I lose it?").click()
    whole_review(table)
    expect(table.panel.locator(".level")).to_have_count(0)
    table.menu("Your level")
    expect(table.dialog).to_contain_text("Work on this: it costs you mostLet cards go by")
    expect(table.dialog).not_to_contain_text("%")
    expect(table.dialog).not_to_contain_text("Followed")


def test_a_hint_that_goes_against_a_habit_says_why_and_leads_to_its_lesson(table):
    whole = advice.play_out(Game.deal("harp", 1), ahead=3)
    hints = ((at, advice.hint(up_to(whole, at))) for at in range(60))
    at, hint = next(each for each in hints if "but not here" in str(each[1].aside))
    table.resume("harp", 1, [*map(str, whole.moves[:at])]).button("Hint").click()
    expect(table.panel).to_contain_text(hint.aside)
    table.panel.get_by_role("link", name="About this tip").click()
    expect(table.page.locator(f"#{hint.habit} h2")).to_be_in_viewport()


def test_a_game_that_is_lost_by_dealing_again_leads_to_the_habit_to_work_on(table):
    game = played_by("without wait", "harp", 1, most=45)
    table.resume("harp", 1, [*map(str, game.moves)]).menu("New deal")
    table.button("Deal", table.dialog).click()
    expect(table.panel).to_contain_text("What should you work on")
    table.button("Show me").click()
    expect(table.dialog).to_contain_text("costs you mostLet cards go by")
    table.press("Escape")
    expect(table.panel).to_be_empty()
