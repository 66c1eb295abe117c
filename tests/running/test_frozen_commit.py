"""The link to PostgreSQL freezes just as the running bot commits a move."""

import pytest

from tests.running.audit import ENDLESS, Audit
from tests.standin.players import Channel, buttons
from tests.standin.postgres import link_to
from tests.standin.process import Bot, until

pytestmark = pytest.mark.long


@pytest.mark.parametrize(("arrives", "truth"), [(True, "that was saved"), (False, "that was not saved")])
async def test_its_player_is_told_of_the_doubt_and_then_the_truth(
    discord, tmp_path, postgres_url, arrives, truth
):
    async with link_to(postgres_url) as link, Bot(discord, tmp_path, database_url=link.url) as bot:
        channel = Channel(discord, "Ada", "Ben")
        audit = Audit(channel, postgres_url)
        await channel.start(**ENDLESS, computers=0)
        before, _ = await audit.saved()

        def told(words):
            return any(words in m.content for m in channel.messages)

        link.freeze_at_commit("snapshot=", arrives=arrives, new_ones_too=True)
        channel.press(channel.actor, "Call 10")
        await until(lambda: told("I do not know yet whether it counted"), what=lambda: bot.log)
        assert not told("is back")
        link.refreezes = False
        await until(lambda: told(truth), 60)
        assert not told("nothing was changed")
        assert ((await audit.saved())[0].game.turn > before.game.turn) == arrives
        await until(lambda: ("Check" in buttons(channel.table)) == arrives, 60)
    assert "Traceback" not in bot.log, bot.log
