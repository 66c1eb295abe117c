"""Plays a `Story` through the engine, and fills in the folds and checks that went without saying.

Chips here are hundredths of whatever the blinds are counted in.
"""

from dataclasses import replace
from decimal import Decimal

from engine.cards import Cards
from engine.history.amounts import Unit
from engine.history.from_memory.seats import seat_names, seat_of, table_size
from engine.history.from_memory.story import (
    BOTH,
    EVERYONE,
    HE,
    HERO,
    NEXT,
    VILLAIN,
    Measure,
    Move,
    Size,
    Story,
    Verb,
)
from engine.history.from_memory.suits import choose_suits
from engine.history.problems import Flawed, Problem
from engine.rules import hand as hands
from engine.rules.betting import legal_actions, pot_sized
from engine.rules.state import (
    CALL,
    CHECK,
    CHOICES,
    FOLD,
    WAGERS,
    Action,
    Blind,
    Hand,
    Kind,
    Setup,
    Stakes,
    Street,
    Structure,
)

CENTS = Unit(2)
USUAL_STACK = 100  # In big blinds.
_WHOLE = 100
_VAGUE = (HE, VILLAIN, EVERYONE, BOTH)


class Play:
    """Plays the story once. `bare` says what a number with no unit counts."""

    def __init__(self, story: Story, bare: Measure) -> None:
        self.story, self.bare = story, bare
        self.players = table_size(story)
        self.names = seat_names(self.players)
        self.small, self.big = map(CENTS.chips, story.blinds or (Decimal("0.5"), Decimal(1)))
        if HERO not in story.seats:
            raise Flawed(Problem.OWN_SEAT_MISSING)
        self.hero = self._position(story.seats[HERO])
        self.own_stacks = {
            self._seat_before_play(who): self._stack(size) for who, size in story.stacks.items()
        }
        self.hand = hands.start(self._setup())
        self.cards: Cards = ()  # The teller's.

    def run(self) -> Hand:
        story = self.story
        own = [who for who in story.holes if who in (HERO, story.seats[HERO])]
        if not own:
            raise Flawed(Problem.OWN_CARDS_MISSING)
        others = [who for who in story.holes if who not in own]
        holes, streets = choose_suits(
            story.holes[own[0]], [story.holes[who] for who in others], story.streets
        )
        self.cards, dealt = holes[0], iter(streets)
        for step in story.steps:
            if isinstance(step, Move):
                self._move(step)
            else:
                self._deal(next(dealt), step.text)
        self._fold_to_the_teller()
        if self.hand.betting_over and not self.hand.over:
            self._show_down(dict(zip(others, holes[1:], strict=True)))
        return self.hand

    # The table

    def _setup(self) -> Setup:
        story, count = self.story, self.players
        usual = (
            self._stack(story.stack)
            if story.stack
            else max([USUAL_STACK * self.big, *self.own_stacks.values()])
        )
        small, big = (1, 0) if count == 2 else (0, 1)
        ante = self._ante()
        only_big = story.big_blind_ante or ante >= self.big
        straddles: list[Blind] = []
        for who, size in story.straddles:
            last = straddles[-1] if straddles else Blind(big, self.big)
            seat = (last.seat + 1) % count if who == NEXT else self._seat_before_play(who)
            chips = self._chips(size) if size else 2 * last.chips
            if count == 2 or seat in (small, big, *(each.seat for each in straddles)) or chips <= last.chips:
                raise Flawed(Problem.ODD_STRADDLE)
            straddles.append(Blind(seat, chips))
        return Setup(
            Stakes(Structure.NO_LIMIT, self.small, self.big, self.big, self.big),
            tuple(self.own_stacks.get(seat, usual) for seat in range(count)),
            small,
            big,
            tuple(ante if seat == big or not only_big else 0 for seat in range(count)),
            matched_antes=False,
            straddles=tuple(straddles),
        )

    def _ante(self) -> int:
        if ante := self.story.ante:
            return self._chips(ante, Measure.CHIPS)
        return self.big if self.story.big_blind_ante else 0

    def _stack(self, size: Size) -> int:
        chips = self._chips(size)
        if chips <= self.big:
            raise Flawed(Problem.STRAY_AMOUNT, text=size.text)
        return chips

    def _chips(self, size: Size, bare: Measure | None = None) -> int:
        measure = (bare or self.bare) if size.measure is Measure.BARE else size.measure
        if size.measure is Measure.CHIPS and not self.story.blinds:
            raise Flawed(Problem.BLINDS_MISSING, text=size.text)
        return round(size.number * (_WHOLE if measure is Measure.CHIPS else self.big))

    # Who is meant

    def _position(self, name: str) -> int:
        seat = seat_of(name, self.players)
        if seat is None:
            raise Flawed(Problem.NO_SUCH_SEAT, seat=name, count=self.players)
        return seat

    def _seat_before_play(self, who: str) -> int:
        name = self.story.seats.get(VILLAIN if who == HE else who, who)
        if name not in _VAGUE:
            return self._position(name)
        rivals = {self._position(seat) for seat in self.story.named_seats} - {self.hero}
        if self.players == 2:
            return 1 - self.hero
        if len(rivals) != 1:
            raise Flawed(Problem.WHO_IS_MEANT, text=who)
        return rivals.pop()

    def _seat(self, who: str, text: str) -> int:
        seats, hand = self.story.seats, self.hand
        if who not in _VAGUE or (who == VILLAIN and who in seats):
            return self._position(seats.get(who, who))
        rivals = [seat for seat in hand.live if seat != self.hero]
        if len(rivals) > 1 and hand.street is Street.PREFLOP:
            villain = self._position(seats[VILLAIN]) if VILLAIN in seats else None
            rivals = [seat for seat in rivals if self._entered(seat) or seat == villain]
        if len(rivals) != 1:
            raise Flawed(Problem.WHO_IS_MEANT, text=text)
        return rivals[0]

    def _entered(self, seat: int) -> bool:
        return any(event.seat == seat and event.kind in CHOICES for event in self.hand.log)

    def _unnamed(self, move: Move) -> int:
        """Returns who takes an action that has no subject. Before the flop, too many folds go unsaid."""
        hand = self.hand
        raisers = [event.seat for event in hand.log if event.kind in WAGERS]
        if move.verb is Verb.CONTINUE and raisers:
            return raisers[-1]
        if hand.street is Street.PREFLOP and len(hand.live) > 2 and move.verb is not Verb.FOLD:
            raise Flawed(Problem.WHO_IS_MEANT, text=move.text)
        opens = hand.log[-1].kind is Kind.BOARD and move.text.lower().startswith("bet ")
        if opens and hand.actor != self.hero:  # It may be short for "I bet".
            raise Flawed(Problem.WHO_IS_MEANT, text=move.text)
        return self._actor(move.text)

    def _actor(self, text: str) -> int:
        if self.hand.actor is None:
            raise Flawed(Problem.HAND_IS_OVER if self.hand.betting_over else Problem.ROUND_IS_OVER, text=text)
        return self.hand.actor

    # The betting

    def _act(self, action: Action) -> None:
        self.hand = hands.act(self.hand, self._actor(""), action)

    def _move(self, move: Move) -> None:
        if move.who == EVERYONE:
            self._everyone(move)
            return
        if move.who == BOTH:
            self._both(move)
            return
        seat = self._unnamed(move) if move.who == NEXT else self._seat(move.who, move.text)
        if self.hand.seats[seat].folded:
            raise Flawed(Problem.ALREADY_OUT, text=move.text, seat=self.names[seat])
        if move.verb in (Verb.CHECK_CALL, Verb.CHECK_FOLD):
            self._check_then(move, seat)
            return
        unbet = not self.hand.round.to_match
        if unbet and move.verb is Verb.RAISE and self._actor(move.text) != seat:
            raise Flawed(Problem.NO_BET_TO_ANSWER, text=move.text)
        self._pass_to(seat, move.text)
        if move.verb is not Verb.PASS_TO:
            action = self._action(move, seat)
            self._act(action)

    def _everyone(self, move: Move) -> None:
        """Has each player act in turn. Unless they check, that leaves out the teller."""
        self._actor(move.text)
        while (seat := self.hand.actor) is not None and (seat != self.hero or move.verb is Verb.CHECK):
            if move.verb not in (Verb.FOLD, Verb.CHECK, Verb.CALL, Verb.LIMP):
                raise Flawed(Problem.WHO_IS_MEANT, text=move.text)
            legal = legal_actions(self.hand)
            self._act(self._action(move, seat) if legal.to_call or move.verb is Verb.CALL else CHECK)

    def _both(self, move: Move) -> None:
        """Has two players act: the last two in the hand, or else the two rivals who have come in."""
        seats = self.hand.live
        if len(seats) > 2:
            seats = [seat for seat in seats if seat != self.hero]
        if len(seats) > 2 and move.verb is not Verb.FOLD:
            seats = [seat for seat in seats if self._entered(seat)]
        if len(seats) != 2 and move.verb is not Verb.FOLD:
            raise Flawed(Problem.WHO_IS_MEANT, text=move.text)
        first = self._actor(move.text)
        for seat in sorted(seats, key=lambda seat: (seat - first) % self.players):
            self._move(replace(move, who=self.names[seat]))

    def _check_then(self, move: Move, seat: int) -> None:
        """Plays "I check-call 5", which may be all that is said of the bet."""
        if not self.hand.round.to_match:
            rivals = [each for each in self.hand.live if each != seat]
            if len(rivals) > 1:
                raise Flawed(Problem.WHO_IS_MEANT, text=move.text)
            if self.hand.seats[seat].acted_at is None:
                self._pass_to(seat, move.text)
                self._act(CHECK)
            self._pass_to(rivals[0], move.text)
            self._act(self._action(replace(move, verb=Verb.BET), rivals[0]))
            move = replace(move, size=None)
        self._pass_to(seat, move.text)
        self._act(self._call(move, seat) if move.verb is Verb.CHECK_CALL else FOLD)

    def _pass_to(self, seat: int | None, text: str) -> None:
        """Folds or checks for those who are passed over, up to this seat or else to the end of the round."""
        while self.hand.actor != seat:
            actor, legal = self._actor(text), legal_actions(self.hand)
            if legal.to_call and (actor == self.hero or len(self.hand.live) == 2):
                raise Flawed(Problem.ACTION_MISSING, text=text, seat=self.names[actor])
            self._act(legal.check_or_fold)

    def _action(self, move: Move, seat: int) -> Action:
        hand, legal = self.hand, legal_actions(self.hand)
        if move.verb is Verb.FOLD:
            return FOLD
        if move.verb is Verb.CHECK:
            if legal.to_call:
                raise Flawed(Problem.BET_TO_ANSWER, text=move.text, seat=self.names[seat])
            return CHECK
        if move.verb in (Verb.CALL, Verb.LIMP):
            return self._call(move, seat)
        if move.verb is Verb.ALL_IN:
            return self._all_in(move, seat)
        if move.verb is not Verb.RAISE and hand.street is not Street.PREFLOP and legal.to_call:
            raise Flawed(Problem.BET_TO_ANSWER, text=move.text, seat=self.names[seat])
        if move.level and hand.street is Street.PREFLOP and move.level != self._wagers() + 2:
            raise Flawed(Problem.RAISES_MISCOUNTED, text=move.text, count=self._wagers())
        if move.size is None:
            raise Flawed(Problem.SIZE_MISSING, text=move.text)
        if legal.wager is None:
            raise Flawed(Problem.CANNOT_RAISE, text=move.text, seat=self.names[seat])
        to = self._total(move.size)
        if not legal.least <= to <= legal.most:
            raise Flawed(
                Problem.SIZE_OUT_OF_RANGE,
                text=move.text,
                least=_written(legal.least),
                most=_written(legal.most),
            )
        return Action(legal.wager, to)

    def _wagers(self) -> int:
        return sum(event.kind in WAGERS for event in self.hand.log)

    def _call(self, move: Move, seat: int) -> Action:
        hand, due = self.hand, legal_actions(self.hand).to_call
        if not due and hand.street is Street.PREFLOP:
            return CHECK  # The big blind "calls" a limp.
        if not due:
            raise Flawed(Problem.NO_BET_TO_ANSWER, text=move.text)
        if move.verb is Verb.LIMP and self._wagers():
            raise Flawed(Problem.RAISES_MISCOUNTED, text=move.text, count=self._wagers())
        if move.size and self._total(move.size) not in (due, due + hand.seats[seat].bet, hand.round.to_match):
            raise Flawed(Problem.CALL_DIFFERS, text=move.text, bet=_written(hand.round.to_match))
        return CALL

    def _all_in(self, move: Move, seat: int) -> Action:
        if move.size:
            player = self.hand.seats[seat]
            told, held = self._total(move.size), player.bet + player.stack
            if told not in (held, player.stack):
                if seat in self.own_stacks or told <= player.bet:
                    raise Flawed(
                        Problem.ALL_IN_DIFFERS, text=move.text, seat=self.names[seat], chips=_written(held)
                    )
                self._change_stack(seat, told - held)
        legal = legal_actions(self.hand)
        return Action(legal.wager, legal.most) if legal.wager else legal.check_or_call

    def _change_stack(self, seat: int, by: int) -> None:
        """Gives a player the stack that their all-in shows them to have started with."""
        hand = self.hand
        stacks = tuple(chips + by * (each == seat) for each, chips in enumerate(hand.setup.stacks))
        seats = tuple(replace(s, stack=s.stack + by * (each == seat)) for each, s in enumerate(hand.seats))
        self.hand = replace(hand, setup=replace(hand.setup, stacks=stacks), seats=seats)

    def _total(self, size: Size) -> int:
        """Returns the total for the round that a size comes to."""
        hand, legal = self.hand, legal_actions(self.hand)
        if size.measure is Measure.LEAST:
            return legal.least
        if size.measure is Measure.POTS:
            step = _WHOLE if self.small % _WHOLE == self.big % _WHOLE == 0 else 1
            more = (pot_sized(hand) - hand.round.to_match) * size.number
            return min(max(hand.round.to_match + round(more / step) * step, legal.least), legal.most)
        if size.measure is Measure.TIMES:
            if not hand.round.to_match:
                raise Flawed(Problem.NO_BET_TO_ANSWER, text=size.text)
            return round(hand.round.to_match * size.number)
        return self._chips(size) + (hand.round.to_match if size.by else 0)

    # The cards

    def _deal(self, cards: Cards, text: str) -> None:
        hand = self.hand
        if hand.actor is not None and hand.log[-1].kind is Kind.BOARD:
            raise Flawed(Problem.ACTION_MISSING, text=text, seat=self.names[hand.actor])
        self._pass_to(None, text)
        if self.hand.over:
            raise Flawed(Problem.HAND_IS_OVER, text=text)
        self.hand = hands.deal_board(self.hand, cards)

    def _fold_to_the_teller(self) -> None:
        """Ends a story that stops before the flop with the folds of those who were never mentioned."""
        hand, hero = self.hand, self.hand.seats[self.hero]
        if hand.street is not Street.PREFLOP or hero.folded or hero.acted_at == hand.round.to_match:
            return
        while (seat := self.hand.actor) not in (None, self.hero) and len(self.hand.live) > 2:
            if seat is None or self._entered(seat) or not legal_actions(self.hand).to_call:
                return
            self._act(FOLD)

    def _show_down(self, others: dict[str, Cards]) -> None:
        shown = {self._seat(who, self.story.holes[who].text): cards for who, cards in others.items()}
        mucked = {self._seat(who, who) for who in self.story.mucks}
        for seat, cards in (shown | {self.hero: self.cards}).items():
            if seat in self.hand.live and seat not in mucked:
                self.hand = hands.show(self.hand, seat, cards)
        for seat in sorted(mucked.intersection(self.hand.live)):
            self.hand = hands.muck(self.hand, seat)


def _written(chips: int) -> str:
    return f"{CENTS.amount(chips).normalize():f}"
