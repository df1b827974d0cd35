"""Mine the puzzles, and print the lines of their file."""

import argparse

from ..collection import entries
from . import DEALS, mine, restated


def main() -> None:
    parser = argparse.ArgumentParser(description="Mine puzzles from the coach's games.")
    parser.add_argument("--first", type=int, default=DEALS[0], metavar="DEAL")
    parser.add_argument("--last", type=int, default=DEALS[-1], metavar="DEAL")
    parser.add_argument(
        "--restate", action="store_true", help="print the shipped puzzles, for today's coach"
    )
    options = parser.parse_args()
    if options.restate:
        print(*map(restated, entries().values()), sep="\n")
        return
    for deal in range(options.first, options.last + 1):
        for entry in mine(deal):
            print(entry, flush=True)


if __name__ == "__main__":
    main()
