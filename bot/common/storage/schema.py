"""Defines the tables. `migrations/` builds the same ones, and a test holds the two together."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    CheckConstraint,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()

_FIRST_COUNTS = ("hands", "entered", "raised", "showdowns", "showdowns_won", "decisions", "sound")
COUNT_COLUMNS = (*_FIRST_COUNTS, "obvious", "overweight", "bomb_pots")


def _accuracy_columns() -> tuple[Column[int], Column[float]]:
    """Returns the columns that match a `Score`.

    In hands graded by an earlier release they are 0, so each decision counts once.
    """
    obvious = Column("obvious", Integer, nullable=False, server_default="0")
    return obvious, Column("overweight", Double, nullable=False, server_default="0")


games = Table(
    "games",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("channel_id", BigInteger, nullable=False, index=True),
    # The channel while the game is open, and then NULL: this is what allows one game to a channel.
    # A table that is waiting for its thread has its own id here, negated.
    Column("open_channel_id", BigInteger, unique=True),
    Column("revision", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("begun", Boolean, nullable=False),
    Column("page", Integer, nullable=False),
    Column("message_id", BigInteger),
    Column("published", Boolean, nullable=False, index=True),
    # Of a thread that the bot opened: its channel, and whether it has been archived since the game.
    Column("parent_id", BigInteger, index=True),
    Column("archived", Boolean, nullable=False, server_default=false()),
    Column("standings_due", Integer, index=True),  # The season that it counts in, until that is posted.
    Column("night_id", Integer, index=True),  # Of one of a tournament's tables.
    Column("restored", Boolean, nullable=False, server_default=false()),  # See `upkeep.storage.marks`.
    sqlite_autoincrement=True,  # Posted buttons name a game, so an id is never used again.
)

# One row for each of a club's tournaments.
nights = Table(
    "nights",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("snapshot", Text, nullable=False),
    Column("published", Boolean, nullable=False, index=True),  # Once its card shows its ending.
    Column("restored", Boolean, nullable=False, server_default=false()),
    sqlite_autoincrement=True,
)

# Whom each one's snapshot names, so that they can be found and forgotten.
night_people = Table(
    "night_people",
    metadata,
    Column("night_id", ForeignKey("nights.id"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
)

# Those who have gone from a game's table and from its latest hand, so that its snapshot never grows.
absent_players = Table(
    "absent_players",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("player_id", BigInteger, primary_key=True),
    Column("saved", Text, nullable=False),
)

hands = Table(
    "hands",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("stacks", Text, nullable=False),  # Apart from the record, so that scores are quick to read.
    Column("graded", Boolean, nullable=False, index=True),
    Column("record", LargeBinary, nullable=False),
)

# One row for each person in each game that they have sat in.
entries = Table(
    "entries",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True, index=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    # Set when the game ends, if it counts.
    Column("board", Text),
    Column("ended_at", Double),
    Column("place", Integer),
    Column("net_big_blinds", Double),
    Column("struck", Boolean, nullable=False, default=False),
    # And if it counts in a season. The field is kept, so that nobody's points fall when another is forgotten.
    Column("season_id", Integer, index=True),
    Column("season_place", Integer),
    Column("season_field", Integer),
    # Added to as each hand is graded.
    *(Column(name, Integer, nullable=False, default=0) for name in _FIRST_COUNTS),
    *_accuracy_columns(),
    Column("bomb_pots", Integer, nullable=False, server_default="0"),
    # Who has taken their seat, while they are being forgotten.
    Column("alias", Integer),
    Index("ix_entries_leaderboard", "guild_id", "board", "ended_at"),
)

# One row for each decision that was marked down.
slips = Table(
    "slips",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("step", Integer, primary_key=True),
    Column("fault", Text, nullable=False),
    Column("cost", Double, nullable=False),
    # For `/practice mistakes`: how often it has been set to come back, and when it next does.
    Column("returns", Integer, nullable=False, server_default="0"),
    Column("due_at", Double, server_default="0"),  # NULL once it is learned.
    Index("ix_slips_user", "user_id", "fault", "game_id"),
)

# One row for each person in each graded hand, so that a later model never contradicts their statistics.
# Hands graded by the first release have only their slips.
verdicts = Table(
    "verdicts",
    metadata,
    Column("game_id", ForeignKey("games.id"), primary_key=True),
    Column("user_id", BigInteger, primary_key=True),
    Column("hand", Integer, primary_key=True),
    Column("model", Text, nullable=False),
    Column("by_step", LargeBinary, nullable=False),
    # For their charts. The last two are in big blinds, and `luck` is NULL without an all-in.
    Column("decisions", Integer, nullable=False),
    Column("sound", Integer, nullable=False),
    Column("won", Double, nullable=False),
    Column("luck", Double),
    *_accuracy_columns(),
)

people = Table(
    "people",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    *(
        Column(name, Boolean, nullable=False)
        for name in ("dms", "pings", "four_colours", "auto_hints", "auto_verdicts")
    ),
    Column("dm_channel_id", BigInteger),
    Column("dms_closed_until", Double, nullable=False),
    Column("told_dms_closed", Boolean, nullable=False, server_default=false()),
    Column("table_as_text", Boolean, nullable=False, server_default=false()),
    Column("language", Text, nullable=False, server_default=""),
    Column("discord_locale", Text, nullable=False, server_default="en"),
    Column("run_twice", Boolean),
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False, index=True),
    # The server until the season is over, and then NULL: this is what allows one at a time.
    Column("running_in", BigInteger, unique=True),
    Column("channel_id", BigInteger, nullable=False),
    Column("name", Text, nullable=False),
    Column("starts_at", Double, nullable=False),
    Column("ends_at", Double),
    Column("only_tournaments", Boolean, nullable=False),
    Column("best", Integer),
    Column("crowned", Boolean, nullable=False),  # Whether its champion has been announced.
    Column("era", BigInteger, nullable=False, server_default="0"),  # See `era`.
)

# A person's bankroll in one server. Once they are forgotten it has no owner, and its rows stay as they were.
accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("user_id", BigInteger),
    Column("name", Text, nullable=False),
    Column("balance", BigInteger, nullable=False),  # The sum of its rows, which is slow to add up.
    Column("start_due", Double),
    Column("next_top_up", Double, nullable=False),
    CheckConstraint("balance >= 0", name="never_negative"),
    Index("ix_accounts_owner", "guild_id", "user_id", unique=True),
)

# A moderator's grant or fresh start. It is apart from the ledger because its names can be erased.
orders = Table(
    "orders",
    metadata,
    Column("id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
    Column("moderator_id", BigInteger),
    Column("moderator", Text, nullable=False),
    Column("reason", Text, nullable=False),
)

# Every movement of a bankroll. No row is ever changed, and none is deleted but with its whole server.
ledger = Table(
    "ledger",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("account_id", ForeignKey("accounts.id"), nullable=False),
    Column("at", Double, nullable=False),
    Column("kind", Text, nullable=False),
    Column("chips", BigInteger, nullable=False),
    Column("game_id", Integer, nullable=False),  # For these two, 0 is none.
    Column("tournament_id", Integer, nullable=False),
    Column("occasion", Text),
    Column("order_id", ForeignKey("orders.id"), index=True),
    Index("ix_ledger_account", "account_id", "id"),
    Index("ix_ledger_server", "guild_id", "id"),
)

# What each account has on a table or in a prize pool, so that no game need be opened to find out.
chips_in_play = Table(
    "chips_in_play",
    metadata,
    Column("game_id", Integer, primary_key=True),
    Column("tournament_id", Integer, primary_key=True),
    Column("account_id", Integer, primary_key=True, index=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("chips", BigInteger, nullable=False),
)

# For a day after someone is forgotten, a hash of their id and the server's.
closed_accounts = Table(
    "closed_accounts",
    metadata,
    Column("mark", Text, primary_key=True),
    Column("until", Double, nullable=False),
    Column("next_top_up", Double, nullable=False),
)

# One row for each setting that a server has changed, as JSON.
club_settings = Table(
    "club_settings",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("value", Text, nullable=False),
)

# The tournament formats that a server has saved by name.
setups = Table(
    "setups",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("name", Text, primary_key=True),
    Column("saved", Text, nullable=False),
)

# Servers that have removed the bot, and whose games are still kept.
departed_servers = Table(
    "departed_servers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("since", Double, nullable=False),
)

# One row for each person who has used `/practice`.
learners = Table(
    "learners",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False, index=True),  # Where they last practised.
    Column("lessons", Integer, nullable=False, default=0),  # A bit for each that they have finished.
    # The last daily puzzle that they answered, and how many in a row they had then solved.
    Column("daily", Integer, nullable=False, default=0),
    Column("streak", Integer, nullable=False, default=0),
)

# One row for each server that has the daily puzzle posted, with the latest post.
daily_posts = Table(
    "daily_posts",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("channel_id", BigInteger, nullable=False),
    Column("day", Integer, nullable=False),
    Column("message_id", BigInteger),
)

# Who has solved it in such a server. A row goes when a later day's puzzle is posted.
daily_solvers = Table(
    "daily_solvers",
    metadata,
    Column("guild_id", BigInteger, primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
    Column("day", Integer, nullable=False),
    Column("name", Text, nullable=False),
    Column("solved_at", Double, nullable=False),
)

# One row for each rated puzzle that a person has answered.
ratings = Table(
    "ratings",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("puzzles", Integer, primary_key=True, autoincrement=False),
    Column("points", Integer, nullable=False),
    Column("rated_at", Double, nullable=False),
)

# What a person has been asked and has yet to answer: at most one puzzle and one mistake.
exercises = Table(
    "exercises",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("source", Text, primary_key=True),
    Column("ticket", Integer, nullable=False),  # Its buttons carry this.
    Column("saved", Text, nullable=False),
)

# A hand that a person played elsewhere, as they knew it. It names nobody.
imported_hands = Table(
    "imported_hands",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("number", Integer, primary_key=True, autoincrement=False),  # Among that person's.
    Column("added_at", Double, nullable=False, index=True),
    Column("saved", Text, nullable=False),
    Column("verdicts", LargeBinary),  # NULL until it is first reviewed.
)

# Who has an upload being graded. A row that is there at start-up was lost in a crash.
uploads = Table(
    "uploads",
    metadata,
    Column("user_id", BigInteger, primary_key=True, autoincrement=False),
    Column("guild_id", BigInteger, nullable=False),
)

# One row for each decision that someone has put to a channel. See `coaching.sharing`.
shared_hands = Table(
    "shared_hands",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("user_id", BigInteger, nullable=False, index=True),
    Column("guild_id", BigInteger, nullable=False),
    Column("game_id", Integer, nullable=False),  # 0 for a hand from elsewhere.
    Column("message_id", BigInteger),
    Column("era", BigInteger, nullable=False),  # See `era`.
    Column("shared_at", Double, nullable=False, index=True),
    Column("for_prizes", Boolean, nullable=False),
    Column("saved", Text, nullable=False),
    Column("verdicts", LargeBinary, nullable=False),
    sqlite_autoincrement=True,  # Posted buttons name it, so an id is never used again.
)

votes = Table(
    "votes",
    metadata,
    Column("share_id", Integer, ForeignKey("shared_hands.id"), primary_key=True, autoincrement=False),
    Column("user_id", BigInteger, primary_key=True, autoincrement=False, index=True),
    Column("choice", Integer, nullable=False),
)
