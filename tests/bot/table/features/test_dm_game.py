import re

import pytest
import simcord

from bot.privacy.retention import DAY, KEPT_DAYS
from tests.bot.privacy.test_forget import everything_stored
from tests.bot.room import answer, labels, said, words

ADA_LOSES = "AsAd", "Qc4d"  # Heads-up, where she is first to act.


class Dm:
    """Someone's DM with the bot."""

    def __init__(self, room, person):
        self.room, self.user = room, person.user

    @property
    def messages(self):
        return self.user.dm_channel.history(viewer=self.user)

    @property
    def table(self):
        return [message for message in self.messages if not message.flags.ephemeral][-1]

    @property
    def title(self):
        return self.table.embeds[0].title

    async def slash(self, command, **options):
        return await self.user.slash(f"holdem {command}", **options)

    async def press(self, pattern):
        offered = (button for row in self.table.components for button in row.children)
        button = next(button for button in offered if re.fullmatch(pattern, button.label))
        return await self.user.click(self.table, custom_id=button.custom_id)

    async def play_to(self, title):
        for _ in range(500):
            if self.title.startswith(title):
                return
            await self.press(r"Check|Call [\d,]+")
        raise AssertionError(f"never reached {title}")

    async def lose_it_all(self, **options):
        self.room.stack(*ADA_LOSES)
        await self.slash("start", computers=1, **options)
        await self.press("All in")
        await self.press("Go all in")


@pytest.fixture
def dm(room):
    return Dm(room, room.ada)


async def test_a_game_is_dealt_at_once_and_played_to_its_end_in_one_message(room, dm, interlude):
    room.stack(*ADA_LOSES)
    await dm.slash("start", computers=1, chips=200)
    opening, table = dm.messages
    assert "`Q♣` `4♦`" in words(table)
    assert "queen of clubs, four of diamonds" in table.attachments[0].description
    assert "ace of" not in table.attachments[0].description
    assert not {"Join", "My cards"} & set(labels(table))
    await interlude()
    await dm.play_to("Final standings")
    assert [message.id for message in dm.messages] == [opening.id, table.id]
    assert "Leaderboard" not in labels(dm.table)


async def test_the_picture_has_ones_own_cards_face_up(room, dm):
    pictures = []
    for hole in "Qc4d", "8c3d":
        room.stack("AsAd", hole)
        await dm.slash("start", computers=1)
        pictures.append(await dm.table.attachments[0].read())
        await dm.user.click(answer(await dm.slash("stop")), label="Stop the game")
    assert pictures[0] != pictures[1]


async def test_the_hint_and_the_sizes_open_in_that_message(room, dm):
    await dm.slash("start")
    await dm.press("Hint")
    assert "Hint: " in words(dm.table)
    await dm.press("Back")
    await dm.press("Raise")
    form = await dm.press("Type an amount")
    await dm.user.submit_modal(form, {"amount": "333"})
    await dm.press("Raise to 333")
    games = room.app.games
    record = await games.hand(1, 1) or await games.load(1)
    assert 333 in [event.to for event in record.session.game.hand.log]
    assert len(dm.messages) == 2  # The fingerprint, and the table.


async def test_the_last_hand_stays_in_sight_and_an_early_exit_leads_to_practice(dm):
    await dm.lose_it_all()
    assert dm.title == "Final standings"
    assert "ace of spades" in dm.table.attachments[0].description
    await dm.press("Practice game")
    assert "Hint: " in words(dm.table)
    assert "Fold" in labels(dm.table)
    assert len(dm.messages) == 4  # Each game's fingerprint, and its table.


async def test_a_cash_game_waits_for_a_rebuy(dm):
    await dm.lose_it_all(mode="cash")
    assert dm.title == "Paused"
    assert "Join" not in words(dm.table) + str(labels(dm.table))
    await dm.press("Rebuy")
    assert dm.title.startswith("Hand ")


async def test_the_guide_odds_statistics_review_and_settings_work_there(dm):
    assert "How to play" in said(await dm.slash("rules"))
    assert "Odds" in said(await dm.slash("odds", hand="Ah Qh"))
    await dm.slash("start", chips=100_000)
    await dm.play_to("Hand 2")
    assert "Review of hand 1" in said(await dm.press("Review"))
    assert "Accuracy" in said(await dm.slash("review"))
    assert "**Hands:** 1" in said(await dm.slash("stats"))
    assert "Scores" in said(await dm.user.slash("scores"))
    await dm.user.click(answer(await dm.slash("settings")), label="Hint every turn: off")
    await dm.press(r"Check|Call [\d,]+")
    assert "Hint: " in words(dm.table)


async def test_what_needs_a_server_says_so(room, dm):
    assert "at least one computer" in said(await dm.slash("start", computers=0))
    await Dm(room, room.ben).lose_it_all()
    assert "Each server has its own" in said(await dm.user.slash("scores", solo=True))
    await dm.slash("start", thread=True)
    assert "a game here already" in said(await dm.slash("start"))
    with pytest.raises(simcord.SetupError, match="not visible"):
        await dm.user.slash("club settings")


async def test_a_servers_limit_on_tables_is_not_one_on_dms(room, dm):
    room.config.holdem_max_tables = 2
    await room.restart()
    for each in dm, Dm(room, room.ben):
        await each.slash("start")
        assert each.title.startswith("Hand 1")


@pytest.mark.parametrize(("shards", "taken_up"), [((0, 3), True), ((1, 2), False)])
async def test_the_game_belongs_to_shard_zero(room, dm, shards, taken_up):
    await dm.slash("start")
    room.config.shard_count, room.config.shard_ids = 4, shards
    await room.restart()
    await room.wait(31 * 60)  # Only the process that runs a table pauses it for being idle.
    assert ("waiting for its players" in words(dm.table)) == taken_up


async def test_the_games_are_kept_until_their_player_is_forgotten(room):
    dm = Dm(room, room.person("Zeldabelle"))
    await dm.lose_it_all()
    await room.wait((KEPT_DAYS + 2) * DAY)
    assert "Zeldabelle" in everything_stored(room)
    await dm.user.click(answer(await dm.slash("forget")), label="Forget me")
    stored, traces = everything_stored(room), ("Zeldabelle", dm.user.id, dm.user.dm_channel.id)
    assert [trace for trace in traces if str(trace) in stored] == []
