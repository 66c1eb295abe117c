"""A room in which anything can be done at random, and which keeps what each person has been shown.

Commands and their options come from the bot's command tree, and buttons from its messages, so new ones
are tried without being named here. It follows one game at a time, into a thread if need be. A table that
is opened beside that game is closed at once.
"""

from contextlib import contextmanager
from dataclasses import dataclass
from unittest.mock import AsyncMock, patch

from discord import AppCommandOptionType as Option
from discord import AppCommandType

from bot.common.storage.errors import StorageError
from bot.table.rules.play.schedule import persons_turn
from bot.upkeep import channels
from engine.rules.betting import legal_actions
from tests.bot.coaching.uploads.hands import FROM_MEMORY, PHH, STARS, file, zipped
from tests.bot.coaching.uploads.hands import session as hands_from_elsewhere
from tests.button_ids import ButtonId

# These end on the flop, since solving a deep turn can take a busy machine over a minute.
_STARS = (
    STARS.partition("Hero: checks")[0]
    + "Hero: folds\nVillain collected $0.55 from pot\n*** SUMMARY ***\nTotal pot $0.55 | Rake $0\n"
)
_ANYONES = PHH.replace("p1 ????", "p1 3c3d").partition('"d db 4c"')[0] + "]"
TYPED = {
    "blinds": ["1/2", "25/50", "400/800", "20/10", "0.25/0.50"],
    "chips": ["500", "2k", "+100", "40bb", "0"],
    "value": ["25/50", "2k", "30", "3", "0"],
    "hand": ["Ah Qh", "7c2d"],
    "words": ["lucky seven", "**@everyone**", " "],
    "board": ["2s 3s 4s"],
    "zone": ["London", "America/New_York", "EST"],
    "start": ["Winter", "Spring", "=Cup"],
    "last_day": ["today", "tomorrow", "1/2"],
    "amount": ["all in", "pot", "3bb", "60", "1"],
    "text": [FROM_MEMORY, f"```{_STARS}```", _STARS.replace("\n", " "), _ANYONES],
}
FILES = [
    file(_STARS),
    file(hands_from_elsewhere(3)),
    zipped(a=hands_from_elsewhere(2), b="?"),
    file("?"),
    ("table.png", b"\x89PNG"),
]
NONSENSE = ["?", "@everyone **"]
NUMBERS = [0, 1, 1, 2, 2, 3, 15, 40, 100, 600]


@dataclass(frozen=True)
class Shown:
    """One state of one message."""

    channel_id: int
    id: int
    reader: int | None  # None when it is public.
    text: str
    buttons: tuple[tuple[str, str], ...]  # The label and id of each button, and then of each menu's choices.

    def button(self, label):
        return dict(self.buttons).get(label)

    @property
    def of_no_game(self):
        """Whether it is the daily puzzle, a shared hand, a pointer to the help, or a request to buy in."""
        return any(
            ButtonId.parse(id_).verb in ("solve-daily", "vote", "help", "approve-buy-in")
            for _label, id_ in self.buttons
        )


