"""Uses every command and presses every button that it meets, so new ones are toured without being named."""

from random import Random
from unittest.mock import patch

from bot.discord_ui.delivery.buttons import Press, Verb
from bot.discord_ui.gateway.request import Request
from bot.domain.play.schedule import persons_turn
from tests.bot.evenings.evening import Evening

# These would cut the tour short.
_LAST_VERBS = Verb.LEAVE, Verb.SIT_OUT, Verb.STOP, Verb.STOP_DMS, Verb.FORGET, Verb.DISMISS, Verb.AGAIN
_LAST_COMMANDS = "holdem pause", "holdem resume", "holdem kick", "holdem last-hand", "holdem leave"
_PAGED = Verb.GUIDE, Verb.EXPLAIN
_PLAYS = Verb.CALL, Verb.CHECK, Verb.FOLD, Verb.FOLD_ANYWAY, Verb.WAGER, Verb.PRACTICE, Verb.DEAL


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
            await evening.press(host, evening.table, Press(Verb.DEAL, evening.session.id).custom_id)
            await self._play_a_hand()
            for path in [
                *(path for path in evening.commands() if path not in _LAST_COMMANDS),
                *_LAST_COMMANDS,
            ]:
                if path != "holdem start":
                    await evening.command(host, path, **evening.options_for(path, self._dice, chance=0))
                    await self._explore(sparing=(*_PLAYS, *_LAST_VERBS))
            await evening.press(host, evening.table, Press(Verb.STOP, evening.session.id).custom_id)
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
            turn = persons_turn(evening.session)
            person = evening.person(shown.reader or (turn.player.id if turn else evening.people[0].id))
            await evening.press(person, shown, custom_id)

    def _unpressed(self, sparing):
        for shown in reversed(self.evening.screen.values()):
            for _label, custom_id in shown.buttons:
                press = Press.parse(custom_id)
                key = press.verb, press.number if press.verb in _PAGED else 0
                if key not in self.pressed and press.verb not in sparing:
                    yield shown, custom_id, key


def texts_of(form):
    """Each text in a form, with the number of characters that Discord allows it."""
    limits = {"title": 45, "label": 100 if "value" in form else 45, "description": 100, "placeholder": 100}
    yield from ((form[key], limit) for key, limit in limits.items() if form.get(key))
    for part in *form.get("components", ()), *form.get("options", ()), *filter(None, [form.get("component")]):
        yield from texts_of(part)
