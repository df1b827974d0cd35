"""How the cost of a move grows with the game, and that of statistics with the games played.

python benchmarks/server_growth.py [--postgres]
"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import partial
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.api import Seat, ok
from support.kills import going_round
from support.postgres import Postgres
from support.server import Server


def compare(what: str, small: Callable[[], float], large: Callable[[], float], times: int) -> None:
    """The two take turns, so that whatever else the machine does weighs on both."""
    pairs = [(small(), large()) for _ in range(times)]
    first, second = (1000 * statistics.median(each) for each in zip(*pairs, strict=True))
    print(f"{what}: {first:.1f} ms, {second:.1f} ms, {second / first:.2f} times", flush=True)


def timed(call: Callable[[], object]) -> float:
    began = time.perf_counter()
    call()
    return time.perf_counter() - began


def last_move(server: Server, number: int, route: str) -> Callable[[], float]:
    seat, move = Seat(server.client(), game="klondike"), going_round(number)
    seat.play(*map(going_round, range(1, number)))
    body = {"moves": [move], "actions": [{"type": "play", "moves": [move]}]}

    def once() -> float:
        took = timed(lambda: seat.post(route, **{route: body[route]}).raise_for_status())
        seat.act("undo")
        return took

    return once


def statistics_of(server: Server, games: int) -> Callable[[], float]:
    client = server.client()
    Seat(client).act({"type": "play", "moves": ["draw"]}, "resign")
    export = ok(client.get("/api/export"))
    export["games"] = [export["games"][0] | {"id": f"{n:016x}"} for n in range(1, games)]
    ok(client.post("/api/import", content=json.dumps(export)))
    assert ok(client.get("/api/statistics"))["played"] == games
    return partial(timed, lambda: ok(client.get("/api/statistics")))


def main() -> None:
    with ExitStack() as stack:
        url = (
            stack.enter_context(Postgres(durable=True)).url() if "--postgres" in sys.argv else None
        )
        folder = stack.enter_context(tempfile.TemporaryDirectory())
        server = stack.enter_context(Server(folder, "serve", database_url=url, player_rate=10_000))
        for route in ("actions", "moves"):
            moves = (last_move(server, number, route) for number in (20, 2000))
            compare(f"move 20 and move 2,000 by /{route}", *moves, times=200)
        players = (statistics_of(server, games) for games in (1000, 10_000))
        compare("statistics of 1,000 games and of 10,000", *players, times=15)


if __name__ == "__main__":
    main()
