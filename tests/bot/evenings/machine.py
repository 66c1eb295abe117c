"""Five people press any button and use any command, through time, restarts and failed requests.

A failure prints the evening as a story. Each step is given dice rather than its choices, because what
there is to choose from is known only once the steps before it have been played.
"""

import asyncio
import re
from collections import defaultdict
from contextlib import AsyncExitStack, suppress
from dataclasses import replace
from functools import partial, wraps
from tempfile import TemporaryDirectory

import pytest
from discord import Permissions
from hypothesis import note
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from bot.common.errors import Denied
from bot.common.words.text import bold
from bot.discord_io.outgoing import transport
from bot.table.buttons import HostPanel, Join, Rebuy
from bot.table.features.hosting.player_card import AnswerBuyIn
from bot.table.rules.bankroll.accounts import CannotAfford
from bot.table.rules.play.moves import User, play
from bot.table.rules.play.schedule import ABANDONED, persons_turn
from bot.table.rules.session import Pause
from bot.table.storage.clubs import Clubs
from bot.tournaments.rules import moves as entry
from bot.tournaments.rules.club_tournament import Plan
from engine.rules.betting import legal_actions
from engine.rules.errors import RuleError
from engine.rules.settings import Mode, Settings
from engine.rules.state import Action
from engine.tournament.format import CLUB_TABLE, Format
from tests.bot.books import Books
from tests.bot.evenings.evening import Evening
from tests.bot.evenings.leaks import Leaks
from tests.bot.evenings.powers import Powers
from tests.bot.evenings.promises import Promise, hold_to
from tests.bot.evenings.weekly_game import WeeklyGame
from tests.bot.room import open_room
from tests.bot.tournament_driver import TournamentDriver, as_the_bot
from tests.button_ids import ButtonId
from tests.standin.simulated import add_quirks

DICE = st.randoms(use_true_random=True)
WAITS = 1, 3, 10, 45, 100, 200, 16 * 60, 31 * 60
ROUTES = "/channels/*", "/channels/*/messages", "/webhooks/*", "/interactions/*", "*"
FAILURES = (500, 0), (503, 0), (403, 50013), (404, 0)  # Status and code.
QUIRKS = "hangs", "answer lost", "answer hangs", "answer is 502"
HOME_RULES = "straddle", "run_it_twice", "rabbit_hunt", "show_one", "refilling_bank"
BOMB_POTS = Settings(Mode.CASH, bomb_pots_on_call=True, bomb_pot_every=3, seven_deuce=5)
PLAYED_OUT = 0.4  # How often a promise is played out, which leaves nobody the time to change their mind.


def step(play):
    """Makes a coroutine into a rule."""

    @wraps(play)
    def run(self, dice):
        self.run(play(self, dice))

    return rule(dice=DICE)(run)


