"""Random lives of a player with two devices, held against a plain model.

HARP_TEST_EXAMPLES=2000 searches for longer.
"""

import datetime
import io
import os
from collections import Counter
from contextlib import nullcontext
from functools import lru_cache, reduce
from itertools import count

import pytest
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from harp_solitaire import Game, IllegalMoveError, Move, advice
from harp_solitaire.play import assistance, clock
from harp_solitaire.play.errors import StaleError
from harp_solitaire.play.games import actions, copies, own_games, saved
from harp_solitaire.play.games.saved import SavedGame
from harp_solitaire.play.results import daily
from harp_solitaire.play.results.statistics import statistics
from harp_solitaire.play.transfer import imports, profiles
from support.model import ModelGame, ModelPlayer, Win, after, now

EXAMPLES = int(os.environ.get("HARP_TEST_EXAMPLES", "0"))

DAY = datetime.date(2026, 12, 3)
DAILY = advice.daily_deal(DAY).number
# The greedy player wins the first two in about 100 moves, and is soon stuck in the third.
ORDERS = [
    {"game": "klondike", "deal": 80},
    {"game": "klondike", "deal": 379},
    {"game": "klondike", "deal": 2, "rules": {"columns": 4, "draw": 10, "passes": 1}},
    {"game": "harp", "pick": "daily", "date": DAY},
    {"game": "harp", "deal": DAILY},
]

DEVICE = st.integers(0, 1)
WHICH = st.sampled_from([None, None, None, 0, 1, 2, 3, 4])
"""The current game, or another by its place."""
NUMBER = st.integers(0, 120)
STEP = st.one_of(
    st.tuples(st.just("greedy"), st.sampled_from([0, 0, 5, 20, 60])),
    st.tuples(st.sampled_from(["play", "autoplay", "rewind", "rewind"]), NUMBER),
    st.tuples(st.sampled_from(["undo", "redo", "resign", "end_practice", "illegal"]), st.just(0)),
)
END = st.sampled_from([("resign", 0), ("greedy", 0), ("greedy", 5), ("rewind", 1)])

compared = Counter()


@lru_cache(10_000)
def greedy(position):
    """Moves that send cards up, turn cards over, empty the waste or draw: in that order."""

    def rank(move):
        if not move.card or move.source[0] == "f":
            return 4 if move.card else 3
        if move.target[0] == "f" or move.source == "w":
            return 0 if move.target[0] == "f" else 2
        return 1 if after(position, move).face_down != position.face_down else 4

    line = []
    while len(line) < 120 and (moves := [m for m in position.legal_moves() if rank(m) < 4]):
        line.append(min(moves, key=rank))
        position = after(position, line[-1])
    return tuple(line)


def choose(game, kind, number):
    """The model's action for a step, in this game."""
    legal = game.position.legal_moves()
    if kind == "greedy" and (line := greedy(game.position)):
        return "play", line[: max(len(line) - number, 1)]
    if kind in ("play", "autoplay") and legal:
        return kind, (legal[number % len(legal)],)
    if kind == "rewind":
        return kind, number % (len(game.moves) + 2)
    if kind in ("undo", "redo", "resign", "end_practice"):
        return (kind,)
    return "play", (Move.parse("AS:r-f"),)


def request(kind, value=None):
    if kind in ("play", "autoplay"):
        return {"type": "play", "moves": [*map(str, value)]}
    return {"type": kind, "to": value}


def as_model(game):
    """A saved game in the model's terms."""
    same = "deal copy_of origin counted date second_try revision elapsed_ms hints undos peeks"
    return ModelGame(
        game.history.start,
        turns=tuple(game.history.turns),
        undone=tuple(game.history.undone),
        resigned=game.status == "lost",
        win=game.won_at and Win(game.won_at, game.win_moves, game.win_ms, game.win_clean),
        **{name: getattr(game, name) for name in [*same.split(), "played_at", "lost_at"]},
    )


