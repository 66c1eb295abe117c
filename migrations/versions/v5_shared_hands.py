"""People can share a decision with a channel, which votes on it."""

import sqlalchemy as sa
from alembic import op

revision = "5"
down_revision = "4"


def upgrade() -> None:
    op.create_table(
        "shared_hands",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("user_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("era", sa.BigInteger, nullable=False),
        sa.Column("shared_at", sa.Double, nullable=False, index=True),
        sa.Column("for_prizes", sa.Boolean, nullable=False),
        sa.Column("saved", sa.Text, nullable=False),
        sa.Column("verdicts", sa.LargeBinary, nullable=False),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "votes",
        sa.Column(
            "share_id", sa.Integer, sa.ForeignKey("shared_hands.id"), primary_key=True, autoincrement=False
        ),
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False, index=True),
        sa.Column("choice", sa.Integer, nullable=False),
    )
