"""Each player's progress with puzzles, and their days on the calendar."""

import sqlalchemy as sa
from alembic import op

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    op.add_column("players", sa.Column("progress", sa.Text))
