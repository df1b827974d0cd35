"""What an import does to the player's settings."""

import json
import subprocess
from pathlib import Path
from typing import get_args

import pytest

from harp_solitaire import FormatError, page
from harp_solitaire.play import settings
from harp_solitaire.play.results.statistics import balance
from harp_solitaire.play.storage.memory import MemoryStorage
from harp_solitaire.play.transfer import carried_settings, profiles
from support.player import Player


def change(player, **changes):
    return player.run(settings.change, changes)


def carrying(player, given):
    return json.dumps(json.loads(player.export()) | {"settings": given})


def test_settings_that_were_at_their_defaults_go_back_to_them(player):
    defaults = player.export()
    change(player, table="night", sound=True, clock=False, **{"rules:Four": "harp passes=4"})
    player.take(defaults)
    assert change(player) == {"rules:Four": "harp passes=4"}


def test_the_later_reset_of_the_vegas_total_stands_and_the_tutorial_stays_done(player):
    change(player, vegas_since=5, tutorial_done=False)
    earlier = player.export()
    now = change(player, vegas_since=9, tutorial_done=True)
    for export in (earlier, carrying(player, {})):
        player.take(export)
        assert change(player) == now
    player.take(carrying(player, {"vegas_since": 12}))
    assert change(player)["vegas_since"] == 12


@pytest.mark.parametrize("way", ["import", "join"])
def test_a_reset_made_elsewhere_covers_only_the_games_that_were_there(player, way):
    elsewhere = Player(MemoryStorage().transaction)
    for device in (player, elsewhere):
        change(device, scoring="vegas")
    player.deal("AC:2-f", deal=617)
    reset_away = elsewhere.deal("draw", deal=2)
    change(elsewhere, vegas_since=elsewhere.read(reset_away)["staked_at"] + 1)
    elsewhere.deal("draw", game="klondike")
    if way == "import":
        player.take(elsewhere.export())
    else:
        with player.transaction() as target:
            elsewhere.run(profiles.absorb, target)
    assert player.run(balance, change(player).get("vegas_since", 0), None)["balance"] == -99 - 52


def test_help_is_not_turned_on_over_a_game_that_has_taken_none(player, elsewhere):
    change(elsewhere, outlook=True, tutor=True, sound=True)
    elsewhere.deal("draw", deal=2), player.deal("draw")
    assert player.imported(elsewhere.export())["left_off"] == ["outlook", "tutor"]
    assert change(player) == {"sound": True}


def test_help_stays_on_for_a_game_that_comes_with_the_file(player, elsewhere):
    change(elsewhere, outlook=True), elsewhere.deal("draw", deal=2), player.deal()
    assert "left_off" not in player.imported(elsewhere.export())
    assert change(player) == {"outlook": True}


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ({"pick": "x"}, "settings.pick: 'x' is not one of gentle, easy"),
        ({"table": "pink"}, "settings.table: 'pink' is not one of felt"),
        ({"sound": "loud"}, "settings.sound: 'loud' is not true or false"),
        ({"vegas_since": -1}, "settings.vegas_since: .* not a whole number"),
        ({"rules:Mine": "harp pases=4"}, "settings.rules:Mine: .*pases"),
        ({"rules:Mine": 4}, "settings.rules:Mine: "),
    ],
)
def test_a_setting_that_cannot_be_used_is_refused_by_name(player, elsewhere, given, cause):
    elsewhere.deal("draw")
    before = player.export()
    with pytest.raises(FormatError, match=cause):
        player.take(carrying(elsewhere, given))
    assert player.export() == before


def test_an_export_can_be_imported_whatever_a_client_has_stored(player, elsewhere):
    change(player, pick="x", own="anything", **{"rules:Junk": "chess"})
    elsewhere.take(player.export())
    assert change(elsewhere) == {"own": "anything"}


def test_the_page_and_an_import_know_the_same_settings():
    module = (Path(page.__file__).parent / "static/js/setting-values.js").as_uri()
    script = f"console.log(JSON.stringify({{...(await import({json.dumps(module)}))}}))"
    command = ["node", "--input-type=module", "--eval", script]
    pages = json.loads(subprocess.run(command, capture_output=True, check=True).stdout)
    choices = {name: [*get_args(values)] for name, values in carried_settings.CHOICES.items()}
    assert pages["CHOICES"] == choices
    known = {*choices, *carried_settings.SWITCHES, "tutorial_done", "vegas_since"}
    assert pages["DEFAULTS"].keys() == known - {"large_faces"}
