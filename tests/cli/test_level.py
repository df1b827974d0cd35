import json

import pytest

from harp_solitaire import Game, advice, record_json, record_text
from harp_solitaire.play.storage.memory import MemoryStorage
from support.command import harp
from support.player import Player
from support.players import played_by

GAMES = [played_by("without wait", "harp", number, most=35) for number in (1, 2)]
LINES = "".join(json.dumps(record_json(game)) + "\n" for game in GAMES)


def export():
    player = Player(MemoryStorage().transaction)
    for game in (*GAMES, played_by("greedy", "klondike", 1, most=30)):
        saved = player.deal(*map(str, game.moves), game=game.rules.game, deal=str(game.number))
        player.act(saved, "resign")
    player.deal(*map(str, played_by("greedy", "harp", 3, most=30).moves), deal="3")  # Under way.
    return player.export()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_every_kind_of_file_gives_the_librarys_level(tmp_path, encoding):
    def level_from(*texts):
        files = [tmp_path / f"{n}.txt" for n in range(len(texts))]
        for file, text in zip(files, texts, strict=True):
            file.write_text(text, encoding, newline="\r\n")
        return harp("level", *files, "--json").json

    expected = [advice.level(GAMES).to_json()]
    assert level_from(LINES) == level_from(f"\n{LINES}\n") == level_from(export()) == expected
    assert (
        level_from(record_text(GAMES[0]), json.dumps(record_json(GAMES[1]), indent=1)) == expected
    )


@pytest.mark.parametrize("text", [LINES.replace("\n", "\r"), f"# Mine\n```json\n{LINES}```\n"])
def test_old_line_ends_comments_and_a_code_fence_change_nothing(text):
    assert harp("level", "-", "--json", stdin=text) == harp("level", "-", "--json", stdin=LINES)


def test_people_are_told_the_range_and_the_habit_by_its_name():
    said = harp("level", "-", stdin=LINES).out
    assert "is likely to win" in said and "going by 2 games, with 0 won" in said
    assert "wins about" not in said and "Work on: Let cards go by." in said


@pytest.mark.slow
def test_one_figure_and_the_coach_that_it_matches_come_with_the_fifth_game():
    games = [advice.play_out(Game.deal("harp", number), ahead=6) for number in range(1, 6)]
    lines = [json.dumps(record_json(game)) + "\n" for game in games]
    four, five = (harp("level", "-", stdin="".join(lines[:count])).out for count in (4, 5))
    for words in ("wins about", "That matches the coach"):
        assert words in five and words not in four


def test_another_game_can_be_chosen_and_what_is_left_out_is_said():
    said = harp("level", "-", "--game", "klondike", stdin=export()).out
    assert "going by 1 game," in said and "Only the last 20 games of Solitaire" in said
    assert "There is no game to go by" in harp("level", "-", stdin="Game: harp\nDeal: 1").out


def test_a_bad_line_is_named_with_its_file(tmp_path):
    good, bad = tmp_path / "good.jsonl", tmp_path / "bad.jsonl"
    good.write_text(LINES)
    bad.write_text(LINES + '{"game": "harp", "deal": "1", "moves": ["redeal"]}\n')
    refused = harp("level", good, bad)
    assert refused.status == 1 and "bad.jsonl: The record on line 3 " in refused.err
    cut = harp("level", "-", stdin=LINES[:-30])
    assert cut.status == 2 and "on line 2 " in cut.err
