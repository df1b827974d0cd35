from sqlalchemy import func, insert, select, update

from harp_solitaire.play.clock import now_ms
from harp_solitaire.play.games import actions, dealing
from harp_solitaire.store import players, tables
from harp_solitaire.store.storage import SqlStorage, forget_requests, with_old_requests


def play(db, player):
    storage = SqlStorage(db, player, 10)
    saved = dealing.start(storage, dealing.Order(), dealing.Choice(1))
    actions.play_moves(storage, saved.id, ["draw"], actions.Write(0, "a"))


def count(db, table):
    return db.scalar(select(func.count()).select_from(table))


def test_idle_players_expire_with_all_they_own_but_the_local_profile_never_does(database):
    with database.writing() as db:
        idle, active = players.create(db), players.create(db)
        everyone = [idle, active, players.create(db, players.LOCAL)]
        tokens = [players.new_token(db, player) for player in everyone]
        for player in everyone:
            play(db, player)
        db.execute(update(tables.players).values(seen_at=now_ms() - 31 * players.DAY_MS))
        assert players.is_due_a_visit(players.holding(db, tokens[1]))
        players.note_visit(db, active)
        today = now_ms() // players.DAY_MS
        db.execute(insert(tables.days_served), [{"day": today - ago} for ago in range(40)])
        assert players.expire(db, idle_days=32) == 0
        assert players.expire(db, idle_days=30) == 1
        assert [players.holding(db, token).id for token in tokens] == ["", active.id, "local"]
        owned = tables.players, tables.tokens, tables.games, tables.requests
        assert [count(db, table) for table in owned] == [2] * 4


def test_a_clock_that_jumps_ahead_deletes_nobody_and_idleness_goes_on_counting(
    database, monkeypatch
):
    start = now_ms()

    def sweep(day):
        monkeypatch.setattr(players, "now_ms", lambda: start + day * players.DAY_MS)
        players.note_day_served(db)
        return players.expire(db, idle_days=30)

    with database.writing() as db:
        players.create(db)
        assert not any(map(sweep, [*range(20), 400, 400, 401, 402, *range(20, 31)]))
        assert sweep(31) == 1
        assert players.is_due_a_visit(players.Player("seen in the future", None, start * 2))


def test_tokens_are_kept_only_as_digests_and_each_kind_has_its_own_use(database):
    with database.writing() as db:
        player = players.create(db)
        cookie, link = players.new_token(db, player), players.new_token(db, player, "link")
        stored = str(db.execute(select(tables.tokens)).all())
        assert cookie not in stored
        assert link not in stored
        assert players.holding(db, link) is players.holding(db, cookie, "link") is players.NOBODY


def test_a_link_expires_but_a_cookie_does_not(database):
    with database.writing() as db:
        player = players.create(db)
        cookie, link = players.new_token(db, player), players.new_token(db, player, "link")
        assert players.holding(db, link, "link").id == player.id
        db.execute(update(tables.tokens).values(created_at=now_ms() - players.DAY_MS))
        assert (players.holding(db, link, "link").id, players.holding(db, cookie).id) == (
            "",
            player.id,
        )


def test_only_games_that_have_lain_a_month_forget_their_requests(database):
    with database.writing() as db:
        player = players.create(db)
        play(db, player)
        db.execute(update(tables.games).values(played_at=now_ms() - 31 * players.DAY_MS))
        play(db, player)
        forget_requests(db, with_old_requests(db))
        assert db.scalars(select(tables.requests.c.game)).all() == [2]
