"""Games, hands, entries, slips and people."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "games",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("channel_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("open_channel_id", sa.BigInteger, unique=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("begun", sa.Boolean, nullable=False),
        sa.Column("page", sa.Integer, nullable=False),
        sa.Column("message_id", sa.BigInteger),
        sa.Column("published", sa.Boolean, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "hands",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("stacks", sa.Text, nullable=False),
        sa.Column("graded", sa.Boolean, nullable=False, index=True),
        sa.Column("record", sa.LargeBinary, nullable=False),
    )
    counts = ("hands", "entered", "raised", "showdowns", "showdowns_won", "decisions", "sound")
    op.create_table(
        "entries",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("board", sa.Text),
        sa.Column("ended_at", sa.Double),
        sa.Column("place", sa.Integer),
        sa.Column("net_big_blinds", sa.Double),
        sa.Column("struck", sa.Boolean, nullable=False),
        *(sa.Column(name, sa.Integer, nullable=False) for name in counts),
        sa.Index("ix_entries_leaderboard", "guild_id", "board", "ended_at"),
    )
    op.create_table(
        "slips",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("step", sa.Integer, primary_key=True),
        sa.Column("fault", sa.Text, nullable=False),
        sa.Column("cost", sa.Double, nullable=False),
        sa.Index("ix_slips_user", "user_id", "fault", "game_id"),
    )
    switches = ("dms", "pings", "four_colours", "auto_hints", "auto_verdicts")
    op.create_table(
        "people",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        *(sa.Column(name, sa.Boolean, nullable=False) for name in switches),
        sa.Column("dm_channel_id", sa.BigInteger),
        sa.Column("dms_closed_until", sa.Double, nullable=False),
    )
