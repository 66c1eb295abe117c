"""What the bot's replies promise, each with a check that it comes true.

To hold a new reply to its word, mark a check with a phrase from it, blanks and all. A check may play the
game on, which it does with checks and folds alone, so that nothing but the bot can break the promise.
"""

import re
from dataclasses import dataclass

from bot.practice.storage.daily_posts import DailyPosts
from bot.table.rules.bankroll.positions import Position, positions_in
from bot.table.rules.play.deals import talks_in
from bot.table.rules.session import Pause, Session
from bot.table.words.table_rules import table_rules
from tests.bot.evenings.evening import Evening, Shown

CHECKS = {}
MOST_MOVES = 600


@dataclass
class Promise:
    evening: Evening
    person: object
    reply: Shown
    before: Session | None
    low_priority: bool  # Whether to play on and see. Otherwise only what should be so already is checked.

    @property
    def game(self):
        return self.evening.session.game

    @property
    def opened(self):
        return self.evening.just_opened or self.evening.session

    @property
    def about(self):
        """The id of whoever the reply mentions, or else of its reader."""
        return int(named[1]) if (named := re.search(r"<@(\d+)>", self.reply.text)) else self.person.id

    @property
    def seat(self):
        return self.game.table.find(self.about)

    def figure(self, after):
        """The number that follows some words of the reply."""
        return int(re.search(rf"{after} ?([\d,]+)", self.reply.text)[1].replace(",", ""))

    async def play_until(self, due):
        """Whether it became due. It may not, if the game ends or too few people are left at it."""
        evening = self.evening
        for _ in range(MOST_MOVES):
            pause = evening.session.public.pause
            if due() or self.game.ending or not self.low_priority:
                return due()
            evening.calm_down()
            if pause is Pause.IDLE and not self.game.live_hand:
                return False
            await (evening.command(evening.room.moderator, "holdem resume") if pause else evening.move_on())
        raise AssertionError(f"the game never got as far as {self.reply.text!r}")

    async def finish_hand(self):
        return await self.play_until(lambda: self.game.hands_played >= self.before.game.hand_number)

    async def hand(self, number):
        """The game as that hand left it, or as it is while that hand is in play."""
        record = await self.evening.room.app.games.hand(self.evening.session.id, number)
        return record.session.game if record else self.game

    def assert_ready(self):
        """They were not dealt in, which must be for want of others."""
        assert self.game.ending or (self.seat in self.game.ready and not self.seat.leaving)


async def hold_to(promise):
    """What is due soonest is checked first, and that is the order of this file."""
    for phrase, check in CHECKS.items():
        if re.search(re.sub(r"\\\{\w+\\\}", r"\\S+", re.escape(phrase)), promise.reply.text):
            try:
                await check(promise)
            except AssertionError as error:
                error.add_note(f"{promise.person.name} was promised: {phrase}")
                raise


def promised(*phrases):
    def mark(check):
        CHECKS.update(dict.fromkeys(phrases, check))
        return check

    return mark


@promised("so nothing was changed", "so nothing was played")
async def nothing_changed(p):
    assert p.before is None or p.game == p.before.game


@promised("so your answer changed nothing")
async def the_offer_is_as_it_was(p):
    assert p.before is None or talks_in(p.game).offer == talks_in(p.before.game).offer


@promised("Your offer is being posted", "Your offer will be posted when the hand ends")
async def the_offer_is_opened_before_another_hand(p):
    if talks_in(p.game).offer and await p.finish_hand():
        talks = talks_in(p.game)
        assert talks.outcome or (talks.open_offer and not p.game.live_hand)


@promised("Your table is open")
async def a_lobby_is_open(p):
    opened = p.opened.public
    assert (opened.game.begun, opened.game.ending, opened.host) == (False, None, p.person.id)


@promised("Your Practice game is dealt")
async def practice_has_begun(p):
    opened = p.opened.public
    assert (opened.practice, opened.game.begun, opened.host) == (True, True, p.person.id)


@promised("`/holdem start` now opens this table")
async def the_default_is_the_table_shown(p):
    club = await p.evening.room.app.clubs.get(p.evening.room.guild.id)
    assert table_rules(club.table).splitlines()[0] in p.reply.text
    assert not club.table.bankroll


@promised("The daily puzzle is posted in <#")
async def the_puzzle_has_that_channel(p):
    post = await DailyPosts(p.evening.room.app.database).get(p.evening.room.guild.id)
    assert f"<#{post.channel_id}>" in p.reply.text


@promised("The table is in <#", "The table has moved to <#")
async def the_thread_has_the_table(p):
    view = p.opened.public
    assert (f"<#{view.channel_id}>" in p.reply.text, view.parent_id) == (True, p.evening.home.id)


@promised("The game is stopped", "so the game has ended", "and that ended the game")
async def the_game_is_over(p):
    assert p.game.ending
    hand = p.before.game.live_hand
    if hand and hand.betting_over:
        assert p.game.hands_played == p.before.game.hand_number, "an all-in was voided"


@promised("You have left the table", "has left the table")
async def they_have_gone(p):
    assert p.seat is None


@promised("You have a seat.", "Welcome back.", "You are no longer sitting out")
async def they_are_here_to_stay(p):
    if p.seat and not p.game.ending:
        assert (p.seat.leaving, p.seat.sitting_out) == (False, False)
    else:
        assert p.game.ending or not p.game.find(p.about).left


