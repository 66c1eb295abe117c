"""Implements a tournament of one table or many: who is in it, its level, and where the others finished.

Tables play their own hands. They `report` here, and `hold` says whether one may deal its next. After any
move, `progress.proceed` carries out whatever has fallen due. `entries` has the ways in.
"""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from typing import Self

from engine.game import Ending
from engine.roster import FormerPlayer, PlayerStanding, Roster
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Settings
from engine.rules.state import Stakes
from engine.rules.views import PrizeList
from engine.table.seats import PlayerId, SeatedPlayer
from engine.table.table import Table, TableHand
from engine.tournament import bounties, places, prizes
from engine.tournament.bounties import Knockout
from engine.tournament.clock import Clock
from engine.tournament.format import Format
from engine.tournament.offers import Outcome, Talks
from engine.tournament.places import Claims
from engine.tournament.pool import Payouts, Pool
from engine.tournament.seating import FINAL_TABLE, Tables, is_short, size

LONGEST_ROUND = 3 * 60  # The most seconds that one hand for hand takes off the level.


class Hold(StrEnum):
    """Says why a table may not deal. The values are stored."""

    PAUSED = "paused"
    FINISHING = "finishing"
    RE_ENTRY = "re-entry"  # Play can go on only if someone enters again.
    BREAK = "break"
    DEAL = "deal"  # The players are offered one.
    EVERYONE_AWAY = "everyone away"
    HAND_FOR_HAND = "hand for hand"
    FINAL_TABLE = "final table"
    SHORT = "short"


@dataclass(frozen=True, slots=True)
class HandForHand:
    """Tracks one hand at every table, on the bubble."""

    to_deal: frozenset[int] = frozenset()
    out: Claims = field(default_factory=dict)  # Their places are settled when it ends.
    seconds: float = 0  # That it has taken off the level.


