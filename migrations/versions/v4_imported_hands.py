"""People can bring hands that they played elsewhere."""

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def upgrade() -> None:
    op.create_table(
        "imported_hands",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("number", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("added_at", sa.Double, nullable=False, index=True),
        sa.Column("saved", sa.Text, nullable=False),
        sa.Column("verdicts", sa.LargeBinary),
    )
    op.create_table(
        "uploads",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
    )
