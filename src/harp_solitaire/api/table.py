"""The table of operations. docs/http.md describes each one for clients."""

from typing import Any

from .operation import Operation
from .operations import advice, games, moves, player, puzzles, records, results

_GAME = "/games/{game_id}"
_NEEDS_SOLVER = {"pick": "winnable|gentle|easy|medium|hard"}
_NOT_THE_USUAL_COACH = {"kind": "strong|solver"}
_A_MISTAKE = {"id": r".*\D.*"}

# fmt: off
OPERATIONS = (
    Operation("POST", f"{_GAME}/actions", moves.act, writes=True),
    Operation("POST", f"{_GAME}/moves", moves.play_moves, writes=True),
    Operation("POST", f"{_GAME}/play-on", moves.play_on, writes=True, cost=10),
    Operation("POST", f"{_GAME}/keep", moves.keep_moves, writes=True, cost=20),

    Operation("POST", "/games", games.new_game,
              writes=True, enrols=True, searches=_NEEDS_SOLVER, only_known_keys=True),
    Operation("GET", _GAME, games.read_game),
    Operation("POST", f"{_GAME}/open", games.open_game, writes=True),
    Operation("GET", "/catalog", games.read_catalog),

    Operation("GET", f"{_GAME}/record", records.download_record),
    Operation("POST", "/records", records.open_record, writes=True, enrols=True),
    Operation("POST", "/records/read", records.check_record),

    Operation("POST", f"{_GAME}/hint", advice.hint,
              writes=True, searches=_NOT_THE_USUAL_COACH, queue="search"),
    Operation("POST", f"{_GAME}/options", advice.options, writes=True, searches=True),
    Operation("POST", f"{_GAME}/tutor", advice.tutor, writes=True, searches=True),
    Operation("POST", f"{_GAME}/sketch", advice.sketch, writes=True, searches=True),
    Operation("POST", f"{_GAME}/analysis", advice.analysis,
              writes=True, searches=True, queue="review", streams=True),
    Operation("POST", f"{_GAME}/retry", advice.retry, writes=True, searches=True),
    Operation("POST", f"{_GAME}/outlook", advice.outlook,
              writes=True, searches=True, queue="search"),
    Operation("POST", f"{_GAME}/review", advice.hindsight,
              writes=True, searches=True, queue="review", streams=True),
    Operation("GET", f"{_GAME}/dead-end", advice.dead_end),
    Operation("GET", f"{_GAME}/tip", advice.tip, searches=True, queue="result"),

    Operation("GET", "/puzzles", puzzles.overview, cost=10),
    Operation("GET", "/puzzles/next", puzzles.next_puzzle, cost=10),
    Operation("GET", "/puzzles/daily", puzzles.puzzle_of_the_day),
    Operation("GET", "/puzzle", puzzles.read_puzzle, cost=10),
    Operation("POST", "/puzzle/try", puzzles.judge_try, searches=_A_MISTAKE),
    Operation("GET", "/drills", puzzles.read_drills, cost=10),
    Operation("POST", "/progress", puzzles.add_progress, writes=True, enrols=True, cost=10),

    Operation("GET", "/statistics", results.read_statistics, cost=10),
    Operation("POST", "/level", results.read_level, writes=True, searches=True, queue="result"),
    Operation("GET", "/balance", results.read_balance, cost=10),
    Operation("GET", "/history", results.history),
    Operation("GET", "/daily", results.calendar),
    Operation("GET", f"{_GAME}/result", results.result,
              searches={"review": "true"}, queue="result"),

    Operation("GET", "/session", player.session),
    Operation("PUT", "/settings", player.save_settings, writes=True, enrols=True),
    Operation("GET", "/export", player.export, whole_profile=True, cost=20),
    Operation("POST", "/import", player.import_file,
              writes=True, enrols=True, whole_profile=True, must_be_stored=True),
    Operation("DELETE", "/player", player.delete_player, writes=True, must_be_stored=True),
    Operation("POST", "/player/link", player.link_device, writes=True, enrols=True),
)
# fmt: on


def for_page() -> list[dict[str, Any]]:
    """What the static site's page must know of a request before the worker has seen it."""
    return [
        {
            "method": operation.method,
            "path": operation.path.format(game_id="{id}"),
            "searches": operation.searches,
            "must_be_stored": operation.must_be_stored,
        }
        for operation in OPERATIONS
    ]
