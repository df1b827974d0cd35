"""How long a player waits for a deal or for advice, while other players wait on reviews.

python benchmarks/server_reviews.py [--reviewers N] [--rounds N] [--source FOLDER]

Each reviewer asks for the reviews of learners' games of Harp, one after another, as the page does:
the graph, and then the key moments. The player deals a winnable game in each round, and then
switches the tutor on in a game that is new to the server, and makes a move. In every other round
that move is a key moment, which is the tutor's longest work. `--source` names the src folder of
another checkout, to serve from.
"""

import argparse
import os
import statistics
import sys
import tempfile
import threading
import time
from collections import Counter, defaultdict
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from itertools import cycle, islice
from pathlib import Path

import httpx

from harp_solitaire import Game, advice

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.api import Seat
from support.players import learners_games
from support.server import Server

Question = tuple[str, int, list[str]]
"""The kind of move that is asked about, its deal, and the moves up to it."""


def questions() -> Iterator[Question]:
    for game in learners_games("harp", first=1001, least_moves=100):
        if moments := advice.analyse(game).moments:
            yield "a key moment", game.number, [*map(str, game.moves[: moments[0].at + 1])]
            yield "an ordinary move", game.number, [*map(str, game.moves[: len(game.moves) // 3])]


def play(server: Server, asked: list[Question]) -> dict[str, list[float]]:
    times = defaultdict(list)

    def timed(name: str, path: str, body: dict) -> None:
        began = time.perf_counter()
        answer = client.post(path, json=body)
        refused = "" if answer.is_success else f", refused with {answer.status_code}"
        times[name + refused].append(time.perf_counter() - began)

    with server.client() as client:
        client.timeout = None
        for kind, deal, moves in asked:
            timed("a winnable deal", "/api/games", {"pick": "winnable"})
            seat = Seat(client, deal=str(deal))
            seat.play(*moves[:-1])
            timed("the tutor, switched on in mid-game", f"{seat.path}/tutor", {})
            seat.play(moves[-1])
            timed(f"the tutor, after {kind}", f"{seat.path}/tutor", {})
            timed("Hint's list", f"{seat.path}/options", {})
            time.sleep(1)  # The player thinks, and reviews get on.
    return times


def review(
    server: Server, games: Iterator[Game], begun: threading.Barrier, done: threading.Event
) -> Counter[str]:
    """Returns how the reviews ended. The last is dropped."""
    ends, first = Counter(), True
    with server.client() as client:
        client.timeout = httpx.Timeout(None)
        while True:
            game = next(games)
            seat = Seat(client, deal=str(game.number))
            seat.play(*map(str, game.moves))
            for moments in (False, True):
                with client.stream("POST", f"{seat.path}/analysis", json={"moments": moments}) as a:
                    if first and moments:
                        first = False
                        begun.wait()
                    for line in a.iter_lines():
                        if done.is_set():
                            return ends
                        last = line
            ends["finished" if last.startswith('{"analysis"') else "refused"] += 1


def report(title: str, times: dict[str, list[float]]) -> None:
    print(title)
    for name, each in times.items():
        median, slowest = statistics.median(each), max(each)
        print(
            f"  {name}: median {median:.2f} s, slowest {slowest:.2f} s, of {len(each)}", flush=True
        )


def measure(asked: list[Question], games: list[Game], reviewers: int) -> None:
    """Each trial has a new server, since a server remembers the plans that it has made."""
    done, begun = threading.Event(), threading.Barrier(reviewers + 1)
    with tempfile.TemporaryDirectory() as folder, Server(folder, "serve") as server:
        with closing(server.client()) as client:
            server.warm_up(client)
        with ThreadPoolExecutor(reviewers + 1) as pool:
            shares = (cycle(games[number::reviewers]) for number in range(reviewers))
            waiting = [pool.submit(review, server, share, begun, done) for share in shares]
            try:
                begun.wait(600)
                report(f"With {reviewers} players waiting on reviews:", play(server, asked))
            finally:
                done.set()
                begun.abort()
            if reviewers:
                print(f"  reviews: {dict(sum((each.result() for each in waiting), Counter()))}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--reviewers", type=int, default=8)
    parser.add_argument("--rounds", type=int, default=20)
    parser.add_argument("--source", type=Path)
    options = parser.parse_args()
    asked = list(islice(questions(), options.rounds))
    games = list(islice(learners_games("harp", least_moves=270), 3 * options.reviewers))
    if options.source:
        os.environ["PYTHONPATH"] = str(options.source.resolve())
    for reviewers in (0, options.reviewers):
        measure(asked, games, reviewers)


if __name__ == "__main__":
    main()
