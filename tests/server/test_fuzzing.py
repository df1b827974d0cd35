"""No input makes the server fail. HARP_TEST_EXAMPLES=2000 searches for longer."""

import copy
import json
import os
from pathlib import Path
from urllib.parse import quote

import pytest
import schemathesis
from hypothesis import given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from harp_solitaire import Game, record_json, record_text
from harp_solitaire.engine.house import HOUSE_RULE_KEYS
from support.api import Seat

EXAMPLES = int(os.environ.get("HARP_TEST_EXAMPLES", "0"))
EXPORT = json.loads((Path(__file__).parents[1] / "fixtures/03f818b/export.json").read_bytes())

TEXT = st.text(st.characters(exclude_categories=[]), max_size=12)
AWKWARD = st.sampled_from([-1, 0, 2**31, 2**63, 10**30, "\0", "\ud800", "", "AS", "draw", "harp"])
VALUES = st.recursive(
    AWKWARD | st.none() | st.booleans() | st.integers(0, 20) | st.floats() | TEXT,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(TEXT, inner, max_size=3),
    max_leaves=4,
)


@st.composite
def spoiled_json(draw, document):
    """The document with one value, at any depth, changed or removed."""
    parent = spoiled = copy.deepcopy(document)
    while True:
        key = draw(st.sampled_from([*parent] if isinstance(parent, dict) else range(len(parent))))
        if not (parent[key] and isinstance(parent[key], dict | list) and draw(st.integers(0, 4))):
            break
        parent = parent[key]
    if draw(st.integers(0, 5)):
        parent[key] = draw(VALUES)
    else:
        del parent[key]
    return json.dumps(spoiled).encode()


@st.composite
def spoiled_bytes(draw, text):
    data = text.encode(draw(st.sampled_from(["utf-8", "utf-16"])))
    cut = draw(st.integers(0, len(data)))
    return data[:cut] + draw(st.binary(max_size=6)) + data[cut + draw(st.integers(0, 6)) :]


def records():
    game, loose = Game.deal("harp", 1, {"passes": 4}), Game(Game.deal("canfield", 3).start)
    for move in ("draw", "draw", "AH:w-f"):
        game.play(move)
    documents = record_json(game), record_json(loose), loose.start.to_json()
    return st.one_of(spoiled_bytes(record_text(game)), *map(spoiled_json, documents))


def exports():
    short = {**EXPORT, "games": [game for game in EXPORT["games"] if len(game["moves"]) < 20]}
    entries = (spoiled_json(game).map(json.loads) for game in short["games"])
    one_game = st.one_of(*entries).map(lambda game: json.dumps({**short, "games": [game]}))
    return one_game | spoiled_json(short) | spoiled_bytes(json.dumps(short))


@pytest.mark.slow
def test_schemathesis_finds_no_fault(hosted, player):
    hosted.warm_up(player)
    schema = schemathesis.openapi.from_dict(player.get("/openapi.json").json())
    checks = [not_a_server_error, status_code_conformance, response_schema_conformance]
    for result in schema.get_all_operations():
        operation, seat = result.ok(), Seat(player)
        modes = [
            operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode
        ]

        @settings(max_examples=EXAMPLES or 50)
        @given(st.one_of(modes), st.integers(0, 5), st.just(seat))
        def call(case, roll, seat):
            # Most cases are pointed at a real game, or they would get no further than a 404.
            if roll and "game_id" in (case.path_parameters or {}):
                case.path_parameters["game_id"] = seat.id
                if isinstance(case.body, dict) and "revision" in case.body:
                    case.body["revision"] = seat.read()["revision"]
            case.call_and_validate(
                hosted.url, cookies=dict(player.cookies), checks=checks, timeout=60
            )

        call()


def test_spoiled_records_and_positions_are_read_or_refused(player):
    @settings(max_examples=EXAMPLES or 60)
    @given(records())
    def send(record):
        assert player.post("/api/records", content=record).status_code in (200, 422)

    send()


def test_a_spoiled_export_is_refused_or_leaves_data_that_every_route_can_read(player):
    @settings(max_examples=EXAMPLES or 60)
    @given(exports())
    def send(file):
        answer = player.post("/api/import", content=file)
        assert answer.status_code in (200, 422)
        if answer.status_code == 200:
            export = player.get("/api/export")
            games = [f"games/{game['id']}" for game in export.json()["games"]]
            for route in ("session", "statistics", "history", *games):
                assert player.get(f"/api/{route}").status_code == 200
            player.delete("/api/player")
            assert player.post("/api/import", content=export.content).status_code == 200
            player.delete("/api/player")

    send()


@pytest.mark.slow
def test_spoiled_links_and_orders_are_read_or_refused(owner):
    @settings(max_examples=EXAMPLES or 60)
    @given(
        st.just("harp") | TEXT,
        st.just(1) | VALUES,
        st.dictionaries(st.sampled_from(HOUSE_RULE_KEYS), VALUES),
    )
    def send(game, deal, rules):
        def spelled(value):
            return quote(str(value), safe="", errors="surrogatepass")

        query = "&".join(f"{key}={spelled(value)}" for key, value in rules.items())
        assert owner.get(f"/play/{spelled(game)}/{spelled(deal)}?{query}").status_code < 500
        order = json.dumps({"game": game, "deal": deal, "rules": rules})
        as_json = {"Content-Type": "application/json"}
        assert owner.post("/api/games", content=order, headers=as_json).status_code in (200, 422)

    send()
