"""The contract's cases: for each operation, requests and what must come of them on any host.

Every case starts from the same player, whom `fill` makes. A new operation needs a good case here.
Arguments of the wrong type or out of range are tried for it by itself.
"""

import json
from typing import NamedTuple

from harp_solitaire import Game, record_text
from harp_solitaire.advice.puzzles.collection import find
from harp_solitaire.messages import Message

from .api import WIN, Seat, ok
from .blunders import BEFORE, BETTER, NUMBER, PIN

WON, RESIGNED, PINNED, CURRENT, UNKNOWN = (digit * 16 for digit in "12345")
RECORD = record_text(Game.deal("klondike", 617)) + "draw\n"
DRAW = {"type": "play", "moves": ["draw"]}
SOLVED = {"first_at": 5, "last_at": 6, "help": "none", "solved": True}
EMPTY_EXPORT = {"kind": "harp-solitaire-export", "format": 1, "settings": {}, "games": []}


def fill(client):
    ok(client.put("/api/settings", json={"scoring": "vegas", "rules:Four": "harp passes=4"}))
    ok(client.post("/api/progress", json={"puzzles": {"2": SOLVED}}))
    Seat(client, id=WON).play(*WIN, elapsed_ms=9000)
    resigned = Seat(client, id=RESIGNED, pick="daily", date="2026-01-02")
    resigned.play("draw"), resigned.act("resign")
    Seat(client, id=PINNED, deal=str(NUMBER)).play(*BEFORE, PIN)
    Seat(client, id=CURRENT, game="klondike", deal="1").play("draw")


class Case(NamedTuple):
    """`expected` is a refusal's code, or else a test of the answer."""

    given: object
    expected: object
    game: str = CURRENT
    query: str = ""
    random: bool = False


def has(**keys):
    return lambda answer: all(answer[key] == value for key, value in keys.items())


def ids(*wanted):
    return lambda answer: [game["id"] for game in answer["games"]] == [*wanted]


_STALE = Case({"revision": 0}, "stale")
_RETRY = {"at": len(BEFORE), "moves": [*BETTER], "cost": 0.1}
_RECORDS = [
    Case(RECORD.encode("utf-16"), has(game="klondike", moves=["draw"])),
    Case(b"Deal: 617", has(game="steps"), query="game=steps"),
    Case(b"Deal: 617", "no_game"),
    Case(b"Game: harp\nDeal: 1\nredeal", "illegal_move"),
]