def facts(game):
    """All but the times, which the model reads a moment later than the product does."""
    times = {"played_at": bool(game.played_at), "lost_at": bool(game.lost_at)}
    return vars(game) | times | {"win": game.win and game.win[1:], "resigned": game.status}


class Device:
    def __init__(self, player):
        self.player, self.model = player, ModelPlayer()
        self.exports, self.requests, self.lines_held = [], [], set()
        self.rows, self.first_results, self.wins = {}, {}, {}

    def game(self, which):
        ids = [*self.model.games]
        return self.model.current if which is None else ids[which % len(ids)]

    def stored(self):
        return self.player.run(lambda storage: {row["id"]: row for row in storage.rows()})

    def check(self):
        rows = self.stored()
        assert rows.keys() == self.model.games.keys()
        for game_id, row in rows.items():
            game, expected = SavedGame.from_row(row), self.model.games[game_id]
            assert facts(as_model(game)) == facts(expected)
            if row != self.rows.get(game_id):
                assert (game.position, game.status) == (expected.position, expected.status)
                assert not expected.win or reduce(after, self._win(game_id), expected.start).won
                compared.update(games=1, wins=bool(expected.win), losses=bool(expected.lost_at))
        self.rows = rows
        self.lines_held |= lines(rows)
        self._check_lists()
        self._check_the_past()

    def _win(self, game_id):
        return map(Move.parse, self.player.read(game_id)["win"])

    def _check_lists(self):
        played = {key: game for key, game in self.model.games.items() if game.played_at}
        assert {game["id"] for game in self.player.history()} == played.keys()
        dailies = ["won" if game.win else "tried" for game in played.values() if game.date]
        with self.player.transaction() as storage:
            assert storage.current == self.model.current
            days = daily.calendar(storage, "2026-12")["days"]
            assert days.get(str(DAY)) == max(dailies, default=None)
            for name in ("klondike", "harp"):
                expected, found = self.model.statistics(name), statistics(storage, name)
                assert {key: found[key] for key in expected} == expected

    def _check_the_past(self):
        """This owes nothing to the model, so it holds an import to account too."""
        counted = [row for row in self.rows.values() if row["counted"]]
        first = {
            row["copy_of"] or row["id"]: (row["lost_at"] or row["won_at"], not row["lost_at"])
            for row in counted
        }
        assert len(first) == len(counted), "a game counts twice"
        assert self.first_results.items() <= first.items(), "a first result changed"
        self.first_results = {game: result for game, result in first.items() if result[0]}
        won = [row for row in self.rows.values() if row["won_at"]]
        wins = {row["won_at"]: (row["win_ms"], row["win_moves"], row["win_clean"]) for row in won}
        assert len(wins) == len(won), "a win is listed twice"
        assert self.wins.items() <= wins.items(), "a win changed"
        self.wins = wins


def lines(rows):
    """For each game with a move, the game that it is a copy of, and its moves."""
    return {
        f"{row['copy_of'] or row['id']} {row['turns'].replace(',', ' ')}".strip() + " "
        for row in rows.values()
        if row["played_at"]
    }


def games_won(rows, counted):
    won = (row for row in rows.values() if row["won_at"] and row["counted"] >= counted)
    return {row["copy_of"] or row["id"] for row in won}


