"""A room in another language, which is still played by its English labels."""

from bot.common.words.language import NP_, _, in_language
from tests.bot.room import Room, answer, buttons
from tests.button_ids import ButtonId

_IN_CONTEXT = {"End": NP_("go to the last step", "End")}


class Abroad(Room):
    def __init__(self, room, language):
        vars(self).update(vars(room))
        self.language, self.to_act = language, in_language(language, _, room.to_act)

    async def settle_in(self, people):
        await self.app.router._languages.choose(self.guild.id, self.language)
        for person in people:
            await self.app.people.change(person.id, language=self.language)

    async def press(self, person, label, message=None):
        label = in_language(self.language, _, _IN_CONTEXT.get(label, label))
        if message is None and label not in buttons(self.table):
            message = await self.more(person, self.table)
        return await person.click(message or self.table, label=label)

    async def more(self, person, message=None):
        return answer(await self.press(person, "More", message))

    async def stop(self, person):
        await self._press_verb(person, answer(await self.slash(person, "stop")), "stop")

    async def go_along(self, person):
        await self._press_verb(person, self.table, "check", "call")

    async def shove(self, person):
        if _offered(self.table, "size"):
            await self.wager(person, "all in")
        else:
            await self.go_along(person)

    async def wager(self, person, size):
        panel = answer(await self._press_verb(person, self.table, "size"))
        await self.type_amount(person, panel, str(size))
        await self._press_verb(person, self.current(panel), "wager")

    async def play_on(self, *people, until="Final standings", shove=False):
        while not (game := (await self.saved()).game).ending and until != f"Hand {game.hand_number}":
            await (self.shove if shove else self.go_along)(self.actor(*people))

    async def _press_verb(self, person, message, *verbs):
        return await person.click(message, custom_id=_offered(message, *verbs)[0])


def _offered(message, *verbs):
    return [
        each.custom_id for each in buttons(message).values() if ButtonId.parse(each.custom_id).verb in verbs
    ]
