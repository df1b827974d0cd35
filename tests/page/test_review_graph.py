"""The markers on a review's graph."""

import json
from itertools import pairwise

import pytest

from support.blunders import BEFORE, NUMBER, PIN
from support.figures import whole_review
from support.table import DESKTOP, SMALL_PHONE

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow, pytest.mark.only_on("server")]

MOVES = [*BEFORE, PIN, *["draw"] * 45]
PLACES = 49, 0, 25, 48, 1
"""Close together at both ends, and numbered in no order."""


def with_moments_in_place(route):
    *_, last = map(json.loads, route.fetch().text().splitlines())
    moment = last["analysis"]["moments"][0]
    last["analysis"]["moments"] = [moment | {"at": at} for at in PLACES]
    route.fulfill(body=json.dumps(last) + "\n")


@pytest.mark.parametrize("size", [SMALL_PHONE, DESKTOP], ids=str)
def test_no_mistakes_number_covers_another_or_leaves_the_graph(sit, size):
    table = sit(size).resume("harp", NUMBER, MOVES)
    table.page.route("**/analysis", with_moments_in_place)
    table.menu("Give up")
    table.button("Where did I lose it?").click()
    whole_review(table)
    graph = table.panel.locator(".graph").bounding_box()
    boxes = [each.bounding_box() for each in table.panel.locator(".graph .mistake").all()]
    middles = {
        at: box["x"] + box["width"] / 2 - graph["x"] for at, box in zip(PLACES, boxes, strict=True)
    }
    in_order = [middles[at] for at in sorted(PLACES)]
    assert min(right - left for left, right in pairwise(in_order)) > boxes[0]["width"] - 0.1
    assert -0.1 < in_order[0] < in_order[-1] < graph["width"] + 0.1
    assert middles[25] == pytest.approx(graph["width"] / 2, abs=0.1)
