"""Defines the moves that a lobby, a cash game and a tournament's table have in common, from a seat to the
ending.

Each kind says who may enter, what the stakes are, and what happens between hands. Every move gives the next
game or raises a `RuleError`.
"""

from abc import abstractmethod
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from random import Random
from typing import ClassVar, NamedTuple, Self

from engine.roster import PlayerStanding, Roster
from engine.rules.dealer import Deal
from engine.rules.errors import Reason, Refused
from engine.rules.settings import Settings
from engine.rules.state import Action, Hand, Stakes
from engine.rules.views import PrizeList
from engine.table.button import Markers
from engine.table.names import distinct
from engine.table.seats import Chair, PlayerId, SeatChange, SeatedPlayer
from engine.table.table import CHAIRS, Absence, Table, Terms


class Ending(StrEnum):
    PLAYED_OUT = "played out"
    LAST_HAND = "last hand"
    STOPPED = "stopped"
    ABANDONED = "abandoned"
    BROKEN = "broken"  # Of one table, whose players have moved to the tournament's others.


class Rise(NamedTuple):
    """Says what the blinds rise to next, and when. With neither time, the clock is not the game's own."""

    stakes: Stakes | None  # None when they rise no further.
    in_hands: int | None = None  # Counting the one in play.
    at_minute: int | None = None  # Of play.


class PendingRebuy(NamedTuple):
    """Describes a rebuy that waits for the hand in play to end, or for the host."""

    stack: int  # That they asked for.
    paid: int = 0  # Ahead, from a bankroll. No hand's end may depend on a balance.
    approved: bool = True