@promised("You are sitting out, so")
async def they_sit_out(p):
    assert p.seat is None or (p.seat.sitting_out and not p.seat.leaving)
    assert p.reply.button("I'm back")


@promised("You play this hand out")
async def they_sit_out_only_afterwards(p):
    assert (p.seat.sitting_out, p.seat.sitting_out_next, p.seat.leaving) == (False, True, False)
    assert p.reply.button("I'm back")


@promised("You are in this hand")
async def they_hold_cards(p):
    assert p.about in p.before.game.dealt


@promised("Play goes on")
async def it_is_not_paused(p):
    assert not p.evening.session.public.pause or p.game.turn > p.before.game.turn


@promised("a turn now lasts")
async def the_clock_is_set(p):
    assert f" {p.game.settings.clock} seconds" in p.reply.text


@promised("I have forgotten you")
async def they_are_forgotten(p):
    assert p.before is None or str(p.person.id) not in repr(p.evening.session)


@promised("cannot join this game again", "You were removed from this game", "You are out of this tournament")
async def they_cannot_come_back(p):
    if p.low_priority and not p.game.ending:
        await p.evening.command(p.evening.person(p.about), "holdem join")
        assert p.seat is None or p.seat.leaving or p.about in p.game.removed


@promised("The table is paused, and so are its clocks")
async def nothing_moves(p):
    turn = p.game.turn
    await p.evening.wait(3600 if p.low_priority else 0)
    assert (p.game.turn, p.game.ending) == (turn, None)


@promised("The table pauses when this hand has been played out")
async def it_pauses_before_the_next_hand(p):
    if await p.finish_hand() and not all(person.leaving for person in p.game.people):
        assert p.game.ending or (p.evening.session.public.pause, p.game.live_hand) == (Pause.ASKED, None)


@promised("Press **Rebuy** to be dealt in")
async def a_rebuy_is_on_offer(p):
    assert p.reply.button("Rebuy")


@promised("Your stack is back to")
async def they_have_bought_chips(p):
    before = p.before.game.find(p.about)
    assert p.game.find(p.about).bought - before.bought == p.game.settings.chips - before.stack


@promised("is back in your bankroll")
async def nothing_of_theirs_is_in_play(p):
    assert not positions_in(p.game).get(p.person.id, Position()).in_play


@promised("You have asked the host for a stack")
async def the_host_is_asked(p):
    assert p.game.asking_for(p.person.id) == p.figure("for a stack of")


@promised("> is now the host")
async def the_role_has_passed(p):
    assert p.evening.session.public.host == p.about


@promised("will be topped up")
async def they_are_topped_up(p):
    if p.about not in p.game.stack_changes and await p.finish_hand():
        after = await p.hand(p.before.game.hand_number)
        assert after.table.find(p.about).stack >= p.figure("topped up to")


@promised("will have {chips} when this hand ends")
async def the_stack_is_set(p):
    number, changes = p.game.hand_number, p.game.stack_changes
    if await p.finish_hand() and number != p.game.last_hand:
        after = await p.hand(number)
        stacks = {each.stack for each in after.all_players if each.id in changes}
        assert p.figure("will have") in stacks or not all(map(after.table.find, changes))


@promised("The blinds are {blinds} from the next hand")
async def the_next_hand_has_those_blinds(p):
    following = p.before.game.hand_number + 1
    if await p.play_until(lambda: p.game.hand_number >= following):
        assert (await p.hand(following)).hand.setup.stakes.big_blind == p.figure(r"The blinds are [\d,]+/")


@promised("will leave when this hand ends")
async def they_go_with_the_hand(p):
    if await p.finish_hand():
        assert p.seat is None


@promised("No more hands will be dealt", "The game stops when this hand has been played out")
async def nothing_more_is_dealt(p):
    await p.play_until(lambda: False)
    assert p.game.hand_number <= p.before.game.hand_number


@promised(" is the last, and the")
async def the_game_ends_with_that_hand(p):
    last = int(re.search(r"Hand (\d+)", p.reply.text)[1])
    await p.play_until(lambda: False)
    assert p.game.hand_number <= last
    assert p.game.ending or not p.low_priority


@promised(" is a bomb pot.")
async def that_hand_is_a_bomb_pot(p):
    number = int(re.search(r"Hand (\d+) is a bomb pot", p.reply.text)[1])
    if await p.play_until(lambda: p.game.hand_number >= number):
        assert (await p.hand(number)).hand.setup.bomb_pot


@promised("it stays hidden and you get no bounty")
async def their_seven_deuce_is_hidden(p):
    assert p.seat is None or p.seat.hides_seven_deuce


@promised("You are dealt in from the next hand")
async def they_are_in_the_next_hand(p):
    following = p.before.game.hand_number + 1
    if await p.play_until(lambda: p.game.hand_number >= following):
        assert p.about in (await p.hand(following)).dealt
    elif p.low_priority:
        p.assert_ready()


@promised("You are dealt in at your next big blind")
async def they_are_in_within_a_round(p):
    number, blinds_left = p.before.game.hand_number, len(p.game.seated) + 1
    while blinds_left:
        number += 1
        if not await p.play_until(lambda number=number: p.game.hand_number >= number):
            return p.assert_ready() if p.low_priority else None
        if p.about in (game := await p.hand(number)).dealt:
            return None
        blinds_left -= not game.hand.setup.bomb_pot
    raise AssertionError("the big blind went by")
