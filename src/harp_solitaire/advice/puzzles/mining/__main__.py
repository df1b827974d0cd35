"""Mine the puzzles, and print the lines of their file."""

import argparse

from . import DEALS, mine


def main() -> None:
    parser = argparse.ArgumentParser(description="Mine puzzles from the coach's games.")
    parser.add_argument("--first", type=int, default=DEALS[0], metavar="DEAL")
    parser.add_argument("--last", type=int, default=DEALS[-1], metavar="DEAL")
    options = parser.parse_args()
    for deal in range(options.first, options.last + 1):
        for entry in mine(deal):
            print(entry, flush=True)


if __name__ == "__main__":
    main()
