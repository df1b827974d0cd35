"""The page's table look-ups and its refusals, held against the engine on random play."""

import json
import random
import re
import subprocess
from pathlib import Path

import pytest

from harp_solitaire import GAMES, Game, IllegalMoveError, Move
from harp_solitaire.engine.autoplay import safe_moves, taken_down
from harp_solitaire.engine.house import house_rules
from harp_solitaire.engine.rulebook import rulebook
from harp_solitaire.page.catalogues import page_catalogue
from support.positions import lay_out

FOLLOW = Path(__file__).parents[1] / "js" / "follow-game.js"
HOUSES = [
    ("harp", {"spaces": "any", "take_back": False, "passes": 1}),
    ("canfield", {"decks": 2, "runs": "king", "take_back": True, "draw": [3, 1]}),
    ("klondike", {"columns": 4, "draw": [1, 2]}),
    ("klondike", {"runs": "none"}),
]


def refusal(position, move):
    try:
        position.check(move)
    except IllegalMoveError as error:
        return str(error)
    return None


def face_up(position):
    """Each face-up card's pile and index. Of twins in one pile, a move means the upper."""
    hidden = {str(number): down for number, down in enumerate(position.face_down, 1)}
    homes = [f"f{number}" for number in range(1, len(position.foundations) + 1)]
    for name in [*hidden, "w", *homes]:
        cards = position.pile(name)
        for index in range(hidden.get(name, max(len(cards) - 2, 0)), len(cards)):
            if cards[index] not in cards[index + 1 :]:
                yield name, index


def random_tries(position, chance, count):
    """Moves that are mostly illegal, as the page is given them and as the engine is."""
    spots = list(face_up(position))
    targets = [*map(str, range(1, position.rules.columns + 1)), "f", "f1", "f2", "w", "stock"]
    targets += ["r"] if position.rules.reserve else []
    for source, index in chance.choices(spots, k=count):
        card, *upon = position.pile(source)[index:]
        # The page refuses such a run as it is picked up, so it never hears of another target.
        pinned = source.isdigit() and upon and not position.rules.leads_run(card)
        target = ("2" if source == "1" else "1") if pinned else chance.choice(targets)
        move = Move(card, source, target)
        yield {"spot": {"pile": source, "index": index}, "target": target}, move
    yield {}, "draw" if position.stock else "redeal"


def random_steps(game, length, tries_a_step):
    """What the page is given at each step, and what it should find."""
    chance = random.Random(game.rules.game)
    for _ in range(length):
        position, legal = game.position, game.legal_moves()
        tries, moves = zip(*random_tries(position, chance, tries_a_step), strict=True)
        expected = {
            "same": True,
            "legal": sorted(map(str, legal)),
            "safe": list(map(str, safe_moves(position, taken_down(game.moves)))),
            "refusals": [refusal(position, move) for move in moves],
        }
        upwards = [move for move in legal if move.target[:1] == "f"]
        move = legal and str(chance.choice(upwards if upwards and chance.random() < 0.7 else legal))
        yield {"position": position.to_json(), "tries": tries, "move": move or None}, expected
        if not move:
            return
        game.play(move)


def games():
    """Each with how many steps to follow, and how many moves to try at each."""
    for name, house in [*((name, None) for name in GAMES), *HOUSES]:
        yield Game.deal(name, 7, house), 250, 4
    # Canfield's foundations may start with any rank.
    deals = (Game.deal("canfield", number) for number in range(1, 99))
    for game in {deal.start.base_rank: deal for deal in deals}.values():
        yield game, 1, 60
    # Full foundations, and neither stock nor waste.
    yield Game(lay_out("KD", "QD", game="klondike", home="KC KS KH JD")), 1, 200
    yield Game(lay_out("KD", rest="waste", pass_number=3)), 1, 1


@pytest.fixture(scope="module")
def followed():
    """For each game, what the page found and what the engine did."""
    given, wanted = [], []
    for game, length, tries in games():
        steps, expected = zip(*random_steps(game, length, tries), strict=True)
        named = {"name": GAMES[game.rules.game].name, "rules": house_rules(game.rules)}
        book = rulebook(game.rules, game.start.base_rank)
        given.append({"game": named, "start": game.start.to_json(), "book": book, "steps": steps})
        wanted.append(list(expected))
    found = subprocess.check_output(["node", FOLLOW], input=json.dumps(given), encoding="utf-8")
    return list(zip(json.loads(found), wanted, strict=True))


def test_the_page_agrees_with_the_engine(followed):
    for found, expected in followed:
        for step, engines in zip(found, expected, strict=True):
            assert step == engines


def test_every_refusal_that_the_engine_shares_was_compared(followed):
    said = {text for found, _ in followed for step in found for text in step["refusals"] if text}
    unsaid = [
        key
        for key, entry in page_catalogue("en").subject("refusals").items()
        if not any(re.search(re.sub(r"\{\{.*?\}\}", ".+", entry), text) for text in said)
    ]
    # The engine gives one answer for a card that is face down and one that is elsewhere.
    assert unsaid == ["face_down"]
