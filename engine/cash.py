"""Implements a cash game: fixed blinds, buy-ins and results around a table. People come and go."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, Self, TypeVar

from engine.game import Game
from engine.roster import FormerPlayer, PlayerStanding
from engine.rules.blinds import stakes_for
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.settings import MAX_CHIPS, Settings
from engine.table.names import distinct
from engine.table.seats import Chair, PlayerId, SeatedPlayer, Staying

AnyGame = TypeVar("AnyGame", bound=Game)


@dataclass(frozen=True)
class CashGame(Game):
    rebuying: frozenset[PlayerId] = frozenset()  # Who is topped up when the hand in play ends.
    # With a bankroll, what each of those has paid ahead. No hand's end may depend on a balance.
    reserved: Mapping[PlayerId, int] = field(default_factory=dict)
    bomb_pot_called: int | None = None  # The number of the latest hand that the host has made one.

    allows_rebuys: ClassVar[bool] = True
    leavers_may_return: ClassVar[bool] = True

    @property
    def entry_open(self) -> bool:
        return not self.ending and self.last_hand is None

    @property
    def playing_last_hand(self) -> bool:
        return self.hand_number == self.last_hand

    @property
    def next_bomb_pot(self) -> int | None:
        dealt, every = self.hand_number, self.settings.bomb_pot_every
        if self.bomb_pot_called == dealt + 1:
            number = dealt + 1
        elif every:
            number = dealt + every - dealt % every
        else:
            return None
        return None if self.ending or number > (self.last_hand or number) else number

    def call_bomb_pot(self) -> Self:
        """Makes the next hand a bomb pot. Those that come every so many hands keep their places."""
        self.require_playing()
        return replace(self, bomb_pot_called=self.hand_number + 1)

    def is_rebuying(self, player_id: PlayerId) -> bool:
        return player_id in self.rebuying

    def reserved_for(self, player_id: PlayerId) -> int:
        return self.reserved.get(player_id, 0)

    def standings(self) -> list[PlayerStanding]:
        return sorted(self.all_players, key=lambda player: -player.net)

    def next_hand(self, minutes_played: float = 0) -> Self:
        return self._deal(stakes_for(self.settings, self.settings.small_blind, self.settings.big_blind))

    def rebuy(self, person_id: int, chips: int | None = None) -> Self:
        """Tops up to the starting chips, or with a bankroll to `chips`: at once, or when the hand ends."""
        person, in_play = self.player(person_id), self.table.in_play
        if self.playing_last_hand:
            raise Refused(Reason.NO_HAND_TO_REBUY_FOR)
        # A paid rebuy goes by the stack before this hand, or a second click would pay for its blind too.
        seat = in_play.seat_of(person_id) if in_play and not self.settings.bankroll else None
        stack = in_play.hand.seats[seat].stack if in_play and seat is not None else person.stack
        short = (chips or self.settings.chips) - stack
        if short <= 0:
            raise Refused(Reason.CHIPS_STAY_ON if chips else Reason.STACK_FULL)
        reserved = {**self.reserved, person.id: short} if self.settings.bankroll else {}
        return replace(self, rebuying=self.rebuying | {person.id}, reserved=reserved)._between_hands()

    def with_computers_back(self, cast: Sequence[str]) -> Self:
        """Refills the seats that friends have given up, between hands.

        A computer that made way in play returns at once. Those that made way in the lobby return only when
        one person is left, since a table of friends did not begin with them.
        """
        game = self
        if self.table.in_play or not self.entry_open:
            return game
        for number, name in enumerate(cast[: self.settings.computers], 1):
            who, free = PlayerId(-number), game.table.free_chairs
            if len(game.seated) > self.settings.computers:
                break
            if former := game.former.get(who):
                chair = former.player.chair if former.player.chair in free else free[0]
                game = game._welcome_back(former.player, chair)._settle_up()
            elif who not in game.bought and len(game.people) == 1:
                unique = distinct(name, (player.name for player in game.all_players))
                computer = SeatedPlayer(
                    who, unique, True, self.settings.chips, free[0], Staying.WAITING_FOR_BLIND
                )
                game = game._seat_newcomer(computer)
        return game

    def _admit(self, person_id: PlayerId, name: str, rng: Random) -> Self:
        self._require_room()
        if former := self.former.get(person_id):
            # A new chair would let them dodge the big blind, or make them post it twice running.
            game, chair = self._make_room(rng, preferred=former.player.chair)
            return game._welcome_back(replace(former.player, name=name), chair)._between_hands()
        game, chair = self._make_room(rng)
        newcomer = SeatedPlayer(person_id, name, computer=False, stack=self.settings.chips, chair=chair)
        return game._seat_newcomer(newcomer)._between_hands()

    def _seat_newcomer(self, newcomer: SeatedPlayer) -> Self:
        return replace(
            self,
            table=self.table.seat(newcomer),
            bought={**self.bought, newcomer.id: newcomer.stack},
            newcomers=(*self.newcomers, newcomer.id),
        )

    def _welcome_back(self, player: SeatedPlayer, chair: Chair) -> Self:
        """Seats a returning player with the stack that they had, to wait for the big blind."""
        table = self.table.seat(replace(player, chair=chair, state=Staying.WAITING_FOR_BLIND))
        arrivals = list(self.bought)
        in_order = tuple(sorted(table.players, key=lambda seated_player: arrivals.index(seated_player.id)))
        still_away = {other: former for other, former in self.former.items() if other != player.id}
        return replace(self, table=replace(table, players=in_order), former=still_away)

    def _settle_up(self) -> Self:
        game = self
        for player in self.seated:
            wants_chips = player.id in self.rebuying or (player.computer and not player.stack)
            if player.leaving:
                game = game._unseat(player.id)
            elif wants_chips and not self.playing_last_hand:
                game = game._top_up(player)
        return replace(game, rebuying=frozenset(), reserved={})

    def _unseat(self, player_id: PlayerId) -> Self:
        table, player = self.table.unseat(player_id)
        former = {**self.former, player_id: FormerPlayer(player, left=True)}
        return replace(self, table=table, former=former)

    def _top_up(self, player: SeatedPlayer) -> Self:
        stack = self.settings.chips
        if player.id in self.reserved:
            stack = min(player.stack + self.reserved[player.id], buy_in_range(self.settings)[-1])
        return _with_stack(self, player, max(stack, player.stack))


def buy_in_range(settings: Settings) -> range:
    """Returns the allowed buy-ins, from half the starting chips to twice them."""
    return range(max(settings.chips // 2, 2 * settings.big_blind), min(2 * settings.chips, MAX_CHIPS) + 1)


def buy_in_for(game: Game, person_id: PlayerId, chips: int) -> Game:
    """Chooses one's stack in a cash game or its lobby. Once they have been dealt in, it can only grow."""
    person, allowed = game.player(person_id), buy_in_range(game.settings)
    if chips not in allowed:
        raise IllegalAmount(chips, allowed[0], allowed[-1])
    if game.allows_rebuys and (person_id in game.dealt or person_id not in game.newcomers):
        return game if chips == person.stack else game.rebuy(person_id, chips)
    return _with_stack(game, person, chips)


def _with_stack(game: AnyGame, player: SeatedPlayer, stack: int) -> AnyGame:
    return replace(
        game,
        table=game.table.updated([replace(player, stack=stack)]),
        bought={**game.bought, player.id: game.bought[player.id] + stack - player.stack},
    )
