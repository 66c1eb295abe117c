"""Uses every command and presses every button that it meets, so new ones are toured without being named."""

from itertools import product
from random import Random
from unittest.mock import patch

from bot.discord_io.outgoing.buttons import KINDS
from bot.table.requests.request import Request
from bot.table.rules.play.schedule import persons_turn
from tests.bot.evenings.evening import Evening
from tests.bot.tournament_driver import TournamentDriver
from tests.button_ids import ButtonId

# These would cut the tour short.
_LAST_VERBS = "leave", "away", "ask-last-hand", "stop", "stop-dms", "forget", "dismiss", "again"
_LAST_COMMANDS = "holdem pause", "holdem resume", "holdem kick", "holdem last-hand", "holdem leave"
_LOOKS = "structure", "entrants", "scores", "review", "board", "more"
_PAGED = "guide", "why"
_PLAYS = "call", "check", "fold", "fold!", "wager", "practice", "deal"


class Tour:
    def __init__(self, room, people):
        self.evening, self._dice = Evening(room, tell=lambda _line: None), Random(0)
        self.evening.people = people
        self.forms, self.pressed = [], set()

    async def take(self, **options):
        evening, (host, friend), open_form = self.evening, self.evening.people, Request.open_form

        async def noting(request, form):
            self.forms.append(form.to_dict())
            await open_form(request, form)

        with patch.object(Request, "open_form", noting):
            await evening.command(host, "holdem start", computers=1, **options)
            await evening.command(friend, "holdem join")
            await evening.press(host, evening.table, ButtonId("deal", evening.session.id).custom_id)
            await self._play_a_hand()
            for path in [
                *(path for path in evening.commands() if path not in _LAST_COMMANDS),
                *_LAST_COMMANDS,
            ]:
                if path != "holdem start" and not path.startswith("tournament "):
                    await evening.command(host, path, **evening.options_for(path, self._dice, chance=0))
                    await self._explore(sparing=(*_PLAYS, *_LAST_VERBS))
            await evening.press(host, evening.table, ButtonId("stop", evening.session.id).custom_id)
            await self._explore(sparing=())

    async def _play_a_hand(self):
        evening = self.evening
        while not evening.session.game.hands_played:
            await self._explore(sparing=(*_PLAYS, *_LAST_VERBS))
            if turn := persons_turn(evening.session):
                _label, check_or_call = evening.table.buttons[1]
                await evening.press(evening.person(turn.player.id), evening.table, check_or_call)
            else:
                await evening.move_on()

    async def _explore(self, sparing):
        evening = self.evening
        while new := next(self._unpressed(sparing), None):
            shown, custom_id, key = new
            self.pressed.add(key)
            turn = evening.session and persons_turn(evening.session)
            person = evening.person(shown.reader or (turn.player.id if turn else evening.people[0].id))
            await evening.press(person, shown, custom_id)

    def _unpressed(self, sparing):
        for shown in reversed(self.evening.screen.values()):
            for _label, custom_id in shown.buttons:
                press = ButtonId.parse(custom_id)
                key = press.verb, press.number if press.verb in _PAGED else 0
                if key not in self.pressed and press.verb not in sparing:
                    yield shown, custom_id, key


class _ClubEvening(Evening):
    async def _follow_the_game(self):
        """A tournament has several games at once, and none is closed."""


class TournamentTour(Tour):
    """Two tables from the announcement to the podium, with all that a director can do on the way."""

    def __init__(self, room, people):
        super().__init__(room, people)
        self.evening = _ClubEvening(room, tell=lambda _line: None)
        self.evening.people, self.used = people, set()

    async def take(self):
        evening, (director, *players, latecomer) = self.evening, self.evening.people
        room = evening.room
        await evening.command(director, "club settings", bankroll=True)
        await self._direct("list", "setups", "start")
        await self._direct("create", name="1", starts="?")
        rules = {"table_size": 3, "late_entry": 1, "re_entries": 1, "add_on": 500, "ante": "equal"}
        timed = {"starts": "in 11 minutes", "repeat": "weekly", "minutes_per_level": 2, "clock": 600}
        await self._direct("create", name="1", save_as="2", buy_in=100, **rules, **timed)
        driver = TournamentDriver(
            room, room.app.tournaments.open_in(room.guild.id)[0].id, [*players, latecomer]
        )
        for verb, person in *product(["register"], [*players, latecomer]), ("withdraw", latecomer):
            await self._press(person, verb)
        await self._direct("list", "setups", "pause")
        await evening.wait(661)
        await self._press(latecomer, "my-table")
        await self._press(latecomer, "register")
        await driver.knock_out(1)
        await self._direct("pause", "list", "resume")
        await evening.wait(121)
        while not (await driver.state()).add_on_open:
            await driver.act(next(table for table in driver.tables if driver.actor(table)), "fold")
        await evening.look()
        await self._press(driver.people[(await driver.state()).seated[0].id], "add-on")
        await self._direct("remove", player=driver.people[(await driver.state()).seated[0].id])
        await evening.wait(301)
        while len(driver.tables) > 1 or len((await driver.state()).seated) > 2:
            await driver.knock_out(next(table for table in driver.tables if driver.actor(table)))
            await self._direct("list")
        for person in evening.people:
            await self._press(person, "my-table")
        await self._direct("cancel", "end")
        await self._press(director, "end")
        await driver.play_to_the_end()
        await evening.wait(11)
        for verb in "cancel", "cancel!":
            await self._direct("cancel")
            await self._press(director, verb)
        await self._direct("create", name="3", setup="2", starts="in 1 minute")
        await evening.wait(61)
        await self._direct("setups", delete="2")

    async def _direct(self, *commands, **options):
        for command in commands:
            self.used.add(path := f"tournament {command}")
            await self.evening.command(self.evening.people[0], path, **options)
            await self._explore(sparing=set(KINDS) - set(_LOOKS))

    async def _press(self, person, verb):
        """On the latest message that offers it to them."""
        shown, custom_id = next(
            (shown, custom_id)
            for shown in sorted(self.evening.screen.values(), key=lambda shown: -shown.id)
            for _label, custom_id in shown.buttons
            if ButtonId.parse(custom_id).verb == verb and shown.reader in (None, person.id)
        )
        self.pressed.add((verb, 0))
        await self.evening.press(person, shown, custom_id)


def texts_of(form):
    """Each text in a form, with the number of characters that Discord allows it."""
    limits = {"title": 45, "label": 100 if "value" in form else 45, "description": 100, "placeholder": 100}
    yield from ((form[key], limit) for key, limit in limits.items() if form.get(key))
    for part in *form.get("components", ()), *form.get("options", ()), *filter(None, [form.get("component")]):
        yield from texts_of(part)
