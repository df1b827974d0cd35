"""Each game's cards home, its review, and whether it is part of the Vegas balance."""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"

_BATCH = 1000
_NEXT = sa.text('SELECT key, "position" FROM games WHERE key > :key ORDER BY key LIMIT :batch')


def upgrade() -> None:
    op.add_column("games", sa.Column("home", sa.Integer, nullable=False, server_default="0"))
    op.add_column(
        "games", sa.Column("vegas", sa.Boolean, nullable=False, server_default=sa.false())
    )
    op.add_column("games", sa.Column("review", sa.Text))
    db, last = op.get_bind(), -1
    while rows := db.execute(_NEXT, {"key": last, "batch": _BATCH}).all():
        homes = [{"key": key, "home": _cards_home(position)} for key, position in rows]
        db.execute(sa.text("UPDATE games SET home = :home WHERE key = :key"), homes)
        last = homes[-1]["key"]


def _cards_home(position: str) -> int:
    """The foundations follow the stock, the waste, the reserve and the columns."""
    *_, face_down, piles = ["", *position.split(";")]  # A damaged row must not stop the upgrade.
    return len(" ".join(piles.split("/")[3 + len(face_down.split()) :]).split())