class Evening:
    def __init__(self, room, tell):
        """`tell` is given a line for each thing that is done."""
        self.room, self.tell = room, tell
        room.rng.sealed = True
        self.people = [room.ada, room.ben, room.cy, room.moderator, room.person("Otto")]
        self.screen: dict[int, Shown] = {}  # What is there now, by message.
        self.seen: list[Shown] = []  # Everything that has been there, in order.
        self.watchers = []  # Each is awaited after anything is done, with what that changed.
        self.session = None
        self.home = room.channel
        self.asides = set()  # The answers to closing side tables, which are no reply to anyone's step.
        self.side_tables = {}  # Their sessions as they last were while open, by id.
        self.just_opened = None  # The side table that the latest look found, if it found one.

    def person(self, person_id):
        return next(person for person in self.people if person.id == person_id)

    @property
    def table(self):
        """The last public message that has buttons, where the game is. A side table's card is not it."""
        cards = {thread.id for thread in self.home.threads}
        here = [s for s in self.screen.values() if s.channel_id == self.room.channel.id and s.id not in cards]
        return next((s for s in reversed(here) if s.reader is None and s.buttons and not s.of_no_game), None)

    @property
    def places(self):
        return {place.id: place for place in (self.home, *self.home.threads)}

    @property
    def troubled(self):
        """Whether some request to Discord is still set to fail."""
        return bool(self.room.env.backend.faults)

    def calm_down(self):
        self.room.env.backend.faults.clear()

    async def look(self):
        """Gives the messages that are new or changed."""
        await self._follow_the_game()
        before, self.screen = self.screen, {shown.id: shown for shown in self._messages()}
        changed = [shown for shown in self.screen.values() if before.get(shown.id) != shown]
        self.seen += changed
        for watcher in self.watchers:
            await watcher(changed)
        return changed

    async def command(self, person, path, **options):
        """Gives what they are told."""
        self.tell(f"{person.name}: /{path} { {k: getattr(v, 'name', v) for k, v in options.items()} }")
        afresh = path == "holdem start" and self.session and self.session.game.ending
        await person.slash(self.home if afresh else self.room.channel, path, **options)
        return await self._replies_to(person)

    async def use_menu(self, person, dice):
        """Chooses any entry in the menu of a new message, or of the table. Gives what they are told."""
        entry = dice.choice(self.room.env.bot.tree.get_commands(type=AppCommandType.message)).name
        text, files = _typed("text", dice), dice.sample(FILES, dice.choice([0, 0, 1, 2]))
        self.tell(f"{person.name}: {entry}, on {text[:30]!r} with {[name for name, _ in files]}")
        posted = await person.send(self.room.channel, text, attachments=files)
        target = self.room.current(self.table) if self.table and dice.random() < 0.1 else posted
        await person.context_menu(self.room.channel, entry, target)
        return await self._replies_to(person)

    async def mention(self, person):
        self.tell(f"{person.name}: mentions the bot")
        await person.send(self.room.channel, f"<@{self.room.env.bot.user.id}> help")
        return await self.look()

    async def press(self, person, shown, custom_id, dice=None):
        """The message may have changed since, as it has when Discord lags. Gives what they are told."""
        self.tell(f"{person.name}: presses {custom_id}")
        with patch.object(self.room, "channel", self.places.get(shown.channel_id, self.home)):
            (result,) = await self.room.send_clicks((person, custom_id), on=shown)
        if result.modal and dice:
            menus = {"channels": dice.choice([[], [self.home]]), "role": [], "language": ["auto"]}
            typed = {box: menus.get(box, _typed(box, dice)) for box in _boxes(result.modal["components"])}
            self.tell(f"{person.name}: types {typed}")
            await person.submit_modal(result, typed)
        return await self._replies_to(person)

    async def wait(self, seconds):
        self.tell(f"{seconds:g} s pass")
        await self.room.wait(seconds)
        await self.look()

    async def restart(self):
        self.tell("the bot restarts")
        faults = self.room.env.backend.faults
        with (
            patch.object(self.room.env.backend, "faults", [f for f in faults if f["path"] != "*"]),
            # Virtual time stands still during start-up, so a wait before a retry would never end.
            patch.object(channels, "RETRIES", [0] * len(channels.RETRIES)),
        ):
            await self.room.restart()
        await self.look()

    @contextmanager
    def database_down(self):
        self.tell("the database refuses to save")
        refusal = AsyncMock(side_effect=StorageError("it is locked"))
        with patch.multiple(self.room.app.games, save=refusal, create=refusal):
            yield

    async def move_on(self):
        """The least that takes a running game a step further: a check or fold, or else a wait."""
        session = self.session
        if (turn := persons_turn(session)) and self.table:
            verb = "fold" if legal_actions(turn.hand).to_call else "check"
            press = ButtonId(verb, session.id, turn.number)
            await self.press(self.person(turn.player.id), self.table, press.custom_id)
        else:
            await self.wait(max(1, min(30, session.public.due - self.room.env.now().timestamp())))

    def commands(self):
        """Each command's path, with its options."""
        tree = self.room.env.bot.tree
        typed = tree.get_commands(type=AppCommandType.chat_input)
        return dict(leaf for command in typed for leaf in _leaves(command.to_dict(tree)))

    def options_for(self, path, dice, chance=0.25):
        chosen = [o for o in self.commands()[path] if o.get("required") or dice.random() < chance]
        return {option["name"]: self._value_for(option, dice) for option in chosen}

    def _value_for(self, option, dice):
        if option["name"] == "language":
            return "en"  # The checks read the replies.
        if choices := option.get("choices"):
            return dice.choice(choices)["value"]
        match Option(option["type"]):
            case Option.boolean:
                return dice.random() < 0.5
            case Option.integer | Option.number:
                least, most = option.get("min_value", 0), option.get("max_value", max(NUMBERS))
                return dice.choice([least, most, *(n for n in NUMBERS if least <= n <= most)])
            case Option.user:
                return dice.choice(self.people)
            case Option.role:
                return self.room.guild.default_role
            case Option.channel:
                return self.room.channel
            case Option.attachment:
                return dice.choice(FILES)
            case Option.string:
                return _typed(option["name"], dice)
        raise NotImplementedError(f"Say here how to fill in `{option['name']}`")

    async def _follow_the_game(self):
        games, self.just_opened = self.room.app.games, None
        if self.session:
            self.session = (await games.load(self.session.id)).session
        last_known = max([self.session.id if self.session else 0, *self.side_tables])
        for game_id in range(last_known + 1, (await games.latest_from(self.home.id) or 0) + 1):
            opened = (await games.load(game_id)).session
            if self.session is None or self.session.game.ending:
                self.session = opened
            else:
                self.side_tables[game_id] = self.just_opened = opened
        for game_id in self.side_tables:
            if not (now := (await games.load(game_id)).session).game.ending:
                self.side_tables[game_id] = now
                await self._close(now)
        if self.session:
            self.room.channel = self.places[self.session.public.channel_id]

    async def _close(self, side):
        """It may be in a new thread, in an old one, or in the channel that the evening's game has left."""
        place, stop = self.places[side.public.channel_id], ButtonId("stop", side.id).custom_id
        if posts := [message for message in place.history() if not message.flags.ephemeral]:
            with patch.object(self.room, "channel", place):
                (stopped,) = await self.room.send_clicks((self.room.moderator, stop), on=posts[-1])
            self.asides.update(answer.id for answer in stopped.followups)

    async def _replies_to(self, person):
        replies = [
            shown for shown in await self.look() if shown.reader == person.id and shown.id not in self.asides
        ]
        for reply in replies:
            self.tell(f"    {reply.text[:150]!r}")
        return replies

    def _messages(self):
        backend = self.room.env.backend
        inboxes = {person.user.dm_channel.id: person.id for person in self.people}
        for channel_id in *self.places, *inboxes:
            for message in sorted(backend.messages.get(channel_id, {}).values(), key=lambda m: m.id):
                reader = inboxes.get(channel_id)
                if message.id in self.asides and self.room.moderator not in self.people:
                    continue
                if message.is_ephemeral:
                    reader = next(person.id for person in self.people if message.visible_to(person.id))
                yield Shown(channel_id, message.id, reader, _text_of(message), _buttons_of(message))


