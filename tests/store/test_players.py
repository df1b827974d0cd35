import pytest
from sqlalchemy import func, select, update

from harp_solitaire import Game
from harp_solitaire.play.errors import LimitError
from harp_solitaire.play.saved import SavedGame
from harp_solitaire.store import games, players, tables
from harp_solitaire.store.database import now_ms


def play(db, player, most_games=10):
    saved = games.add(db, player, SavedGame.dealt(Game.deal("harp", 1)), most_games)
    games.act(
        db,
        player,
        saved.id,
        lambda game: game.play(["draw"]),
        revision=0,
        most_games=9,
        request_id="a",
    )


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
        assert players.expire(db, idle_days=32) == 0
        assert players.expire(db, idle_days=30) == 1
        assert [players.holding(db, token).id for token in tokens] == ["", active.id, "local"]
        assert [count(db, table) for table in tables.metadata.sorted_tables] == [2] * 4


def test_tokens_are_kept_only_as_digests_and_each_kind_has_its_own_use(database):
    with database.writing() as db:
        player = players.create(db)
        cookie, link = players.new_token(db, player), players.new_token(db, player, "link")
        stored = str(db.execute(select(tables.tokens)).all())
        assert cookie not in stored
        assert link not in stored
        assert players.holding(db, link) is players.holding(db, cookie, "link") is players.NOBODY


def test_at_the_limit_only_unplayed_deals_give_way(database):
    with database.writing() as db:
        player = players.create(db)
        play(db, player)
        games.add(db, player, SavedGame.dealt(Game.deal("harp", 2)), 2)
        play(db, player, most_games=2)
    with pytest.raises(LimitError, match="2 games"), database.writing() as db:
        play(db, player, most_games=2)
    with database.reading() as db:
        assert db.scalars(select(tables.games.c.move_count)).all() == [1, 1]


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
        games.forget_requests(db, games.with_old_requests(db))
        assert db.scalars(select(tables.requests.c.game)).all() == [2]
