"""Losses with their times, second tries, copies that name their game, and the days served."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("games", sa.Column("copy_of", sa.Text))
    op.add_column("games", sa.Column("lost_at", sa.BigInteger))
    op.add_column(
        "games", sa.Column("second_try", sa.Boolean, nullable=False, server_default=sa.false())
    )
    # Schema 0001 counts a game as lost, at its last move, if it has ended or is not the current.
    op.execute(
        """
        UPDATE games SET lost_at = played_at
        WHERE origin = 'deal' AND played_at IS NOT NULL AND won_at IS NULL AND (
            status = 'lost' OR NOT EXISTS (
                SELECT 1 FROM players
                WHERE players.id = games.player AND players.current_game = games.id
            )
        )
        """
    )
    op.create_table(
        "days_served", sa.Column("day", sa.Integer, primary_key=True, autoincrement=False)
    )
    op.execute("INSERT INTO days_served SELECT DISTINCT seen_at / 86400000 FROM players")
