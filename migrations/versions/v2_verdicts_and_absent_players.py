"""Verdicts are kept as they were given, and players who have gone leave their game's snapshot.
Servers that have removed the bot are noted, as are an erasure's progress and who knows of their closed DMs.
Servers have settings, and a game can be in a thread of its own.

No row is rewritten, however many there are: a save is upgraded when it is read.
"""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def _add_seasons() -> None:
    op.create_table(
        "seasons",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("running_in", sa.BigInteger, unique=True),
        sa.Column("channel_id", sa.BigInteger, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("starts_at", sa.Double, nullable=False),
        sa.Column("ends_at", sa.Double),
        sa.Column("only_tournaments", sa.Boolean, nullable=False),
        sa.Column("best", sa.Integer),
        sa.Column("crowned", sa.Boolean, nullable=False),
    )
    for column in "season_id", "season_place", "season_field":
        op.add_column("entries", sa.Column(column, sa.Integer))
    op.create_index("ix_entries_season_id", "entries", ["season_id"])
    op.add_column("games", sa.Column("standings_due", sa.Integer))
    op.create_index("ix_games_standings_due", "games", ["standings_due"])


def _add_bankrolls() -> None:
    op.create_table(
        "accounts",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("user_id", sa.BigInteger),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("balance", sa.BigInteger, nullable=False),
        sa.Column("start_due", sa.Double),
        sa.Column("next_top_up", sa.Double, nullable=False),
        sa.CheckConstraint("balance >= 0", name="never_negative"),
        sa.Index("ix_accounts_owner", "guild_id", "user_id", unique=True),
    )
    op.create_table(
        "orders",
        sa.Column("id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("moderator_id", sa.BigInteger),
        sa.Column("moderator", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
    )
    op.create_table(
        "ledger",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("account_id", sa.Integer, sa.ForeignKey("accounts.id"), nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("chips", sa.BigInteger, nullable=False),
        sa.Column("game_id", sa.Integer, nullable=False),
        sa.Column("tournament_id", sa.Integer, nullable=False),
        sa.Column("occasion", sa.Text),
        sa.Column("order_id", sa.BigInteger, sa.ForeignKey("orders.id"), index=True),
        sa.Index("ix_ledger_account", "account_id", "id"),
        sa.Index("ix_ledger_server", "guild_id", "id"),
    )
    op.create_table(
        "chips_in_play",
        sa.Column("game_id", sa.Integer, primary_key=True),
        sa.Column("tournament_id", sa.Integer, primary_key=True),
        sa.Column("account_id", sa.Integer, primary_key=True, index=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False),
        sa.Column("chips", sa.BigInteger, nullable=False),
    )
    op.create_table(
        "closed_accounts",
        sa.Column("mark", sa.Text, primary_key=True),
        sa.Column("until", sa.Double, nullable=False),
        sa.Column("next_top_up", sa.Double, nullable=False),
    )


def upgrade() -> None:
    _add_seasons()
    _add_bankrolls()
    op.create_table(
        "verdicts",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True),
        sa.Column("hand", sa.Integer, primary_key=True),
        sa.Column("model", sa.Text, nullable=False),
        sa.Column("by_step", sa.LargeBinary, nullable=False),
        sa.Column("decisions", sa.Integer, nullable=False),
        sa.Column("sound", sa.Integer, nullable=False),
        sa.Column("won", sa.Double, nullable=False),
        sa.Column("luck", sa.Double),
    )
    op.create_table(
        "absent_players",
        sa.Column("game_id", sa.Integer, sa.ForeignKey("games.id"), primary_key=True),
        sa.Column("player_id", sa.BigInteger, primary_key=True),
        sa.Column("saved", sa.Text, nullable=False),
    )
    op.create_table(
        "departed_servers",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("since", sa.Double, nullable=False),
    )
    op.create_table(
        "setups",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("saved", sa.Text, nullable=False),
    )
    op.create_table(
        "club_settings",
        sa.Column("guild_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("value", sa.Text, nullable=False),
    )
    _add_practice()
    _add_nights()
    op.add_column("games", sa.Column("parent_id", sa.BigInteger))
    op.add_column("games", sa.Column("archived", sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_games_parent_id", "games", ["parent_id"])
    op.add_column("entries", sa.Column("alias", sa.Integer))
    op.add_column("people", sa.Column("run_twice", sa.Boolean))
    for flag in "told_dms_closed", "table_as_text":
        op.add_column("people", sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    for name, default in ("language", ""), ("discord_locale", "en"):
        op.add_column("people", sa.Column(name, sa.Text, nullable=False, server_default=default))


def _add_nights() -> None:
    op.create_table(
        "nights",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("snapshot", sa.Text, nullable=False),
        sa.Column("published", sa.Boolean, nullable=False, index=True),
        sqlite_autoincrement=True,
    )
    op.create_table(
        "night_people",
        sa.Column("night_id", sa.Integer, sa.ForeignKey("nights.id"), primary_key=True),
        sa.Column("user_id", sa.BigInteger, primary_key=True, index=True),
    )
    op.add_column("games", sa.Column("night_id", sa.Integer))
    op.create_index("ix_games_night_id", "games", ["night_id"])


def _add_practice() -> None:
    op.create_table(
        "learners",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("guild_id", sa.BigInteger, nullable=False, index=True),
        *(sa.Column(name, sa.Integer, nullable=False) for name in ("lessons", "daily", "streak")),
    )
    op.create_table(
        "ratings",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("puzzles", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("points", sa.Integer, nullable=False),
        sa.Column("rated_at", sa.Double, nullable=False),
    )
    op.create_table(
        "exercises",
        sa.Column("user_id", sa.BigInteger, primary_key=True, autoincrement=False),
        sa.Column("source", sa.Text, primary_key=True),
        sa.Column("ticket", sa.Integer, nullable=False),
        sa.Column("saved", sa.Text, nullable=False),
    )
    op.add_column("slips", sa.Column("returns", sa.Integer, nullable=False, server_default="0"))
    op.add_column("slips", sa.Column("due_at", sa.Double, server_default="0"))
