"""Photographs each game's table, for the picture of a shared link.

python scripts/previews.py [GAME ...]
"""

import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from harp_solitaire import GAMES, Game, advice
from harp_solitaire.deals.gentle.collection import gentle_deals
from harp_solitaire.page import bundle

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.browser import launch_chromium
from support.server import Server
from support.table import Table

SIZE = {"width": 1200, "height": 630}
# The rail holds the game's name, and nothing else.
STYLE = """
  main > :not(h1, #table), .pile-stock, .pile-w, .number, #deal-name { display: none !important }
  h1 { grid-area: 1 / 1 / -1 / -1 !important }
  #title { justify-content: center !important; width: 100%; text-align: center !important }
  #title::after { content: "Free solitaire, with no ads"; margin-top: 14px; color: var(--gold) }
  #game-name { font-size: 38px !important; overflow-wrap: normal }
"""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        server.client() as client,
        sync_playwright() as playwright,
    ):
        options = {"viewport": SIZE, "reduced_motion": "reduce", "bypass_csp": True}
        table = Table(launch_chromium(playwright).new_page(base_url=server.url, **options), client)
        for game in sys.argv[1:] or GAMES:
            number = gentle_deals(GAMES[game].rules)[0]
            moves = advice.play_out(Game.deal(game, number)).moves
            table.resume(game, number, [*map(str, moves[: len(moves) // 3])])
            path = bundle.STATIC / bundle.PREVIEWS / f"{game}.jpg"
            table.page.screenshot(path=path, quality=60, style=STYLE)


if __name__ == "__main__":
    main()
