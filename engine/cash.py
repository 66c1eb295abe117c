"""Implements a cash game: buy-ins and results around a table. People come and go, and a host runs it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import ClassVar, NamedTuple, Self, TypeVar

from engine.game import Game, PendingRebuy
from engine.roster import FormerPlayer, PlayerStanding
from engine.rules.blinds import stakes_for
from engine.rules.errors import IllegalAmount, Reason, Refused
from engine.rules.settings import MAX_CHIPS, BadSettings, SettingProblem
from engine.table.button import big_blind_reaches
from engine.table.names import distinct
from engine.table.seats import Chair, PlayerId, SeatChange, SeatedPlayer, Staying

AnyGame = TypeVar("AnyGame", bound=Game)
Value = TypeVar("Value")


class NewBlinds(NamedTuple):
    small: int
    big: int
    from_chair: Chair | None = None  # They wait until the big blind reaches it.


class StackChange(NamedTuple):
    chips: int
    adds: bool = False  # Or else the stack is set to that.

    def applied_to(self, stack: int) -> int:
        return stack + self.chips if self.adds else self.chips


@dataclass(frozen=True)
class CashGame(Game):
    rebuys: Mapping[PlayerId, PendingRebuy] = field(default_factory=dict)
    # The host's changes that have yet to take effect.
    stack_changes: Mapping[PlayerId, StackChange] = field(default_factory=dict)
    new_blinds: NewBlinds | None = None
    # Added to a result in today's big blinds, so that each hand counts at the blinds that it was played for.
    earlier_blinds: Mapping[PlayerId, float] = field(default_factory=dict)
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
        self._require_hand_to_come()
        return replace(self, bomb_pot_called=self.hand_number + 1)

    def announce_last_hand(self) -> Self:
        """Also calls off whatever was waiting for the hand in play to end, since no other follows it."""
        game = super().announce_last_hand()
        return replace(game, rebuys={}, stack_changes={}, new_blinds=None) if game.playing_last_hand else game

    def rebuy_of(self, player_id: PlayerId) -> PendingRebuy | None:
        return self.rebuys.get(player_id)

    def gets_chips(self, player_id: PlayerId) -> bool:
        return self.is_rebuying(player_id) or player_id in self.stack_changes

    def big_blinds_won(self, player: PlayerStanding) -> float:
        return super().big_blinds_won(player) + self.earlier_blinds.get(player.id, 0)

    def standings(self) -> list[PlayerStanding]:
        """Returns everyone who has had chips, best first."""
        return sorted((each for each in self.all_players if each.buy_ins), key=lambda player: -player.net)

    def next_hand(self, minutes_played: float = 0) -> Self:
        dealt, new = self._deal_at_its_blinds(), self.new_blinds
        last, now = self.table.markers, dealt.table.markers
        if new and (
            new.from_chair is None or (last and now and big_blind_reaches(new.from_chair, last, now))
        ):
            return self._with_blinds(new)._deal_at_its_blinds()
        return dealt

    def renamed(self, person_id: PlayerId, alias: PlayerId, name: str) -> Self:
        def rekeyed(by_player: Mapping[PlayerId, Value]) -> dict[PlayerId, Value]:
            return {alias if who == person_id else who: value for who, value in by_player.items()}

        return replace(
            super().renamed(person_id, alias, name),
            rebuys=rekeyed(self.rebuys),
            stack_changes=rekeyed(self.stack_changes),
            earlier_blinds=rekeyed(self.earlier_blinds),
        )

    # Rebuys.

    def stack_before_rebuy(self, person_id: int) -> int:
        """Returns the stack that a rebuy would top up, and refuses one in the last hand."""
        person, in_play = self.player(person_id), self.table.in_play
        if self.playing_last_hand:
            raise Refused(Reason.NO_HAND_TO_REBUY_FOR)
        # A paid rebuy goes by the stack before this hand, or a second click would pay for its blind too.
        seat = in_play.seat_of(person_id) if in_play and not self.settings.bankroll else None
        return in_play.hand.seats[seat].stack if in_play and seat is not None else person.stack

    def rebuy(self, person_id: int, chips: int | None = None, *, approved: bool = True) -> Self:
        """Tops up to `chips`, or else to the starting chips, once it is approved and no hand is in play."""
        who, wanted = PlayerId(person_id), self.settings.chips if chips is None else chips
        short = wanted - self.stack_before_rebuy(who)
        _require_in_range(self, wanted)
        if short <= 0:
            raise Refused(Reason.CHIPS_STAY_ON if chips else Reason.STACK_FULL)
        granted = self.is_rebuying(who) and wanted <= self.rebuys[who].stack
        rebuy = PendingRebuy(wanted, short if self.settings.bankroll else 0, approved or granted)
        return replace(self, rebuys={**self.rebuys, who: rebuy})._between_hands()

    def without_chips(self, person_id: PlayerId) -> Self:
        """Takes back the stack of someone who has just sat down, and must ask for it."""
        return _with_stack(self, self.player(person_id), 0)

    def answer_rebuy(self, person_id: PlayerId, *, approved: bool) -> Self:
        rebuys = dict(self.rebuys)
        asked = rebuys.pop(person_id)
        if approved:
            self._require_hand_to_come()
            rebuys[person_id] = asked._replace(approved=True)
        return replace(self, rebuys=rebuys)._between_hands()

    # The host's changes.

    def change_blinds(self, new: NewBlinds) -> Self:
        """Changes the blinds of the hands to come. Choosing the present ones takes back an earlier change."""
        self._require_hand_to_come()
        settings = replace(self.settings, small_blind=new.small, big_blind=new.big)
        if 2 * new.big > settings.chips:
            raise BadSettings(SettingProblem.BLINDS_TOO_HIGH, settings)
        settings.check()
        return replace(self, new_blinds=None if settings == self.settings else new)

    def change_stack(self, player_id: PlayerId, change: StackChange) -> Self:
        """Changes a stack between hands. The difference is bought or cashed out, so no result changes."""
        player = self.player(player_id)
        self._require_hand_to_come()
        if self.settings.bankroll:
            raise Refused(Reason.OWNERS_STACK)
        earlier = self.stack_changes.get(player_id, StackChange(0, adds=True))
        most = max(1, MAX_CHIPS - earlier.applied_to(player.stack)) if change.adds else MAX_CHIPS
        if not 1 <= change.chips <= most:
            raise IllegalAmount(change.chips, 1, most)
        both = earlier._replace(chips=earlier.chips + change.chips) if change.adds else change
        return replace(self, stack_changes={**self.stack_changes, player_id: both})._between_hands()

    def seat_computer(self, cast: Sequence[str], rng: Random) -> tuple[Self, PlayerId]:
        """Seats a computer player for the next hand: a new one, or else one that has gone."""
        self._require_hand_to_come()
        settings = replace(self.settings, computers=min(self.settings.computers + 1, self.settings.seats - 1))
        settings.check()
        absent = [who for who in _ids_of(cast) if not self.table.find(who)]
        if len(self.seated) >= settings.seats or not absent:
            raise Refused(Reason.NO_SEAT_FOR_COMPUTER)
        who = min(absent, key=lambda each: each in self.former)
        game = replace(self, settings=settings, removed=self.removed - {who})
        game = game._with_computer(who, cast, rng.choice(self.table.free_chairs))
        return game._change_seat(who, SeatChange.DEAL_IN)._between_hands(), who

    def remove_computer(self, computer_id: PlayerId) -> Self:
        """Removes a computer player, which plays out its hand first. No other takes its place."""
        if not self.player(computer_id).computer:
            raise Refused(Reason.NO_COMPUTER)
        others = [player for player in self.seated if player.id != computer_id and not player.leaving]
        if len(others) < 2:
            raise Refused(Reason.LAST_OPPONENT)
        computers = max(0, self.settings.computers - 1) if any(each.computer for each in others) else 0
        settings = replace(self.settings, computers=computers)
        return replace(self, settings=settings, removed=self.removed | {computer_id}).leave(computer_id)

    def with_computers_back(self, cast: Sequence[str]) -> Self:
        """Refills the seats that friends have given up, between hands.

        A computer that made way in play returns at once. Those that made way in the lobby return only when
        one person is left, since a table of friends did not begin with them.
        """
        game = self
        if self.table.in_play or not self.entry_open:
            return game
        for who in _ids_of(cast):
            if len(game.seated) > self.settings.computers:
                break
            new = who not in game.bought and len(game.people) == 1
            if new or (who in game.former and who not in game.removed):
                game = game._with_computer(who, cast, game.table.free_chairs[0])._settle_up()
        return game

    def _with_computer(self, who: PlayerId, cast: Sequence[str], chair: Chair) -> Self:
        """Seats a computer player to wait for the big blind, in its old chair if that is free."""
        if former := self.former.get(who):
            own = former.player.chair
            return self._welcome_back(former.player, own if own in self.table.free_chairs else chair)
        name = distinct(cast[-who - 1], (player.name for player in self.all_players))
        computer = SeatedPlayer(who, name, True, self.settings.chips, chair, Staying.WAITING_FOR_BLIND)
        return self._seat_newcomer(computer)

    def _require_hand_to_come(self) -> None:
        self.require_playing()
        if self.playing_last_hand:
            raise Refused(Reason.NO_HAND_TO_COME)

    def _deal_at_its_blinds(self) -> Self:
        return self._deal(stakes_for(self.settings, self.settings.small_blind, self.settings.big_blind))

    def _with_blinds(self, new: NewBlinds) -> Self:
        earlier = {each.id: self.big_blinds_won(each) - each.net / new.big for each in self.all_players}
        return replace(
            self,
            settings=replace(self.settings, small_blind=new.small, big_blind=new.big),
            new_blinds=None,
            earlier_blinds={who: big_blinds for who, big_blinds in earlier.items() if big_blinds},
        )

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
            if player.leaving:
                game = game._unseat(player.id)
            elif not self.playing_last_hand:
                game = game._top_up(player)._change_stack_now(player.id)
        asking = {each.id: self.rebuys[each.id] for each in game.seated if self.asking_for(each.id)}
        return replace(game, rebuys=asking, stack_changes={})

    def _unseat(self, player_id: PlayerId) -> Self:
        table, player = self.table.unseat(player_id)
        former = {**self.former, player_id: FormerPlayer(player, left=True)}
        return replace(self, table=table, former=former)

    def _top_up(self, player: SeatedPlayer) -> Self:
        if player.computer and not player.stack:
            return _with_stack(self, player, self.settings.chips)
        if not self.is_rebuying(player.id):
            return self
        rebuy, limit = self.rebuys[player.id], self.settings.buy_in_range[-1]
        stack = min(player.stack + rebuy.paid, limit) if rebuy.paid else rebuy.stack
        return _with_stack(self, player, max(stack, player.stack))

    def _change_stack_now(self, player_id: PlayerId) -> Self:
        if (change := self.stack_changes.get(player_id)) is None:
            return self
        player = self.table.player(player_id)
        stack, taken_off = change.applied_to(player.stack), dict(self.taken_off)
        if stack < player.stack:
            taken_off[player_id] = taken_off.get(player_id, 0) + player.stack - stack
        changed = self.stacks_changed or stack != player.stack
        return replace(_with_stack(self, player, stack), taken_off=taken_off, stacks_changed=changed)


def cash_game_of(game: Game) -> CashGame:
    """Returns the game as a cash game in play, and refuses any other."""
    game.require_playing()
    if not isinstance(game, CashGame):
        raise Refused(Reason.NOT_A_CASH_GAME)
    return game


def buy_in_for(game: Game, person_id: PlayerId, chips: int, *, approved: bool = True) -> Game:
    """Chooses one's stack in a cash game or its lobby. Once they have been dealt in, it can only grow."""
    person = game.player(person_id)
    _require_in_range(game, chips)
    if game.allows_rebuys and (person_id in game.dealt or person_id not in game.newcomers or not approved):
        return game if chips == person.stack else game.rebuy(person_id, chips, approved=approved)
    return _with_stack(game, person, chips)


def _require_in_range(game: Game, chips: int) -> None:
    if chips not in (allowed := game.settings.buy_in_range):
        raise IllegalAmount(chips, allowed[0], allowed[-1])


def _ids_of(cast: Sequence[str]) -> list[PlayerId]:
    return [PlayerId(-number) for number in range(1, len(cast) + 1)]


def _with_stack(game: AnyGame, player: SeatedPlayer, stack: int) -> AnyGame:
    return replace(
        game,
        table=game.table.updated([replace(player, stack=stack)]),
        bought={**game.bought, player.id: game.bought[player.id] + stack - player.stack},
    )
