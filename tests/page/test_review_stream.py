"""A review shows what it has as it comes: a sketch, the graph, each key moment, and the story."""

import pytest
from playwright.sync_api import expect

from support.blunders import BEFORE, NUMBER, PIN, PINS
from support.figures import whole_review
from support.table import DESKTOP, PHONE, SIDEWAYS, SMALL_PHONE

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow, pytest.mark.only_on("server")]

# The server's own answers reach the page a line at a time. Lines of progress alone pass freely.
HOLD = """() => {
  const send = window.fetch;
  let [allowed, wake] = [0, () => {}];
  window.letThrough = (count) => { allowed += count; wake(); };
  window.fetch = async (...request) => {
    const response = await send(...request);
    if (!/(sketch|analysis)$/.test(response.url)) return response;
    const lines = (await response.text()).match(/.+\\n?/g);
    const start = async (stream) => {
      for (const line of lines) {
        const held = /"(sketch|so_far|analysis)"/.test(line);
        while (held && !allowed) await new Promise((resolve) => { wake = resolve; });
        allowed -= held;
        stream.enqueue(new TextEncoder().encode(line));
      }
      stream.close();
    };
    return new Response(new ReadableStream({ start }));
  };
}"""


def held_review(table):
    table.resume("harp", NUMBER, [*BEFORE, PIN, "draw"]).menu("Give up")
    table.page.evaluate(HOLD)
    table.button("Where did I lose it?").click()
    expect(table.panel.locator(".graph")).to_be_visible()
    return table


def let_through(table, count=1):
    table.page.evaluate("count => letThrough(count)", count)


@pytest.mark.parametrize("size", [SMALL_PHONE, PHONE, SIDEWAYS, DESKTOP], ids=str)
def test_each_part_shows_as_it_comes_and_moves_no_control(sit, size):
    table = held_review(sit(size))
    slider, graph = table.page.get_by_role("slider"), table.panel.locator(".graph")
    controls = slider, table.button("Key moments"), table.button("Review that sees all cards")
    places = [control.bounding_box() for control in controls]

    def nothing_moved():
        assert [control.bounding_box() for control in controls] == places
        expect(slider).to_be_focused()
        expect(slider).to_have_value(str(len(table.game.moves)))

    let_through(table)
    expect(table.panel).to_contain_text("A first sketch")
    expect(graph.locator("polyline")).not_to_have_css("stroke-dasharray", "none")
    assert len(graph.locator("polyline").get_attribute("points").split()) == 7
    expect(graph.locator("i")).to_have_count(0)
    expect(table.panel.locator(".words")).not_to_contain_text("Accuracy")
    nothing_moved()
    let_through(table)
    expect(table.panel).to_contain_text("Accuracy")
    expect(graph.locator("polyline")).to_have_css("stroke-dasharray", "none")
    expect(table.button("Key moments")).to_be_disabled()
    nothing_moved()
    let_through(table)
    expect(graph.locator(".mistake")).to_have_text(["1"])
    expect(table.button("Key moments")).to_be_enabled()
    nothing_moved()
    let_through(table, 9)
    whole_review(table)
    expect(table.panel).to_contain_text("Move 5 was")
    nothing_moved()


def test_a_moment_is_tried_before_the_review_ends_and_is_still_there_afterwards(sit):
    table = held_review(sit(DESKTOP))
    table.page.get_by_role("slider").fill(str(len(BEFORE)))
    let_through(table)
    expect(table.panel).to_contain_text("A first sketch")
    expect(table.panel).not_to_contain_text("%")
    assert table.stored()["assists"]["hints"] == 1
    let_through(table)
    expect(table.panel).to_contain_text("may be")
    table.page.mouse.move(0, 0)
    let_through(table)
    table.button("Try again").click()
    expect(table.panel).to_contain_text("Find something better")
    table.button("Review", table.panel).click()
    expect(table.panel).to_contain_text(PINS)
    table.page.get_by_role("slider").press("End")
    expect(table.panel).to_contain_text("Testing the doubtful moves")
    expect(table.panel.locator(".graph .mistake")).to_have_text(["1"])
