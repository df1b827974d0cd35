"""The tables as they are now. Every change here needs a migration. Times are Unix milliseconds."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
)

metadata = MetaData()

# SQLite numbers rows by itself only under the name INTEGER, which there has 64 bits.
_Key = BigInteger().with_variant(Integer, "sqlite")

# A player, with their settings, progress, current game and last visit.
players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("current_game", Text),
    Column("settings", Text, nullable=False),
    Column("seen_at", BigInteger, nullable=False, index=True),
    Column("progress", Text),
)

# The digest of a cookie, or of a private link.
tokens = Table(
    "tokens",
    metadata,
    Column("digest", Text, primary_key=True),
    Column("player", Text, ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),  # "device" (a cookie) or "link"
    Column("created_at", BigInteger, nullable=False),
    Index("ix_tokens_player", "player"),
)

# `checkpoints` has a game's start, and its position after every 50th move. So an undo never has to
# replay more than 50 moves.
games = Table(
    "games",
    metadata,
    Column("key", _Key, primary_key=True),
    # An id means something only beside its player, so no query can forget whose game it is.
    Column("player", Text, ForeignKey(players.c.id, ondelete="CASCADE"), nullable=False),
    Column("id", Text, nullable=False),
    Column("game", Text, nullable=False),
    Column("deal", Text),
    Column("pick", Text),
    Column("date", Text),
    Column("origin", Text, nullable=False),
    Column("counted", Boolean, nullable=False),
    Column("revision", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("move_count", Integer, nullable=False),
    Column("points", Integer, nullable=False),
    Column("elapsed_ms", BigInteger, nullable=False),
    Column("hints", Integer, nullable=False),
    Column("undos", Integer, nullable=False),
    Column("peeks", Integer, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("played_at", BigInteger),
    Column("won_at", BigInteger),
    Column("win_ms", BigInteger),
    Column("win_moves", Integer),
    Column("win_clean", Boolean),
    Column("finish", Text),
    Column("rules", Text, nullable=False),
    Column("position", Text, nullable=False),
    Column("line", Text, nullable=False),
    Column("checkpoints", Text, nullable=False),
    Column("undone", Text, nullable=False),
    Column("turns", Text, nullable=False),
    Column("copy_of", Text),
    Column("lost_at", BigInteger),
    Column("second_try", Boolean, nullable=False, server_default=false()),
    Column("home", Integer, nullable=False, server_default="0"),
    Column("vegas", Boolean, nullable=False, server_default=false()),
    Column("review", Text),
    Column("corrections", Text),
    Column("performance", Text),
    UniqueConstraint("player", "id", name="uq_games_player_id"),
)

# The digest of each request id that a game has applied, kept until the game has lain for 30 days.
requests = Table(
    "requests",
    metadata,
    Column("game", _Key, ForeignKey(games.c.key, ondelete="CASCADE"), primary_key=True),
    Column("digest", BigInteger, primary_key=True),
    sqlite_with_rowid=False,
)

# The days, counted from 1970, on which a hosted server ran. Only these count as time away.
days_served = Table(
    "days_served", metadata, Column("day", Integer, primary_key=True, autoincrement=False)
)
