"""Hint, its list, the tutor and the review put the same figures on the screen.

HARP_TEST_GAMES names a file of games to go through, with a JSON record on each line.
"""

import json
import os
import random
import re
from collections import Counter
from itertools import islice
from pathlib import Path

import pytest
from playwright.sync_api import expect

from harp_solitaire import Game, read_record
from harp_solitaire.engine.position_queries import shows_a_card
from support.figures import percents, stated_points, tutors_chance, whole_review
from support.players import learners_games
from support.table import DESKTOP

pytestmark = [pytest.mark.usefixtures("warm"), pytest.mark.slow, pytest.mark.only_on("server")]

FILE = os.environ.get("HARP_TEST_GAMES")
OTHER_MOVES = 3
LEAST_NOISE = 3
CLOSE, FAR = 5, 15
"""The graph never rises with no new card. Smoothing it so moves some of its figures."""


def read_review(table, game):
    """The review's words at each key moment and at some other moves, by the moves before each."""
    table.load(game).menu("Review")
    whole_review(table)
    slider, words = table.page.get_by_role("slider"), table.panel.locator(".words")
    moments, others = {}, {}
    for number in range(table.panel.locator(".graph .mistake").count()):
        table.button("Next" if number else "Key moments").click()
        expect(words.locator(".mistake")).to_have_text(str(number + 1))
        moments[int(slider.input_value())] = words.text_content()
    rest = [at for at in range(len(game.moves)) if at not in moments]
    for at in random.Random(len(game.moves)).sample(rest, OTHER_MOVES):
        slider.fill(str(at))
        others[at] = words.text_content()
    return moments, others


class Comparison:
    def __init__(self, table):
        self.table, self.counts, self.apart = table, Counter(), []

    def game(self, game):
        moments, others = read_review(self.table, game)
        self.counts.update({"games": 1, "key moments": len(moments), "other moves": len(others)})
        for at, review in (moments | others).items():
            self.table.load(Game(game.start), game.moves[:at])
            try:
                self.position(game.moves[at], review)
            except AssertionError as error:
                error.add_note(f"Game {self.counts['games']}: {review}")
                raise

    def position(self, move, review):
        table, before = self.table, self.table.game.position
        chance = tutors_chance(table)
        on_graph = percents(review)
        self.apart.append(abs(on_graph[0] - chance))
        if "Hint says" in review:
            assert on_graph[-1] == chance and self.apart[-1] > LEAST_NOISE
            self.counts["a graph's figure with the hint's"] += 1
        if points := stated_points(review):
            assert points == on_graph[0] - on_graph[1]
            self.counts["a review's points"] += 1
        listed = self.hint(chance, move, re.search(r"Move \d+: (.+?)\.", review)[1])
        if listed and "before it" in review:
            self.apart.append(abs(on_graph[1] - percents(listed)[0]))
        table.drag(move)
        if table.game.legal_moves() and not table.game.won:
            self.tutor(chance, listed, shows_a_card(before, table.game.position))

    def hint(self, chance, move, name):
        """What the list says of a move, or else the answer for its card, if either names it."""
        table = self.table
        table.press("h")
        heading = table.panel.locator("[data-panel=hint] .source").inner_text()
        if not table.button("Play it").is_visible():
            assert (chance, percents(heading)) == (0, [])
            table.press("Escape")
            return None
        table.press("h")
        rows = table.panel.locator(".choices button")
        expect(rows.first).to_contain_text("Hint: ")
        hinted, *rest = rows.all_text_contents()
        assert percents(heading) == percents(hinted) == [chance]
        self.counts["a heading with its row"] += 1
        explained = "A point is one game in 100" in table.panel.inner_text()
        assert explained == any(stated_points(row) for row in rest)
        if move.card and not any(name in row for row in (hinted, *rest)):
            pile = table.game.position.pile(move.source)
            table.touch(table.point(move.source, len(pile) - 1 - pile[::-1].index(move.card)))
            expect(table.note).to_contain_text("the hint", ignore_case=True)
            rest += filter(percents, [table.note.inner_text()])
        for text in rest:
            gap, points = chance - percents(text)[0], stated_points(text)
            if "about the same" in text:
                assert points is None
                self.counts["about the same"] += 1
            else:
                assert (points if " less" in text else -points) == gap
                assert percents(text)[1:] in ([], [chance])
                self.counts["a gap with its chances"] += 1
        table.press("Escape")
        return next((text for text in (hinted, *rest) if name.lower() in text.lower()), None)

    def tutor(self, chance, listed, new_card):
        now = tutors_chance(self.table)
        if listed and not new_card:
            assert now == percents(listed)[0]
            self.counts["a row with the next chance"] += 1
        stop = self.table.panel.locator("[data-panel=tutor] .words p").first
        if not stop.count():
            return
        said = stop.inner_text()
        cost, (before, after, *since) = stated_points(said), percents(said)
        assert (before, before - after) == (chance, cost)
        assert since == ([] if now == after else [now])
        assert ("With the new card" in said) == bool(since and new_card)
        self.counts["a stop with its chances"] += 1
        if listed:
            assert (after, cost) == (percents(listed)[0], stated_points(listed))
            self.counts["a stop with the list's gap"] += 1


def test_hint_the_tutor_and_the_review_agree(sit):
    compared = Comparison(sit(DESKTOP, tutor=True))
    counts, apart = compared.counts, compared.apart
    if FILE:
        for line in Path(FILE).read_text(encoding="utf-8").splitlines():
            compared.game(read_record(json.loads(line)))
    else:
        for game in islice(learners_games("harp", first=3), 4):
            if not counts["a stop with the list's gap"]:
                compared.game(game)
    off = sum(gap > CLOSE for gap in apart)
    print(dict(counts), f"graph: {off} of {len(apart)} over {CLOSE} apart, at most {max(apart)}")
    assert counts["a stop with the list's gap"] >= max(1, counts["games"] // 3)
    assert counts["a heading with its row"] >= counts["key moments"] >= 1
    assert max(apart) <= FAR
    # One game gives too few figures for a share, and one position can give two of them.
    assert off <= max(2, len(apart) // 20)