@dataclass(frozen=True)
class Game(Roster):
    settings: Settings
    table: Table
    last_hand: int | None = None  # Its number, once announced.
    ending: Ending | None = None

    begun: ClassVar[bool] = True
    absent_pay_blinds: ClassVar[bool] = False
    allows_rebuys: ClassVar[bool] = False
    leavers_may_return: ClassVar[bool] = False  # To the stack that they left with.
    # Whether it is a whole game, from its lobby to its standings, and not one table of a larger one.
    standalone: ClassVar[bool] = True

    @classmethod
    def of(cls, settings: Settings, players: Iterable[SeatedPlayer]) -> Self:
        """Creates a game in which these players have each bought the chips in front of them."""
        table = Table(tuple(players))
        bought = {player.id: player.stack for player in table.players}
        return cls(settings, table, bought=bought, newcomers=tuple(bought))

    @property
    def seated(self) -> tuple[SeatedPlayer, ...]:
        return self.table.players

    # Its table's latest hand.

    @property
    def hand(self) -> Hand | None:
        return self.table.latest.hand if self.table.latest else None

    @property
    def live_hand(self) -> Hand | None:
        return in_play.hand if (in_play := self.table.in_play) else None

    @property
    def players(self) -> tuple[SeatedPlayer, ...]:
        return self.table.latest.players if self.table.latest else ()

    @property
    def dealt(self) -> tuple[PlayerId, ...]:
        return self.table.latest.dealt if self.table.latest else ()

    @property
    def actor(self) -> SeatedPlayer | None:
        return turn.player if (turn := self.table.to_act) else None

    @property
    def hands_played(self) -> int:
        return self.table.hands_played

    @property
    def hand_number(self) -> int:
        return self.table.latest.number if self.table.latest else self.hands_played

    @property
    def turn(self) -> int:
        return self.table.turn

    # What each kind of game decides.

    @property
    @abstractmethod
    def entry_open(self) -> bool: ...

    @abstractmethod
    def standings(self) -> list[PlayerStanding]:
        """Returns everyone who entered, best first."""

    @abstractmethod
    def next_hand(self, minutes_played: float = 0) -> Self:
        """Moves the button and posts the blinds. The caller then deals cards for `dealt`."""

    @abstractmethod
    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        """Seats someone who is not at the table, or refuses them."""

    @abstractmethod
    def _settle_up(self) -> Self:
        """Carries out what had to wait for a hand to end."""

    @property
    def held(self) -> bool:
        """Returns whether the next deal waits for something beyond this table."""
        return False

    @property
    def can_deal(self) -> bool:
        """Returns whether a hand can be dealt. Computers never play on alone."""
        ready = self.ready
        return len(ready) > 1 and any(not (player.computer or player.sitting_out) for player in ready)

    @property
    def others_wait(self) -> bool:
        """Returns whether a person's turn keeps another person waiting."""
        return len(self.people) > 1

    @property
    def table_number(self) -> int:
        return 1

    @property
    def level(self) -> int | None:
        """Returns the level of the blinds, counting from 0, where they have levels."""
        return None

    @property
    def next_rise(self) -> Rise | None:
        return None

    @property
    def next_bomb_pot(self) -> int | None:
        """Returns the number of the next hand to be dealt as a bomb pot, if one is to come."""
        return None

    def is_knocked_out(self, player_id: int) -> bool:
        """Returns whether they have lost their seat, and may not take another."""
        return False

    def with_computers_back(self, cast: Sequence[str]) -> Self:
        """Refills the seats that friends have given up, where the game allows that."""
        return self

    def rebuy_of(self, player_id: PlayerId) -> PendingRebuy | None:
        return None

    def big_blinds_won(self, player: PlayerStanding) -> float:
        return player.net / self.settings.big_blind

    # Who is in it.

    @property
    def ready(self) -> list[SeatedPlayer]:
        return self.table.ready(absent_pay_blinds=self.absent_pay_blinds)

    @property
    def joinable(self) -> bool:
        return self.entry_open and len(self.people) < self.settings.seats

    @property
    def prize_list(self) -> PrizeList | None:
        """Returns the prizes for the hand in play, where the game itself pays several places."""
        return None

    def player(self, player_id: int) -> SeatedPlayer:
        """Returns a player, who must be seated in a game that is not over."""
        self.require_open()
        return self.table.player(player_id)

    def is_rebuying(self, player_id: PlayerId) -> bool:
        """Returns whether they are topped up when the hand in play ends."""
        return (rebuy := self.rebuy_of(player_id)) is not None and rebuy.approved

    def gets_chips(self, player_id: PlayerId) -> bool:
        """Returns whether a rebuy or the host makes sure that they have chips when the hand in play ends."""
        return self.is_rebuying(player_id)

    def asking_for(self, player_id: PlayerId) -> int:
        """Returns the stack that they are waiting for the host to approve, or 0."""
        return rebuy.stack if (rebuy := self.rebuy_of(player_id)) and not rebuy.approved else 0

    def reserved_for(self, player_id: PlayerId) -> int:
        """Returns the chips that they have paid ahead for either."""
        return rebuy.paid if (rebuy := self.rebuy_of(player_id)) else 0

    # Moves that concern a seat.

    def join(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        """Takes a seat, or comes back to one."""
        self.require_open()
        seated = self.table.find(person_id)
        if seated is None:
            others = (player.name for player in self.all_players if player.id != person_id)
            return self._admit(person_id, distinct(name, others), rng)
        if not self.begun:
            raise Refused(Reason.ALREADY_SEATED)
        return self.stay(person_id).come_back(person_id)

    def leave(self, person_id: int) -> Self:
        """Gives up a seat: at once, or when the hand in play ends."""
        return self._change_seat(person_id, SeatChange.LEAVE)._between_hands()

    def stay(self, person_id: int) -> Self:
        """Keeps a seat that was being given up."""
        return self._change_seat(person_id, SeatChange.STAY)

    def remove(self, person_id: PlayerId, by: PlayerId) -> Self:
        """Makes someone leave. `by` need not be a player.

        For bankroll chips they play any cards that they hold first, or `by` could have them folded.
        """
        if not self.begun:
            return self.leave(person_id)
        has_played = person_id not in self.newcomers or person_id in self.dealt
        removers = self.removers | {by} if has_played and self.table.find(by) else self.removers
        game = replace(self, removed=self.removed | {person_id}, removers=removers)
        return game if self.settings.bankroll and self.table.holds_cards(person_id) else game.leave(person_id)

    def sit_out(self, person_id: int) -> Self:
        self.require_playing()
        return self._change_seat(person_id, SeatChange.SIT_OUT)

    def sit_out_next(self, person_id: int) -> Self:
        """Sits out, but plays any cards that they hold first."""
        if self.table.holds_cards(person_id):
            return self._change_seat(person_id, SeatChange.SIT_OUT_NEXT)
        return self.sit_out(person_id)

    def come_back(self, person_id: int) -> Self:
        self.require_playing()
        return self._change_seat(person_id, SeatChange.COME_BACK)

    def rebuy(self, person_id: int, chips: int | None = None, *, approved: bool = True) -> Self:
        self.require_playing()
        self.player(person_id)
        raise Refused(Reason.NO_REBUYS)

    def renamed(self, person_id: PlayerId, alias: PlayerId, name: str) -> Self:
        """Gives a person another id and name, wherever the game has them."""

        def swapped(who: PlayerId) -> PlayerId:
            return alias if who == person_id else who

        def masked(player: SeatedPlayer) -> SeatedPlayer:
            return replace(player, id=alias, name=name) if player.id == person_id else player

        table = self.table
        latest = replace(table.latest, players=tuple(map(masked, self.players))) if table.latest else None
        return replace(
            self,
            table=replace(table, players=tuple(map(masked, table.players)), latest=latest),
            bought={swapped(who): chips for who, chips in self.bought.items()},
            former={swapped(who): replace(f, player=masked(f.player)) for who, f in self.former.items()},
            newcomers=tuple(map(swapped, self.newcomers)),
            removed=frozenset(map(swapped, self.removed)),
            removers=frozenset(map(swapped, self.removers)),
            taken_off={swapped(who): chips for who, chips in self.taken_off.items()},
        )

    # Moves that carry play on, or end it.

    def announce_last_hand(self) -> Self:
        """Makes the hand in play the last, or else the next."""
        self.require_playing()
        return replace(self, last_hand=self.hands_played + 1)

    def act(self, player_id: int, action: Action, deal: Deal | None = None) -> Self:
        """Plays a turn. A table that pays for seven-deuce needs the `deal`."""
        self.require_playing()
        if player_id not in self.bought:
            raise Refused(Reason.NOT_SEATED)
        return self._played_on(self.table.act(player_id, action, deal))

    def act_for(self, absence: Absence, deal: Deal | None = None) -> Self:
        """Checks or folds for the player to act."""
        self.require_playing()
        return self._played_on(self.table.act_for(absence, deal))

    def deal_on(self, deal: Deal) -> Self:
        """Takes the dealer's next step in a hand where nobody is to act."""
        self.require_playing()
        return self._played_on(self.table.deal_on(deal, self.settings.house))

    def end(self, ending: Ending) -> Self:
        """Ends the game now. A hand in play is void."""
        self.require_open()
        return replace(self, table=self.table.stop(), ending=ending)

    def void_hand(self, markers: Markers | None) -> Self:
        """Returns every bet of the hand in play. Given the `markers` before it, the blinds stay put."""
        self.require_playing()
        return replace(self, table=replace(self.table.stop(), markers=markers))._between_hands()

    def require_open(self) -> None:
        if self.ending:
            raise Refused(Reason.GAME_OVER)

    def require_playing(self) -> None:
        self.require_open()
        if not self.begun:
            raise Refused(Reason.NOT_BEGUN)

    # Steps that the kinds of game share.

    def _change_seat(self, person_id: int, change: SeatChange) -> Self:
        return replace(self, table=self.table.change_seat(self.player(person_id).id, change))

    def _deal(self, stakes: Stakes) -> Self:
        self.require_playing()
        settings, bomb_pot = self.settings, self.next_bomb_pot == self.hand_number + 1
        terms = Terms(
            stakes,
            settings.ante,
            settings.house,
            self.absent_pay_blinds,
            bomb_pot_ante=settings.bomb_pot_ante * stakes.big_blind if bomb_pot else 0,
            seven_deuce=settings.seven_deuce * stakes.big_blind,
        )
        return replace(self, table=self.table.next_hand(terms))

    def _played_on(self, table: Table) -> Self:
        return replace(self, table=table) if table.in_play else self._hand_finished(table)._between_hands()

    def _hand_finished(self, table: Table) -> Self:
        return replace(self, table=table, newcomers=tuple(p for p in self.newcomers if p not in self.dealt))

    def _between_hands(self) -> Self:
        if self.table.in_play:
            return self
        going = (person.after(SeatChange.LEAVE) for person in self.people if person.id in self.removed)
        game = replace(self, table=self.table.updated(going))._keep_computers()._settle_up()
        if game._played_out():
            return game.end(Ending.PLAYED_OUT)
        return game.end(Ending.LAST_HAND) if game.hands_played == game.last_hand else game

    def _keep_computers(self) -> Self:
        """Keeps any computer that was making way for someone who is now going again."""
        wanted = {person.chair for person in self.people if not person.leaving}
        kept = [
            o.after(SeatChange.STAY)
            for o in self.seated
            if o.computer and o.leaving and o.chair not in wanted and o.id not in self.removed
        ]
        return replace(self, table=self.table.updated(kept)) if kept else self

    def _played_out(self) -> bool:
        """Returns whether the game is over. Computers never play on alone."""
        return self.only_computers_left

    def _require_room(self) -> None:
        if not self.entry_open:
            raise Refused(Reason.ENTRY_CLOSED)
        if len(self.people) >= self.settings.seats:
            raise Refused(Reason.TABLE_FULL)

    def _make_room(self, rng: Random, preferred: Chair | None = None) -> tuple[Self, Chair]:
        """Finds a free chair, or else that of a computer, which plays out its hand and then leaves."""
        free = self.table.free_chairs
        if len(CHAIRS) - len(free) < self.settings.seats:
            return self, preferred if preferred is not None and preferred in free else rng.choice(free)
        computer = [player for player in self.seated if player.computer and not player.leaving][-1]
        return self._change_seat(computer.id, SeatChange.LEAVE), computer.chair