class TwoDevices(RuleBasedStateMachine):
    def __init__(self, new_player):
        super().__init__()
        self.devices = Device(new_player()), Device(new_player())
        self.patch = pytest.MonkeyPatch()
        self.patch.setattr(clock, "now_ms", now)
        # Ids break ties, so they must repeat with the example.
        ids = count(1)
        self.patch.setattr(saved.secrets, "token_hex", lambda _: f"{next(ids):016x}")

    def teardown(self):
        self.patch.undo()

    @initialize(order=st.sampled_from(ORDERS[:2]), moved=st.booleans())
    def begin_with_one_game_on_both(self, order, moved):
        self.deal(0, order, "new")
        if moved:
            self.act(0, None, [("play", 0)], 0)
        self.carry(0, 0)

    @rule(
        at=DEVICE, order=st.sampled_from(ORDERS), how=st.sampled_from(["new", "resume", "practice"])
    )
    def deal(self, at, order, how):
        device = self.devices[at]
        model = device.model
        game_id = device.player.deal(**order, resume=how == "resume", practice=how == "practice")
        dealt = Game.deal(order["game"], order.get("deal", DAILY), order.get("rules"))
        under_way = {
            key: game
            for key, game in model.games.items()
            if game.start == dealt.start and game.origin != "record" and game.status == "playing"
        }
        assert (game_id in under_way) == bool(how == "resume" and under_way)
        if game_id not in under_way:
            game = ModelGame(dealt.start, str(dealt.number), counted="rules" not in order)
            game.origin = "practice" if how == "practice" else "deal"
            game.date = str(DAY) if dealt.number == DAILY else None
            game.second_try = model.has_seen(game, game_id)
            if how == "new":
                model.give_up_others(game_id)
            model.games[game_id] = game
        model.open(game_id)
        device.check()

    @rule(at=DEVICE, moves=NUMBER)
    def open_a_record(self, at, moves):
        device, record = self.devices[at], Game.deal("klondike", 80)
        game = ModelGame(record.start, "80", origin="record", counted=False)
        for move in greedy(record.start)[:moves]:
            record.play(move), game.apply("play", (move,))
        game_id = device.player.run(own_games.add, SavedGame.recorded(record)).id
        device.model.open(game_id)
        device.model.games[game_id] = game
        device.check()

    @rule(at=DEVICE, which=NUMBER)
    def open_an_old_game(self, at, which):
        device = self.devices[at]
        device.player.run(own_games.open_game, device.game(which))
        device.model.open(device.game(which))
        device.check()

    @rule(at=DEVICE, which=WHICH, steps=st.lists(STEP, min_size=1, max_size=4), ms=NUMBER)
    def act(self, at, which, steps, ms):
        device = self.devices[at]
        game_id, asked = device.game(which), []
        trial = ModelGame(**vars(device.model.games[game_id]))
        write = actions.Write(trial.revision, f"request {len(device.requests)}", elapsed_ms=ms)

        def send():
            if len(asked) == 1 and asked[0][0] == "autoplay":
                moves = request(*asked[0])["moves"]
                return device.player.run(actions.play_moves, game_id, moves, write, autoplay=True)
            return device.player.run(actions.act, game_id, [request(*a) for a in asked], write)

        try:
            for kind, number in steps:
                asked.append(
                    choose(trial, "play" if kind == "autoplay" and steps[1:] else kind, number)
                )
                trial.apply(*asked[-1])
        except IllegalMoveError:
            self.changes_nothing(device, send, IllegalMoveError)
            return
        send()
        device.requests.append(send)
        new_ids = device.stored().keys() - device.model.games.keys()
        compared["wins left behind"] += len(new_ids)
        device.model.write(game_id, asked, ms, new_ids.pop)
        device.check()

    @rule(at=DEVICE, which=WHICH, short=st.sampled_from([0, 5]), ms=NUMBER)
    def win(self, at, which, short, ms):
        """Or stop just short, where Finish is on offer."""
        self.act(at, which, [("greedy", short)], ms)

    @rule(at=DEVICE, which=WHICH, to=NUMBER, move=NUMBER)
    def take_another_way(self, at, which, to, move):
        self.act(at, which, [("rewind", to)], 0)
        self.act(at, which, [("play", move)], 0)

    @rule(at=DEVICE, which=WHICH, to=NUMBER)
    def play_on_in_a_copy(self, at, which, to):
        device = self.devices[at]
        if moves := device.model.games[game_id := device.game(which)].moves:
            line = [*map(str, moves[: to % len(moves)])]
            copy = device.player.run(copies.play_on, game_id, line)
            device.model.play_on(game_id, len(line), copy.id)
            device.check()

    @rule(at=DEVICE, which=WHICH, number=NUMBER)
    def repeat_a_request_and_send_stale_ones(self, at, which, number):
        device = self.devices[at]
        if device.requests:
            self.changes_nothing(device, device.requests[number % len(device.requests)])
        game_id = device.game(which)
        revision = device.model.games[game_id].revision
        for write in ({"revision": revision - 1}, {"revision": revision + 1}, {"after": "lost"}):
            self.changes_nothing(
                device, lambda w=write: device.player.act(game_id, "resign", **w), StaleError
            )

    @rule(at=DEVICE, which=WHICH, peeked=st.booleans())
    def take_help(self, at, which, peeked):
        device = self.devices[at]
        game = device.model.games[game_id := device.game(which)]
        device.player.run(assistance.give, game_id, game.revision, assistance.Help({}, peeked))
        if game.status != "won":
            game.peeks += peeked
            game.hints += not peeked
        device.check()

    @rule(at=DEVICE, age=st.sampled_from([0, 0, 0, 1, 2]))
    def carry(self, at, age):
        """Import a new export on the other device, or an old one again."""
        source, target = self.devices[at], self.devices[1 - at]
        source.exports.append((source.player.export(), source.rows))
        export, theirs = source.exports[max(len(source.exports) - 1 - age, 0)]
        profile = imports.read(io.BytesIO(export.encode()), 1000)

        def take():
            return target.player.run(profiles.import_profile, profile)["added"]

        added, ours, merged = take(), target.rows, target.stored()
        # Moves that were taken back here need not return, nor another way to finish the same win.
        news = {key: row for key, row in theirs.items() if row["won_at"] not in target.wins}
        for line in lines(ours) | (lines(news) - target.lines_held):
            assert any(kept.startswith(line) for kept in lines(merged)), "moves were lost"
        for counted in (False, True):
            won = games_won(ours, counted) | games_won(theirs, counted)
            assert won <= games_won(merged, counted), "a win was lost"
        listed = [sum(bool(row["played_at"]) for row in r.values()) for r in (ours, merged, theirs)]
        assert listed[1] - listed[0] <= added <= listed[2]
        assert ours or merged == theirs
        self.changes_nothing(target, take)
        assert take() == 0
        # How copies merge is not modelled: the model goes on from what has just been checked.
        target.model.games = {key: as_model(SavedGame.from_row(merged[key])) for key in merged}
        target.model.current = target.player.run(lambda storage: storage.current)
        target.check()
        compared.update(imports=1, branches=len(merged.keys() - ours.keys() - theirs.keys()))

    @rule(at=DEVICE, which=WHICH)
    def resign(self, at, which):
        self.act(at, which, [("resign", 0)], 0)

    @rule(at=DEVICE, moves=st.tuples(NUMBER, NUMBER), ends=st.tuples(END, END))
    def part_ways(self, at, moves, ends):
        """The first game is on both devices. Each plays it its own way, and then they meet."""
        for device in (0, 1):
            self.act(device, 0, [("play", moves[device])], 0)
            self.act(device, 0, [ends[device]], 0)
        self.carry(at, 0)

    @rule(at=DEVICE)
    def carry_both_ways(self, at):
        self.carry(at, 0), self.carry(1 - at, 0)

    def changes_nothing(self, device, send, error=None):
        before = device.stored(), device.player.run(lambda storage: storage.current)
        with pytest.raises(error) if error else nullcontext():
            send()
        assert (device.stored(), device.player.run(lambda storage: storage.current)) == before
        compared["refusals" if error else "repeats"] += 1


def live(new_player, examples):
    compared.clear()
    # Shrinking a failure would take many minutes.
    run_state_machine_as_test(
        lambda: TwoDevices(new_player),
        settings=settings(
            max_examples=examples,
            stateful_step_count=60 if EXAMPLES else 30,
            phases=[Phase.generate],
        ),
    )
    print(dict(compared))


def test_a_few_lives_agree_with_the_model(new_player):
    live(new_player, 5)
    assert compared["wins"] and compared["imports"]


@pytest.mark.slow
def test_many_lives_agree_with_the_model(new_player):
    live(new_player, EXAMPLES or 60)
    assert len(+compared) == 8, "some kind of event never happened"