@dataclass(frozen=True)
class Tournament(Roster):
    format: Format
    tables: Tables = field(default_factory=dict)
    level: int = 0
    clock: Clock = field(default_factory=Clock)
    registered: Mapping[PlayerId, str] = field(default_factory=dict)  # With their names, until it begins.
    re_entries: Mapping[PlayerId, int] = field(default_factory=dict)
    added_on: frozenset[PlayerId] = frozenset()
    hands_played: int = 0  # At all its tables.
    had_many_tables: bool = False
    round: HandForHand | None = None
    passed_over: frozenset[int] = frozenset()  # Tables that no round waits for, until they deal again.
    paused: bool = False
    finishing: bool = False  # It ends, by chips, with the hands in play.
    ending: Ending | None = None
    payouts: Payouts = field(default_factory=Payouts)
    talks: Talks = field(default_factory=Talks)
    # Each player's, in order. They are kept only where a re-entry can undo one.
    knockouts: Mapping[PlayerId, tuple[Knockout, ...]] = field(default_factory=dict)

    # Who is in it.

    @property
    def settings(self) -> Settings:
        return self.format.settings

    @property
    def begun(self) -> bool:
        return bool(self.bought)

    @cached_property
    def seated(self) -> tuple[SeatedPlayer, ...]:
        return tuple(player for table in self.tables.values() for player in table.players)

    @property
    def chips(self) -> int:
        return sum(player.stack for player in self.seated)

    @property
    def players(self) -> int:
        """Counts the players. Before the start, that includes the computers that would make up the field."""
        return len(self.bought) or max(len(self.registered), self.format.fill_to)

    @property
    def entries(self) -> int:
        return self.players + sum(self.re_entries.values())

    def table_of(self, player_id: int) -> int | None:
        return next((number for number, table in self.tables.items() if table.find(player_id)), None)

    def standings(self) -> list[PlayerStanding]:
        """Lists everyone, best first. Those still in go by their chips."""
        return sorted(self.all_players, key=lambda player: (player.place or 0, -player.stack))

    @property
    def paid_places(self) -> int:
        return prizes.paid_places(self.entries, self.players, self.format.paid_places)

    @property
    def shares(self) -> list[Fraction]:
        """Returns the share of the pool for each paid place."""
        if self.payouts.cashed_out and not self.ending and (pool := self.pool).chips:
            return [Fraction(prize, pool.chips) for prize in pool.prizes[: self.paid_places]]
        return prizes.shares(self.entries, self.paid_places)

    def prize_list(self, dealt: Collection[PlayerId]) -> PrizeList | None:
        """Returns the prizes at stake in a hand among these players.

        With one prize, or none, chips are the measure.
        """
        if self.paid_places < 2 or not (self.format.buy_in or self.format.paid_places):
            return None
        others = tuple(player.stack for player in self.seated if player.id not in dealt)
        return PrizeList(tuple(map(float, self.shares)), others)

    # Its prize pool.

    def paid_in(self, player_id: PlayerId) -> int:
        """Returns what a player has paid in. Each entry and the add-on costs the buy-in."""
        return self.format.buy_in * (1 + self.re_entries.get(player_id, 0) + (player_id in self.added_on))

    @property
    def pool(self) -> Pool:
        paid_in = {
            player.id: self.paid_in(player.id) for player in self.all_players if self._committed(player)
        }
        return Pool(paid_in, self.entries, self.paid_places, self.payouts, sum(self.heads.values()))

    def bounty_on(self, player_id: PlayerId) -> int:
        """Returns the bounty on a player's latest entry."""
        return self.payouts.heads.get(player_id, self.format.bounty)

    @property
    def heads(self) -> dict[PlayerId, int]:
        """Returns the bounties that are still to be won. That of a player who leaves joins the prizes."""
        if not self.format.bounty:
            return {}
        still_in = (
            each for each in self.all_players if each.seated and each.id not in self.payouts.cashed_out
        )
        return {player.id: self.bounty_on(player.id) for player in still_in if self._committed(player)}

    @property
    def ended_in_a_deal(self) -> bool:
        return self.talks.outcome is Outcome.AGREED

    def winnings_if_ended(self) -> dict[PlayerId, int]:
        """Returns what each player would win, by the stacks as they were before any hands in play."""
        pool = self._shared_out().pool
        return pool.winnings({who: out.place or 0 for who, out in self.former.items()})

    def paying_for(self, removed: list[PlayerId]) -> Self:
        """Pays each of these stacks its value, out of the pool."""
        paid = self
        for who in removed if self.format.buy_in else ():
            if who in (stacks := paid._stacks_in_pool()):
                payouts = paid.pool.after_removing(who, stacks)
                paid = replace(paid, payouts=bounties.after_cashing_out(payouts, paid.heads, stacks))
        return paid

    # How it stands.

    @property
    def stakes(self) -> Stakes:
        return self.format.stakes(self.level)

    @property
    def next_stakes(self) -> Stakes | None:
        """Returns the next level's stakes, or None once the big blind is more than all the chips."""
        return None if self.stakes.big_blind > self.chips else self.format.stakes(self.level + 1)

    @property
    def entry_open(self) -> bool:
        late = self.level < self.format.late_levels
        return not self.ending and not self.finishing and (late or not self.begun)

    def may_re_enter(self, player_id: PlayerId) -> bool:
        out = self.former.get(player_id)
        if out is None or out.left or out.player.computer or player_id in self.removed:
            return False
        return self.entry_open and self.re_entries.get(player_id, 0) < self.format.re_entries

    @property
    def places_final(self) -> bool:
        """Returns whether the places can no longer change.

        An entry moves everyone down, and a round of hand for hand may yet bring a tie.
        """
        return not self.entry_open and self.round is None

    @property
    def between_hands(self) -> bool:
        return not any(table.in_play for table in self.tables.values())

    @property
    def resting(self) -> bool:
        """Returns whether a break is being counted down.

        A break is counted from when every table has finished its hand.
        """
        return self.clock.on_break and self.between_hands and not self.ending

    @property
    def add_on_open(self) -> bool:
        return self.resting and self.entry_open and self.format.add_on_after(self.clock.level(self.format))

    @property
    def played_out(self) -> bool:
        return len(self.seated) < 2 or self.only_computers_left

    @property
    def final_table_due(self) -> bool:
        merging = self.had_many_tables and FINAL_TABLE not in self.tables and not self.entry_open
        return merging and len(self.seated) <= self.settings.seats

    @cached_property
    def standstill(self) -> Hold | None:
        """Returns what holds every table, and stops the clock."""
        people = self.people
        holds = {
            Hold.PAUSED: self.paused,
            Hold.FINISHING: self.finishing,
            Hold.RE_ENTRY: self.played_out,
            Hold.BREAK: self.clock.on_break,
            Hold.DEAL: self.talks.open_offer is not None,
            Hold.EVERYONE_AWAY: bool(people) and all(person.sitting_out for person in people),
        }
        return next((hold for hold, holding in holds.items() if holding), None)

    def hold(self, number: int) -> Hold | None:
        if self.standstill:
            return self.standstill
        if self.talks.offer:
            return Hold.DEAL
        if self.round:
            may_deal = number in self.round.to_deal and size(self.tables[number]) > 1
            return None if may_deal else Hold.HAND_FOR_HAND
        if self.final_table_due:
            return Hold.FINAL_TABLE
        return Hold.SHORT if is_short(self.tables, number) else None

    @property
    def seconds_left(self) -> float | None:
        """Returns the seconds left in this level or break, or None while the clock stands still."""
        if not self.begun or self.ending:
            return None
        if self.standstill is None:
            overrun = self.round is not None and self.round.seconds >= LONGEST_ROUND
            return None if overrun else self.clock.level_ends(self.format) - self.clock.played
        return self.clock.break_left if self.standstill is Hold.BREAK and self.resting else None

    # Moves.

    def after(self, seconds: float) -> Self:
        """Lets time pass."""
        if self.seconds_left is None:
            return self
        round_ = self.round
        if self.clock.on_break:
            clock = self.clock.after_resting(seconds)
        else:
            if round_:
                used = min(LONGEST_ROUND, round_.seconds + seconds)
                seconds, round_ = used - round_.seconds, replace(round_, seconds=used)
            clock = self.clock.after_playing(seconds, self.format)
        return replace(self, clock=clock, round=round_).risen_to(clock.level(self.format))

    def risen_to(self, level: int) -> Self:
        risen = self
        while risen.level < level and risen.next_stakes:
            risen = replace(risen, level=risen.level + 1)
        return risen

    def report(self, number: int, table: Table) -> Self:
        """Takes in what has happened at a table. Whoever has just lost their last chip is out."""
        was, now = self.tables[number], replace(self, tables={**self.tables, number: table})
        if (played := table.latest) is None:
            return now
        if was.latest is None or played.number > was.latest.number:
            round_ = self.round and replace(self.round, to_deal=self.round.to_deal - {number})
            now = replace(now, round=round_, passed_over=self.passed_over - {number})
        if table.hands_played == was.hands_played:
            return now
        newcomers = tuple(who for who in self.newcomers if who not in played.dealt)
        now, out = (
            replace(now, newcomers=newcomers, hands_played=self.hands_played + 1),
            places.knocked_out(played),
        )
        return now._with_knockouts(number, played, out)._out(out)

    def without_leavers(self) -> Self:
        """Unseats the players who are leaving.

        They go when their table is between hands, and their chips go with them.
        """
        idle = [player for table in self.tables.values() if not table.in_play for player in table.players]
        going = {player.id: player.stack for player in idle if self._is_going(player)}
        return self.paying_for([who for who in going if who in self.removed])._out(going)

    def remove(self, person_id: PlayerId) -> Self:
        """Makes someone leave, and keeps them out. They play any hand that they are in to its end."""
        self.require_playing()
        player = self.find(person_id)
        if player is None or player.left:
            raise Refused(Reason.NOT_ENTERED)
        return replace(self, removed=self.removed | {person_id})

    def pause(self) -> Self:
        self.require_playing()
        if self.paused:
            raise Refused(Reason.ALREADY_PAUSED)
        return replace(self, paused=True)

    def resume(self) -> Self:
        self.require_playing()
        if not self.paused:
            raise Refused(Reason.NOT_PAUSED)
        return replace(self, paused=False)

    def finish(self) -> Self:
        """Ends it by chips when the hands in play do. Any pause ends, so that they can be played."""
        self.require_playing()
        return replace(self, paused=False, finishing=True)

    def pass_over(self, number: int) -> Self:
        """Stops waiting for a table that is stuck to deal."""
        return replace(self, passed_over=self.passed_over | {number})

    def end(self, ending: Ending) -> Self:
        """Ends the tournament now. Hands in play are void, and those still in are placed by their chips."""
        self.require_open()
        tables = {number: table.stop() for number, table in self.tables.items()}
        talks = self.talks.closed(Outcome.OVERTAKEN)
        stopped = replace(self, tables=tables, round=None, paused=False, ending=ending, talks=talks)
        if ending is Ending.LAST_HAND and self.format.buy_in:
            stopped = stopped._shared_out()
        elif ending is Ending.PLAYED_OUT:  # The winner keeps their own bounty.
            stopped = replace(stopped, payouts=bounties.after_winning(stopped.payouts, stopped.heads))
        return stopped._out({who.id: who.stack for who in self.seated}, to_the_end=True)

    def require_open(self) -> None:
        if self.ending:
            raise Refused(Reason.TOURNAMENT_OVER)

    def require_playing(self) -> None:
        self.require_open()
        if not self.begun:
            raise Refused(Reason.NOT_STARTED)

    def _with_knockouts(self, number: int, played: TableHand, losers: Collection[PlayerId]) -> Self:
        """Pays the bounties on these players, and notes where they went out."""
        if not losers:
            return self
        won = (bounties.takers(played, who, self.bounty_on(who)) for who in losers)
        knockouts = dict(self.knockouts)
        for who in losers if self.format.re_entries else ():
            knockouts[who] = (*knockouts.get(who, ()), Knockout(number, played.number, self.bounty_on(who)))
        return replace(self, payouts=bounties.after_winning(self.payouts, *won), knockouts=knockouts)

    def _shared_out(self) -> Self:
        """Pays everyone still in the value of their stack."""
        stacks = self._stacks_in_pool()
        payouts = bounties.after_cashing_out(self.pool.after_ending(stacks), self.heads, stacks)
        return replace(self, payouts=payouts)

    def _is_going(self, player: SeatedPlayer) -> bool:
        return player.leaving or player.id in self.removed

    def _stacks_in_pool(self) -> dict[PlayerId, int]:
        claimants = set(self.pool.claimants)
        return {player.id: player.stack for player in self.seated if player.id in claimants}

    def _committed(self, player: PlayerStanding) -> bool:
        """Returns whether their buy-ins stay in the pool. Whoever goes without being dealt in is refunded."""
        if player.id in self.payouts.cashed_out or player.id in self.payouts.compensated:
            return True
        if player.id in self.newcomers:
            return any(table.in_play and player.id in table.in_play.dealt for table in self.tables.values())
        # Only a save from before stacks were valued has a removed one that was not paid for. It was refunded.
        return not (player.removed and player.left and player.stack)

    def _out(self, claims: Claims, *, to_the_end: bool = False) -> Self:
        """Unseats these players, and gives them the lowest open places."""
        if not claims:
            return self
        tables, former = dict(self.tables), dict(self.former)
        for number, table in self.tables.items():
            for player in table.players:
                if player.id in claims:
                    tables[number], got_up = tables[number].unseat(player.id)
                    former[player.id] = FormerPlayer(got_up, left=self._is_going(player) and not to_the_end)
        round_ = self.round and replace(self.round, out={**self.round.out, **claims})
        still_in = len(self.seated) - len(claims)
        finishers = places.placed(former, round_.out if round_ else claims, still_in)
        return replace(self, tables=tables, former=finishers, round=round_)
