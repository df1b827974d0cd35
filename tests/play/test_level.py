"""A host's level: which games count, and that each is measured once."""

import json

from harp_solitaire import advice
from harp_solitaire.play import clock
from harp_solitaire.play.games import own_games
from harp_solitaire.play.puzzles import drills, progress
from harp_solitaire.play.results import level
from support.players import played_by, up_to


def lose(player, number, who="without wait", most=30):
    game = played_by(who, "harp", number, most=most)
    saved = player.deal(*map(str, game.moves), deal=str(number))
    player.act(saved, "resign")
    return saved, game


def settled(player):
    """The level, and how many games had to be measured for it."""
    count = 0
    while saved := player.run(level.next_to_measure, "harp"):
        assert player.run(level.summary, "harp")["pending"]
        player.run(level.keep, saved, level.measure(saved, None))
        count += 1
    return player.run(level.summary, "harp"), count


def drill(player, habit="wait"):
    player.run(progress.add, progress.checked({"drills": [f"{habit} {clock.now_ms()}"]}))


def test_it_is_the_librarys_and_a_game_is_measured_again_only_if_it_changes(player):
    (_, first), (saved, second) = lose(player, 1), lose(player, 2)
    found, measured = settled(player)
    assert (measured, found["pending"]) == (2, 0)
    assert found["level"] == advice.level([first, second]).level
    assert settled(player) == (found, 0)
    player.act(saved, {"type": "rewind", "to": 22})
    assert settled(player)[0]["games"] == 1
    player.act(saved, "resign")
    found, measured = settled(player)
    assert (measured, found["level"]) == (1, advice.level([first, up_to(second, 22)]).level)


def test_a_game_that_is_left_for_a_new_deal_counts(player):
    player.deal(*map(str, played_by("greedy", "harp", 1, most=30).moves), deal="1")
    assert settled(player)[0]["games"] == 0
    player.deal(deal="2")
    assert settled(player)[0]["games"] == 1


def test_a_short_game_and_a_much_helped_one_do_not_count(player):
    lose(player, 1, most=19)
    helped, _ = lose(player, 2)
    assert settled(player)[0]["games"] == 1
    player.run(own_games.change, helped, lambda saved: setattr(saved, "hints", 11))
    assert settled(player)[0]["level"] is None


def test_games_after_drills_are_compared_with_those_before_on_any_device(player, elsewhere):
    drill(player)  # No game came before this set.
    lose(player, 1)
    wait = settled(player)[0]["habits"][0]
    assert wait["drilled"] is None and wait["missed"]
    drill(player)
    before = {"before": wait["missed"], "since": None, "games_since": 0}
    assert settled(player)[0]["habits"][0]["drilled"] == before
    lose(player, 2, "habits")
    found, _ = settled(player)
    assert found["habits"][0]["drilled"] == before | {"since": 0, "games_since": 1}
    assert found["habits"][1]["drilled"] is None
    export = player.export()
    assert "performance" not in json.loads(export)["games"][0]
    elsewhere.take(export)
    assert settled(elsewhere) == (found, 2)


def test_a_set_of_drills_stays_until_it_is_finished(player):
    def first():
        return drills.next_set(player.run(progress.load), "kings", "harp")["drills"][0]

    before = first()
    drill(player, "wait")
    assert first() == before
    drill(player, "kings")
    assert first() != before
