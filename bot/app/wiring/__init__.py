"""Builds a running bot: its shared `parts`, then the features' `listeners`, then their `handlers`."""

from functools import partial
from random import Random, SystemRandom

from bot.app.client import Client, ShardedClient
from bot.app.wiring.handlers import build_handlers
from bot.app.wiring.listeners import Listeners
from bot.app.wiring.parts import Parts
from bot.common.background import Worker
from bot.common.config import Config
from bot.common.worker_process import WorkerProcess
from bot.discord_io.outgoing.allowance import GLOBAL_RATE
from bot.table.requests.router import Router
from bot.table.rules.sealing.moves import next_deck
from bot.table.running.autoplay import DeckSource


class App(Parts):
    def __init__(
        self,
        client: Client,
        config: Config,
        rate: float,
        rng: Random,
        decks: DeckSource,
        spare: Worker | WorkerProcess,
    ) -> None:
        super().__init__(client, config, rate, rng, decks, spare)
        self._owns, self._listeners = config.owns, Listeners(self)
        self.cards = self._listeners.cards
        self.router = Router(
            client.tree, self.registry, self.notes, self.publisher, self.reports, self.languages
        )
        for feature in build_handlers(self, self._listeners):
            self.router.add(feature)

    async def start(self) -> None:
        await self.database.migrate()
        await self.languages.restore()
        await self.handover.restore()
        await self.grader.restore(self._owns)
        await self._listeners.thread_keeper.restore(self._owns)
        await self._listeners.season_news.restore(self._owns)


def make_client(
    config: Config,
    *,
    rate: float = GLOBAL_RATE,
    rng: Random | None = None,
    decks: DeckSource = next_deck,
    second_process: bool = False,
) -> Client:
    """Builds the client and all its parts.

    A `second_process` makes puzzles and grades hands, which a thread does otherwise.

    For tests, `rng` replaces the system's randomness, and `decks` the sealed decks.
    """
    spare = WorkerProcess() if second_process else Worker("spare")
    build = partial(App, config=config, rng=rng or SystemRandom(), decks=decks, spare=spare)
    if config.shard_count is None:
        return Client(config, partial(build, rate=rate))
    # The global limit is the bot's, so its processes share it.
    share = len(config.shards) / config.shard_count
    return ShardedClient(
        config, partial(build, rate=rate * share), shard_ids=config.shards, shard_count=config.shard_count
    )