class Evenings(RuleBasedStateMachine):
    def __init__(self, logged_errors):
        super().__init__()
        self.logged_errors, self.runner, self.closing = logged_errors, asyncio.Runner(), AsyncExitStack()
        self.evening, self.failed, self.books = None, False, Books()
        logged_errors.clear()

    def run(self, coroutine):
        try:
            self.runner.run(coroutine)
        except BaseException:
            self.failed = True
            raise

    @initialize(dice=DICE)
    def arrive(self, dice):
        self.run(self.open_the_room(dice))

    def teardown(self):
        try:
            if self.evening and not self.failed:
                self.run(self.go_home())
        finally:
            with self.runner:
                self.runner.run(self.closing.aclose())

    # What people do.

    @step
    async def play_turns(self, dice):
        await self.keep_going(dice)
        for _ in range(dice.randint(1, 5)):
            if (turn := persons_turn(self.evening.session)) and (table := self.evening.table):
                await self.wander(self.evening.person(turn.player.id), table, dice, among=3)
            elif not self.game.ending:
                await self.evening.wait(5)

    @step
    async def go_all_in(self, dice):
        """Random presses seldom get this far, and knock-outs and rebuys follow from it."""
        await self.keep_going(dice)
        for wanted in "Raise|Bet", "All in", "Raise to|Bet ", "Call":
            turn = persons_turn(self.evening.session)
            for shown in reversed(self.evening.screen.values()) if turn else ():
                named = [id_ for label, id_ in shown.buttons if label.startswith(tuple(wanted.split("|")))]
                if named and shown.reader in (None, turn.player.id):
                    await self.press(self.evening.person(turn.player.id), shown, named[-1], dice)
                    break
            await self.evening.wait(self.evening.room.config.holdem_pace)

    @step
    async def press_at_the_table(self, dice):
        await self.keep_going(dice)
        person = self.someone(dice)
        for _ in range(dice.randint(2, 5)):
            if self.evening.table:
                await self.wander(person, self.evening.table, dice)

    @step
    async def change_ones_mind(self, dice):
        """One person presses, in a row, buttons of the table that belong to no turn."""
        await self.keep_going(dice)
        person, table = self.someone(dice), self.evening.table
        pages = [
            shown for shown in self.evening.seen if shown.reader is None and "Deal" not in dict(shown.buttons)
        ]
        presses = {ButtonId.parse(custom_id) for shown in pages for _label, custom_id in shown.buttons}
        lasting = sorted(p.custom_id for p in presses if p == ButtonId(p.verb, self.evening.session.id))
        for custom_id in dice.sample(lasting, len(lasting)):
            if table and table.id in self.evening.screen:
                await self.press(person, table, custom_id, dice, patience=0.15)
            table = self.evening.table

    @step
    async def press_an_old_button(self, dice):
        """Each kind of button is as likely as any other, however seldom it has been offered."""
        for _ in range(dice.randint(2, 5)):
            offers = defaultdict(list)
            for shown in self.evening.seen:
                for _label, custom_id in shown.buttons if shown.id in self.evening.screen else ():
                    offers[ButtonId.parse(custom_id).verb].append((shown, custom_id))
            if offers:
                of_one_kind = dice.choice(list(offers.values()))
                shown, custom_id = dice.choice([dice.choice(of_one_kind), of_one_kind[-1]])
                person = self.evening.person(shown.reader) if shown.reader else self.someone(dice)
                await self.follow(person, await self.press(person, shown, custom_id, dice), dice)

    @step
    async def press_together(self, dice):
        if table := self.evening.table:
            clicks = [(dice.choice(self.evening.people), dice.choice(table.buttons)[1]) for _ in range(4)]
            self.evening.tell(f"at once: {[(person.name, custom_id) for person, custom_id in clicks]}")
            await self.evening.room.send_clicks(*clicks, on=table)
            await self.evening.look()

    @step
    async def use_commands(self, dice):
        for _ in range(dice.randint(2, 5)):
            await self.any_command(self.someone(dice), dice)

    @step
    async def change_a_lobby(self, dice):
        """The host changes several options after friends have joined, and perhaps paid."""
        evening = self.evening
        if self.game.begun and not self.game.ending:
            await self.use(evening.room.moderator, "holdem stop", {}, dice)
        if self.game.ending:
            await self.command(dice.choice(evening.people), "holdem start", {}, dice)
        for _ in range(dice.randint(2, 5)):
            await self.command(dice.choice(evening.people), "holdem join", {}, dice)
            if (lobby := evening.table) and (settings := lobby.button("Settings")):
                host = evening.person(evening.session.public.host)
                await self.follow(host, await self.press(host, lobby, settings, dice), dice)

    @step
    async def ask_for_help(self, dice):
        person = dice.choice([self.someone(dice), self.evening.room.moderator])
        await self.evening.mention(person)
        await self.follow(person, await self.command(person, "holdem help", {}, dice), dice)

    @step
    async def bring_a_hand(self, dice):
        evening, person = self.evening, self.someone(dice)
        if dice.random() < 0.5:
            troubled, replies = evening.troubled, await evening.use_menu(person, dice)
            assert troubled or any(reply.text for reply in replies), "the menu got no answer"
        else:
            given = evening.options_for("holdem review", dice, chance=1)
            name = dice.choice(["file", "text"])
            replies = await self.command(person, "holdem review", {name: given[name]}, dice)
        await self.follow(person, replies, dice)

    @step
    async def use_commands_as_the_host(self, dice):
        await self.keep_going(dice)
        hosts = [person for person in self.evening.people if person.id == self.evening.session.public.host]
        for _ in range(dice.randint(2, 5)):
            await self.any_command(dice.choice([*hosts, self.evening.room.moderator]), dice)

    @step
    async def use_a_power(self, dice):
        """The host stops the game, calls its last hand or kicks someone, and says yes if they are asked."""
        if not (self.game.ending or self.game.settings.bankroll) and dice.random() < 0.7:
            await self.use(self.evening.room.moderator, "holdem stop", {}, dice)
        if self.game.ending:
            await self.gather(dice, staked=True)
        await self.keep_going(dice)
        evening, path = self.evening, dice.choice(["holdem stop", "holdem last-hand", "holdem kick"])
        hosts = [person for person in evening.people if person.id == evening.session.public.host]
        host, options = (*hosts, evening.room.moderator)[0], {"player": self.someone(dice)}
        await self.use(host, path, options if path.endswith("kick") else {}, dice)

    @step
    async def talk_of_a_deal(self, dice):
        """Someone in a prize pool proposes a deal, and most of the others agree."""
        evening = self.evening
        if not (self.game.ending or self.game.settings.has_prize_pool):
            await self.use(evening.room.moderator, "holdem stop", {}, dice)
        if self.game.ending:
            await self.gather(dice, staked=True, mode="tournament")
        await self.keep_going(dice)
        person, replies = self.someone(dice), [evening.table] if evening.table else []
        for label in "More", "Propose a deal", dice.choice(["ICM", "By chips", "Type the amounts"]):
            if shown := next((each for each in replies if each.button(label)), None):
                replies = await self.press(person, shown, shown.button(label), dice, patience=1)
        for person in evening.people:
            if cards := [s for s in evening.screen.values() if s.reader is None and s.button("Agree")]:
                label = "Agree" if dice.random() < 0.9 else "No deal"
                await self.press(person, cards[-1], cards[-1].button(label), dice)

    @step
    async def run_a_cash_night(self, dice):
        """People choose their buy-ins, perhaps for approval, and the host works the panel between turns."""
        evening, moderator = self.evening, self.evening.room.moderator
        if not (self.game.ending or self.game.settings.bankroll):
            await self.use(moderator, "holdem stop", {}, dice)
        if self.game.ending:
            table = Settings(Mode.CASH, least_buy_in=400, approve_buy_ins=dice.random() < 0.6)
            await self.gather(dice, table=table, mode="cash")
        for _ in range(dice.randint(4, 10)):
            if (table := evening.table) is None or self.game.ending or not self.game.begun:
                return
            game_id, person = evening.session.id, dice.choice(evening.people)
            questions = [shown for shown in evening.screen.values() if shown.button("Approve")]
            if questions and dice.random() < 0.5:
                asked = dice.choice(questions)
                await self.press(moderator, asked, dice.choice(asked.buttons[:2])[1], dice)
            elif dice.random() < 0.3:
                await evening.move_on()
            elif dice.random() < 0.4:
                buy = Rebuy(game_id) if self.game.table.find(person.id) else Join(game_id)
                await self.follow(person, await self.press(person, table, buy.custom_id, dice), dice)
            else:
                await self.work_the_panel(table, HostPanel(game_id).custom_id, dice)

    async def work_the_panel(self, shown, custom_id, dice):
        """Goes through its pages, but leaves ending the game to `use_a_power`."""
        for _ in range(4):
            replies = await self.press(self.evening.room.moderator, shown, custom_id, dice, patience=0.2)
            pages = [reply for reply in replies if reply.button("Close") or reply.button("Back")]
            if not pages or pages[0].id not in self.evening.screen:
                return
            shown, passed_over = pages[0], ("Stop", "Last hand", "Close")
            custom_id = dice.choice([id_ for label, id_ in shown.buttons if label not in passed_over])

    async def use(self, person, path, options, dice):
        for reply in await self.command(person, path, options, dice):
            if reply.button("Back") and reply.id in self.evening.screen:
                await self.press(person, reply, reply.buttons[0][1], dice)

    @step
    async def direct_a_tournament(self, dice):
        """In a channel of its own, a director who plays uses their powers between anyone's turns."""
        evening, room = self.evening, self.evening.room
        evening.calm_down()
        table = replace(CLUB_TABLE, seats=dice.choice([3, 9]))
        price = {"buy_in": dice.choice([7, 500]), "bounty": dice.choice([0, 5])}
        rules = Format(table, paid_places=dice.randint(1, 3), **price)
        announced = entry.announce(
            room.guild.id, room.guild.create_text_channel("club").id, None, Plan("Cup", rules)
        )
        tournament_id = (await as_the_bot(room, room.app.tournaments.create(announced))).id
        club, director = TournamentDriver(room, tournament_id, []), dice.choice(evening.people).id
        for person in evening.people:
            with suppress(CannotAfford):
                await club.enter(person)
        with suppress(RuleError):
            await club.apply(partial(entry.start, by=director, rng=room.rng))
        for _ in range(dice.randint(0, 15)):
            remove = partial(entry.remove, person_id=dice.choice(evening.people).id, by=director)
            if dice.random() < 0.2:
                evening.tell(f"{director}, a director: removes {remove.keywords['person_id']}")
                with suppress(RuleError):
                    await club.apply(remove)
            await self.play_a_turn(club, dice)
        with suppress(RuleError):
            await club.apply(partial(dice.choice([entry.finish, entry.cancel]), by=director))
        for _ in range(100):
            await self.play_a_turn(club, dice)
        with suppress(RuleError):  # It may never have started.
            await club.apply(partial(entry.cancel, by=director))
        assert (await club.state()).ending, "the tournament did not end"
        await evening.look()

    async def play_a_turn(self, club, dice):
        if waiting := [
            (number, turn) for number, each in club.tables.items() if (turn := persons_turn(each))
        ]:
            number, turn = dice.choice(waiting)
            legal = legal_actions(turn.hand)
            wager = [Action(legal.wager, dice.randint(legal.least, legal.most))] if legal.wager else []
            action = dice.choice([legal.check_or_fold, legal.check_or_call, *wager])
            await club.at_table(
                number, partial(play, person_id=turn.player.id, turn_number=turn.number, action=action)
            )
        elif club.tables:
            await self.evening.wait(5)

    @step
    async def mind_the_bankrolls(self, dice):
        """Someone is left with little, so that seats are refused and top-ups offered."""
        evening, person = self.evening, self.someone(dice)
        for reply in await self.command(person, "club chips", {}, dice):
            if balance := re.search(r"Balance: \*\*([\d,]+)", reply.text):
                chips = dice.choice([0, 700, 1500, 9000]) - int(balance[1].replace(",", ""))
                grant = {"player": person, "chips": chips, "reason": "Luck"}
                await self.command(evening.room.moderator, "club grant", grant, dice)
        await self.follow(person, await self.command(person, "club chips", {}, dice), dice)
        await self.command(person, "holdem join", {"buy_in": dice.choice([500, 1000, 2000])}, dice)

    @step
    async def mind_a_prize_pool(self, dice):
        """In another channel, a tournament that never starts competes for the same chips."""
        room = self.evening.room
        tournament = next(
            (each for each in room.app.tournaments.open if each.channel_id == self.elsewhere.id), None
        )
        if tournament is None:
            plan = Plan("Big one", Format(buy_in=dice.choice([500, 9500])))
            announced = entry.announce(room.guild.id, self.elsewhere.id, None, plan)
            tournament = await as_the_bot(room, room.app.tournaments.create(announced))
        for person in dice.choices(self.evening.people, k=4):
            register = partial(entry.register, user=User(person.id, person.name), rng=room.rng)
            leave, cancel = partial(entry.withdraw, person_id=person.id), partial(entry.cancel, by=person.id)
            (move,) = dice.choices([register, leave, cancel], [6, 3, 1])
            self.evening.tell(f"{person.name}: {move.func.__name__}, at a tournament with a buy-in")
            with suppress(CannotAfford, RuleError, Denied):
                await as_the_bot(room, room.app.tournaments.apply(tournament.id, move))
            await self.evening.wait(0)

    @step
    async def keep_a_weekly_game(self, dice):
        await WeeklyGame(self.evening, dice).play()

    # What happens to them.

    @step
    async def time_passes(self, dice):
        await self.evening.wait(dice.choice(WAITS))

    @step
    async def something_goes_wrong(self, dice):
        await dice.choice(
            [self.restart, self.discord_fails, self.discord_fails, self.database_fails, self.delete_table]
        )(dice)

    @step
    async def discord_misbehaves(self, dice):
        """Answers may come late here, so none is held to its word. The rest must still hold."""
        await self.keep_going(dice)
        evening, quirks = self.evening, self.quirks
        kind, route = dice.choice(QUIRKS), f"* {dice.choice(ROUTES)}"
        quirks.trouble(kind, route, times=dice.randint(1, 4))
        quirks.uploads_limited, quirks.closed_dms = dice.random() < 0.3, {self.someone(dice).id}
        evening.tell(f"{quirks.troubles}, {quirks.uploads_limited=}")
        for _ in range(dice.randint(2, 4)):
            if table := evening.table:
                turn = persons_turn(evening.session)
                person = evening.person(turn.player.id) if turn else self.someone(dice)
                await evening.press(person, table, dice.choice(table.buttons)[1])
        quirks.troubles, quirks.uploads_limited, quirks.closed_dms = [], False, set()
        await evening.wait(4 * transport.TIMEOUT)

    async def restart(self, dice):
        await self.evening.restart()

    async def discord_fails(self, dice):
        route, (status, code), times = dice.choice(ROUTES), dice.choice(FAILURES), dice.randint(1, 4)
        self.evening.tell(f"the next {times} requests to {route} fail with {status}")
        self.evening.room.env.inject_error("*", route, status=status, code=code, times=times)

    async def database_fails(self, dice):
        with self.evening.database_down():
            if self.evening.table:
                person, table = dice.choice(self.evening.people), self.evening.table
                await self.press(person, table, dice.choice(table.buttons)[1], dice, patience=0)
            await self.evening.wait(dice.choice(WAITS[:4]))

    async def delete_table(self, dice):
        if table := self.evening.table:
            self.evening.tell("a moderator deletes the table")
            await self.evening.room.moderator.delete(self.evening.room.current(table))
            await self.evening.look()

    # What must hold.

    async def check(self, _changed):
        """After everything that is done."""
        assert not self.logged_errors, self.logged_errors.pop()
        await self.books.check(self.evening.room.app.database, self.evening.session)
        if self.evening.session is None:
            return
        game = self.game
        assert sum(standing.net for standing in game.all_players) == 0, "chips were made or lost"
        assert all(standing.stack >= 0 for standing in game.all_players)
        if hand := game.live_hand:
            assert hand.pot + sum(hand.stacks) == sum(player.stack for player in game.players)
        assert game.ending or self.evening.session.public.due, "nothing is ever due"

    @step
    async def the_table_is_not_stuck(self, dice):
        """Once Discord works, the channel shows how to go on, and that does go on."""
        evening = self.evening
        evening.calm_down()
        for _ in range(200):
            session, table = evening.session, evening.table
            turn, pause = persons_turn(session), session.public.pause
            if self.game.ending:
                return
            if not (turn or pause or not self.game.begun):
                await evening.move_on()
            elif not self.shows(session, table):
                await evening.command(dice.choice(evening.people), "holdem table")
                await evening.wait(6)
            else:
                await self.do_as_it_says(session, table, dice)
                return
        raise AssertionError(f"the channel is stuck at {evening.table}")

    def shows(self, session, table):
        turn, text = persons_turn(session), table.text if table else ""
        if not session.game.begun:
            return table and f"h1:{session.id}:" in (table.button("Deal") or "")
        if turn:
            return f"{bold(turn.player.name)} to act" in text and f":{session.id}:{turn.number}:" in (
                table.button("Fold") or ""
            )
        return f"closes <t:{round(session.public.due)}:R>" in text

    async def do_as_it_says(self, session, table, dice):
        evening, game = self.evening, session.game
        if turn := persons_turn(session):
            going_along = next(id_ for label, id_ in table.buttons if label.startswith(("Check", "Call")))
            await evening.press(evening.person(turn.player.id), table, going_along)
        elif not game.begun:
            return
        elif session.public.pause is Pause.ASKED:
            await evening.press(evening.room.moderator, table, table.button("Resume"))
            assert evening.session.public.pause is not Pause.ASKED
            return
        elif table.button("Resume"):
            (reply, *_) = await evening.press(
                evening.person(dice.choice(game.people).id), table, table.button("Resume")
            )
            assert "Play goes on" in reply.text
            return
        else:
            for person in game.people:
                if label := "Rebuy" if not person.stack else "I'm back" if person.sitting_out else None:
                    assert f"**{label}**" in table.text
                    replies = await evening.press(evening.person(person.id), table, table.button(label))
                    for offer in [reply for reply in replies if reply.button("Type an amount")]:
                        replies = await evening.press(evening.person(person.id), offer, offer.buttons[0][1])
                    if any("and your balance is" in reply.text for reply in replies):
                        return
                    if chips := self.game.asking_for(person.id):
                        approve = AnswerBuyIn(session.id, person.id, chips, approved=True)
                        await evening.press(evening.room.moderator, table, approve.custom_id)
            if len(game.seated) < 2:
                assert table.button("Join")
                return
            await evening.wait(5)
        assert self.game.turn > game.turn, "the table did not go on"

    async def go_home(self):
        """Left alone, any game ends, says so, and frees its channel."""
        evening = self.evening
        evening.calm_down()
        await evening.wait(ABANDONED + 6 * 3600)
        assert self.game.ending, "the game outlasted its players"
        public = (shown for shown in evening.screen.values() if shown.reader is None and not shown.of_no_game)
        assert not any(shown.button("Fold") for shown in public)
        (reply, *_) = await evening.command(evening.room.ada, "holdem start")
        assert "Your table is open" in reply.text

    # Steps that the rules share.

    @property
    def game(self):
        return self.evening.session.game

    def someone(self, dice):
        """More often one who has sat down."""
        entrants = [person for person in self.evening.people if self.game.find(person.id)]
        return dice.choice(self.evening.people + 3 * entrants)

    async def keep_going(self, dice):
        if self.game.ending or not self.game.begun:
            await self.gather(dice)

    async def open_the_room(self, dice):
        folder = self.closing.enter_context(TemporaryDirectory())
        opening = open_room(f"sqlite:///{folder}/holdem.db", pace=dice.choice([0, 1]), real_waits=0.2)
        room = await self.closing.enter_async_context(opening)
        monkeypatch = self.closing.enter_context(pytest.MonkeyPatch.context())
        self.quirks = add_quirks(room.env, monkeypatch)
        # So that the club's table and threads change too.
        managers = room.guild.create_role("Managers", permissions=Permissions(manage_guild=True))
        room.env.backend.guilds[room.guild.id].members[room.moderator.id].role_ids.append(managers.id)
        self.elsewhere = room.guild.create_text_channel("tournaments")
        room.rng.seed(dice.getrandbits(32))
        self.evening = Evening(room, note)
        self.evening.watchers += [self.check, Leaks(self.evening), Powers(monkeypatch)]
        if dice.random() < 0.7:
            await self.evening.command(room.moderator, "club settings", bankroll=True)
            await self.evening.command(room.moderator, "club season", start="Autumn")
        await self.gather(dice)

    async def gather(self, dice, staked=False, mode=None, table=None):
        """Get a game going, with any options that will do."""
        evening = self.evening
        evening.calm_down()
        default = table or dice.choice([Settings(), BOMB_POTS])
        await Clubs(evening.room.app.database).change(evening.room.guild.id, table=default)
        host, *friends = dice.sample(evening.people, dice.choice([2, 3, 4] if staked else [1, 2, 2, 3, 3, 4]))
        for chance in 0.15, 0.1, 0:
            if evening.session is None or self.game.ending:
                usual = {
                    "mode": mode or dice.choice(["tournament", "cash", "cash"]),
                    "computers": dice.choice([0, 0, 1, 2]),
                }
                if chance and (staked or dice.random() < 0.6):
                    usual |= {"bankroll": True, "computers": 0}
                if chance and usual["mode"] == "cash" and dice.random() < 0.5:
                    usual |= dict.fromkeys(HOME_RULES, True)
                options = usual | evening.options_for("holdem start", dice, 0 if staked else chance)
                await self.command(host, "holdem start", options, dice)
        for person in host, *friends:
            for offer in await self.command(person, "holdem join", {}, dice):
                if offer.button("Type an amount"):
                    await self.wander(person, offer, dice)
        for label in "Deal", "Add computer", "Deal":
            await evening.wait(2)
            if evening.table and (custom_id := evening.table.button(label)):
                await self.press(host, evening.table, custom_id, dice)

    async def any_command(self, person, dice):
        path = dice.choice(list(self.evening.commands()))
        replies = await self.command(person, path, self.evening.options_for(path, dice), dice)
        await self.follow(person, replies, dice)

    async def wander(self, person, shown, dice, among=None):
        """Press one of a message's buttons, or of its first few, and maybe go on through the replies."""
        custom_id = dice.choice(shown.buttons[:among])[1]
        await self.follow(person, await self.press(person, shown, custom_id, dice), dice)

    async def follow(self, person, replies, dice):
        offers = [reply for reply in replies if reply.buttons and reply.id in self.evening.screen]
        if offers and dice.random() < 0.8:
            await self.wander(person, offers[0], dice)

    async def command(self, person, path, options, dice):
        before, troubled = self.evening.session, self.evening.troubled
        replies = await self.evening.command(person, path, **options)
        assert troubled or any(reply.text for reply in replies), f"/{path} got no answer"
        return await self.hold_to(replies, person, before, dice.random() < PLAYED_OUT)

    async def press(self, person, shown, custom_id, dice, patience=PLAYED_OUT):
        before = self.evening.session
        replies = await self.evening.press(person, shown, custom_id, dice)
        return await self.hold_to(replies, person, before, dice.random() < patience)

    async def hold_to(self, replies, person, before, low_priority):
        for reply in replies:
            await hold_to(Promise(self.evening, person, reply, before, low_priority))
        return replies