def _text_of(message):
    parts = [message.content]
    for embed in message.embeds:
        parts += [embed.get("title"), embed.get("description")]
        parts += [f"{field['name']}\n{field['value']}" for field in embed.get("fields", ())]
        parts.append(embed.get("footer", {}).get("text"))
    return "\n".join(filter(None, [*parts, *(file.get("description") for file in message.attachments)]))


def _buttons_of(message):
    parts = [part for row in message.components for part in row["components"] if not part.get("disabled")]
    return (
        *((b["label"], b["custom_id"]) for b in parts if "label" in b and "custom_id" in b),
        *((choice["label"], choice["value"]) for menu in parts for choice in menu.get("options", ())),
    )


def _leaves(command, group=""):
    path, options = f"{group} {command['name']}".strip(), command.get("options", [])
    inner = [o for o in options if Option(o["type"]) in (Option.subcommand, Option.subcommand_group)]
    return [leaf for each in inner for leaf in _leaves(each, path)] or [(path, options)]


def _boxes(parts):
    for part in parts:
        inner = part.get("components") or ([part["component"]] if "component" in part else [])
        yield from _boxes(inner) if inner else [part["custom_id"]]


def _typed(name, dice):
    return dice.choice(TYPED.get(name, []) * 3 + NONSENSE)
