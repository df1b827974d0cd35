"""What one tab could not store outlives what another tab stores meanwhile."""

import json
from types import SimpleNamespace

from harp_solitaire.site.device.dispatch import Dispatcher
from support.samples import each_release_with, read


class Tab(Dispatcher):
    def ask(self, method, path, body=None):
        data = json.dumps(body).encode() if body else b""
        self.prepare(method, path, SimpleNamespace(to_bytes=lambda: data), bool, print)
        status, _, text = self.finish().partition(" ")
        assert status == "200", text
        return json.loads(text)

    def draw(self, game, request):
        body = {"moves": ["draw"], "revision": 0, "request_id": request}
        return self.ask("POST", f"/games/{game}/moves", body)

    def store_for(self, other):
        changes = json.loads(self.changes())
        self.mark_stored()
        profile = changes["profile"] | {"progress": changes.get("progress", "")}
        other.load(json.dumps(profile), [game["row"] for game in changes["games"]])


def test_unstored_settings_progress_and_requests_outlive_another_tabs_write():
    here, there = Tab(), Tab()
    game = here.ask("POST", "/games", {"game": "harp", "deal": "617"})["id"]
    here.store_for(there)
    here.draw(game, "unstored")
    here.ask("PUT", "/settings", {"table": "night"})
    here.ask("POST", "/progress", {"daily_puzzles": ["2026-01-01"]})
    there.ask("PUT", "/settings", {"back": "stars"})
    there.ask("POST", "/progress", {"daily_puzzles": ["2026-01-02"]})
    there.store_for(here)

    assert here.draw(game, "unstored")["revision"] == 1
    here.store_for(there)
    assert there.ask("GET", "/session")["settings"] == {"table": "night", "back": "stars"}
    assert there.ask("GET", "/export")["progress"]["daily_puzzles"] == ["2026-01-01", "2026-01-02"]
    assert there.ask("GET", f"/games/{game}")["moves"] == ["draw"]


@each_release_with("browser.json")
def test_every_game_that_a_release_stored_opens(release):
    stored, tab = read(release / "browser.json")["stored"], Tab()
    tab.load(json.dumps(stored["profile"]["profile"]), [game["row"] for game in stored["games"]])
    for game in stored["games"]:
        assert tab.ask("GET", f"/games/{game['id']}")["id"] == game["id"]
