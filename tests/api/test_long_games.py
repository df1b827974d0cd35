"""A game that is too long to review is refused at once, on both hosts."""

import json

from harp_solitaire.play.results.reviews import MOST_MOVES
from support.api import Seat, ok


def test_a_review_has_a_limit_that_its_refusal_states(hosts):
    for client in hosts:
        seat = Seat(client, ok(client.post("/api/games", json={"game": "klondike", "deal": 1})))
        seat.play(*(["draw"] * 24 + ["redeal"]) * (MOST_MOVES // 25))
        last = seat.post("analysis", moments=False).text.splitlines()[-1]
        assert len(json.loads(last)["analysis"]["costs"]) == MOST_MOVES

        seat.play("draw")
        refused = seat.post("analysis")
        assert (refused.status_code, refused.json()["code"]) == (422, "limit")
        assert "at most 2,000 moves, and this game has 2,001" in refused.json()["detail"]
        seat.act("resign")
        own = ok(client.get(f"{seat.path}/result?review=true"))["own"]
        assert (own["moves"], own["accuracy"]) == (MOST_MOVES + 1, None)
