"""Builds a running bot: the `Parts` that all subjects share, and then each subject's `setup`."""

from functools import partial
from importlib import import_module
from random import Random, SystemRandom

from bot.app.client import Client, ShardedClient
from bot.app.handover import Handover
from bot.app.screens import SCREENS, linked
from bot.common.config import Config
from bot.discord_io.outgoing.allowance import GLOBAL_RATE
from bot.help.setup import setup as set_up_help
from bot.privacy.setup import setup as set_up_privacy
from bot.table.parts import Parts
from bot.table.rules.sealing.moves import next_deck
from bot.table.running.autoplay import DeckSource
from bot.table.setup import setup as set_up_table
from bot.tournaments.setup import setup as set_up_tournaments
from bot.upkeep.setup import setup as set_up_upkeep

# No other subject imports these. Practice and seasons can each be deleted with its line.
SUBJECTS = [
    "bot.coaching",
    "bot.practice",
    "bot.seasons",
    "bot.settings",
]


class App(Parts):
    def __init__(
        self,
        client: Client,
        config: Config,
        rate: float,
        rng: Random,
        decks: DeckSource,
        *,
        processes: bool,
    ) -> None:
        super().__init__(client, config, rate, rng, decks, SCREENS, processes=processes)
        self.painter.screens = linked(SCREENS, self.links)
        self.greeter = set_up_help(self)
        set_up_table(self)
        self.tournaments, self.cards = set_up_tournaments(self)
        self.retention = set_up_privacy(self, self.tournaments)
        self.handover = Handover(self.registry, self.games, self.owns, self.tournaments, set_up_upkeep(self))
        for subject in SUBJECTS:
            import_module(f"{subject}.setup").setup(self)

    async def start(self) -> None:
        await self.database.migrate()
        await self.languages.restore()
        await self.handover.restore()
        for restore in self.at_start:
            await restore(self.owns)


def make_client(
    config: Config,
    *,
    rate: float = GLOBAL_RATE,
    rng: Random | None = None,
    decks: DeckSource = next_deck,
    processes: bool = False,
) -> Client:
    """Builds the client and all its parts.

    With `processes`, slow work may run in other processes. Otherwise it all runs in threads.

    For tests, `rng` replaces the system's randomness, and `decks` the sealed decks.
    """
    build = partial(App, config=config, rng=rng or SystemRandom(), decks=decks, processes=processes)
    if config.shard_count is None:
        return Client(config, partial(build, rate=rate))
    # The global limit is the bot's, so its processes share it.
    share = len(config.shards) / config.shard_count
    return ShardedClient(
        config, partial(build, rate=rate * share), shard_ids=config.shards, shard_count=config.shard_count
    )
