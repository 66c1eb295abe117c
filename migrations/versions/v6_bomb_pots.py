"""A person's record counts their bomb pots, in which nobody chooses whether to enter."""

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"


def upgrade() -> None:
    op.add_column("entries", sa.Column("bomb_pots", sa.Integer, nullable=False, server_default="0"))