CASES = {
    "POST /games": [
        Case({"deal": "617", "rules": {"passes": "4"}}, has(deal="617", rules={"passes": 4})),
        Case({"game": "Klondike", "deal": 1, "resume": True}, has(id=CURRENT)),
        Case({"pick": "daily", "date": "2026-01-03"}, has(pick="daily", date="2026-01-03")),
        Case({"id": UNKNOWN, "deal": "5", "pick": "random"}, has(id=UNKNOWN, pick="random")),
        Case({"id": UNKNOWN, "deal": "5", "pick": "daily"}, has(pick=None, date=None)),
        Case({"id": WON, "deal": "5"}, has(id=WON, won=True)),
        Case({"game": "klondike", "pick": "winnable"}, has(pick="winnable"), random=True),
        Case({"deal": "617", "pick": "easy"}, "invalid"),
        Case({"dael": "617"}, "invalid"),
        Case({"deal": "0"}, "bad_format"),
        Case({"game": "poker"}, "bad_rules"),
    ],
    "GET /games/{game_id}": [Case({}, has(won=True, elapsed_ms=9000), WON)],
    "POST /games/{game_id}/open": [Case({}, has(id=RESIGNED, status="lost"), RESIGNED)],
    "GET /catalog": [Case({}, lambda answer: answer["games"][0]["name"] == "Harp")],
    "POST /games/{game_id}/actions": [
        Case({"revision": 1, "actions": [DRAW, {"type": "undo"}]}, has(revision=3)),
        Case({"revision": 9, "actions": [], "elapsed_ms": 70.5}, has(revision=1, elapsed_ms=70)),
        Case({"revision": 0, "actions": [DRAW]}, "stale"),
        Case({"revision": 1, "actions": [DRAW], "after": "never sent"}, "stale"),
        Case({"revision": 1, "actions": [DRAW, {"type": "redo"}]}, "illegal_move"),
        Case({"revision": 1, "actions": [{"type": "dance"}]}, "invalid"),
        Case({"revision": 1, "actions": [{"type": "rewind", "to": -1}]}, "invalid"),
        Case({"revision": 1, "actions": [{"type": "play", "moves": []}]}, "invalid"),
    ],
    "POST /games/{game_id}/moves": [
        Case({"revision": "1", "moves": ["draw"], "autoplay": "no"}, has(moves=["draw"] * 2)),
        Case({"revision": 1, "moves": ["draw", "redeal"]}, "illegal_move"),
        Case({"revision": 1, "moves": ["draw"], "request_id": "\ud800"}, "invalid"),
    ],
    "POST /games/{game_id}/play-on": [
        Case({"moves": WIN[:3]}, has(moves=[*WIN[:3]], counted=False, second_try=True), WON),
        Case({"moves": ["redeal"]}, "illegal_move"),
    ],
    "POST /games/{game_id}/keep": [
        Case({"moves": ["draw", "draw"], "undos": 1}, has(id=CURRENT, moves=["draw"] * 2)),
        Case({"moves": ["redeal"]}, "illegal_move"),
    ],
    "GET /games/{game_id}/record": [
        Case({"as": "json"}, has(game="klondike", moves=["draw"])),
        Case({}, lambda text: text == "Game: klondike\nDeal: 1\ndraw\n"),
    ],
    "POST /records": _RECORDS,
    "POST /records/read": _RECORDS,
    "POST /games/{game_id}/hint": [
        Case({"revision": 1}, lambda hint: hint["move"] == hint["plan"][0]),
        Case({}, lambda hint: Message.from_json(hint["reason_message"]) == hint["reason"], PINNED),
        Case({"kind": "strong"}, lambda hint: hint["move"] == hint["plan"][0], PINNED),
        Case({"kind": "solver"}, has(verdict="winnable"), RESIGNED),
        Case({"ahead": 2}, lambda hint: hint["move"] == hint["plan"][0], PINNED),
        Case({"ahead": 0}, "invalid"),
        Case({"ahead": 2, "kind": "solver"}, "invalid"),
        _STALE,
    ],
    "POST /games/{game_id}/options": [Case({}, lambda got: got["options"], PINNED), _STALE],
    "POST /games/{game_id}/tutor": [
        Case({}, lambda answer: answer["moment"]["better"] == [*BETTER], PINNED),
        _STALE,
    ],
    "POST /games/{game_id}/sketch": [
        Case({}, lambda answer: len(answer["sketch"]) > len(BEFORE) + 1, PINNED),
        _STALE,
    ],
    "POST /games/{game_id}/analysis": [
        Case({}, lambda last: last["analysis"]["moments"][0]["better"] == [*BETTER], PINNED),
        Case({"moments": False}, lambda last: last["analysis"]["moments"] == [], PINNED),
        _STALE,
    ],
    "POST /games/{game_id}/retry": [
        Case(_RETRY, has(verdict="good"), PINNED),
        Case(_RETRY | {"at": 99}, "invalid", PINNED),
        Case(_RETRY | {"moves": ["up"]}, "bad_format", PINNED),
    ],
    "POST /games/{game_id}/outlook": [Case({}, has(verdict="winnable"), RESIGNED), _STALE],
    "POST /games/{game_id}/review": [
        Case({}, lambda last: last["review"]["last_winnable"] == len(WIN), WON),
        _STALE,
    ],
    "GET /games/{game_id}/dead-end": [Case({}, has(revision=1, dead_end=False))],
    "GET /games/{game_id}/tip": [Case({}, lambda answer: answer["tip"].startswith("Choose the"))],
    "GET /puzzles": [Case({}, has(solved=1))],
    "GET /puzzles/next": [
        Case({}, lambda answer: answer["id"].isdigit()),
        Case({"series": "mistakes", "tracking": "ignored"}, has(id=None)),
    ],
    "GET /puzzles/daily": [Case({"date": "2026-01-02"}, lambda answer: answer["id"].isdigit())],
    "GET /puzzle": [
        Case({}, has(id="1", record=None)),
        Case({"id": "2"}, has(record=SOLVED)),
        Case({"id": "999999"}, "invalid"),
    ],
    "POST /puzzle/try": [
        Case({"id": "3", "moves": [*map(str, find("3").line)]}, has(verdict="won")),
        Case({"id": "3", "moves": ["draw"]}, "illegal_move"),
        Case({"id": "no puzzle", "moves": ["draw"]}, "invalid"),
    ],
    "GET /drills": [
        Case({}, lambda answer: len(answer["drills"]) == 10),
        Case({"habit": "fetch", "game": "harp-strict"}, has(habit="fetch", name="Strict Harp")),
        Case({"habit": "dig"}, "invalid"),
    ],
    "POST /progress": [
        Case({"drills": ["wait 5"]}, has(saved=True)),
        Case({"drills": ["wait"]}, "bad_format"),
        Case({"streak_days": ["2026-01-02"]}, has(saved=True)),
        Case({"streak_days": ["yesterday"]}, "bad_format"),
    ],
    "GET /statistics": [
        Case({"game": "Harp"}, has(played=3, won=1, best_ms=9000)),
        Case({"named": "Four"}, has(played=0)),
        Case({"named": "Five"}, "invalid"),
        Case({"game": "poker"}, "bad_rules"),
    ],
    "POST /level": [
        Case({}, has(games=1, won=1, pending=0)),
        Case({"game": "Klondike"}, has(games=0, level=None, habits=[])),
        Case({"game": "poker"}, "bad_rules"),
    ],
    "GET /balance": [Case({"besides": CURRENT}, has(balance=416 - 2 * 104))],
    "GET /history": [
        Case({"game": "Klondike"}, ids(CURRENT)),
        Case({"game": "", "limit": 2}, ids(CURRENT, PINNED)),
        Case({"before": f"1-{WON}"}, ids()),
        Case({"game": "poker"}, "bad_rules"),
    ],
    "GET /daily": [Case({"month": "2026-01"}, has(days={"2026-01-02": "tried"}))],
    "GET /games/{game_id}/result": [
        Case({}, lambda answer: answer["own"]["home"] == 104, WON),
        Case({"review": "true"}, lambda answer: answer["own"]["moves"] == 1, RESIGNED),
        Case({"ahead": "1"}, lambda answer: answer["coach"]["home"] < 104, WON),
        Case({}, "invalid"),
    ],
    "GET /session": [Case({}, has(current=CURRENT, hosted=False))],
    "PUT /settings": [
        Case({"scoring": None, "sound": True}, lambda now: [*now] == ["rules:Four", "sound"]),
        Case({"sound": []}, "invalid"),
    ],
    "GET /export": [Case({}, ids(WON, RESIGNED, PINNED, CURRENT))],
    "POST /import": [
        Case(json.dumps(EMPTY_EXPORT | {"settings": {"sound": True}}).encode(), has(added=0)),
        Case(RECORD.encode(), "bad_format"),
    ],
    "DELETE /player": [Case({}, has(deleted=True))],
    # Only a hosted server can do this, and tests/server/test_players.py has it do so.
    "POST /player/link": [Case({}, "not_found")],
}
