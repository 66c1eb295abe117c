"""Plays a `Story` through the engine, and fills in the folds and checks that went without saying."""

from dataclasses import replace

from engine.cards import Cards
from engine.history.from_memory.story import (
    BOTH,
    EVERYONE,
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
from engine.history.from_memory.table import CENTS, VAGUE, WHOLE, Table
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
    Hand,
    Kind,
    Street,
)


class Play:
    """Plays the story once, with bare numbers taken one way."""

    def __init__(self, story: Story, bare: Measure) -> None:
        self.story, self.table = story, Table(story, bare)
        self.hero, self.names = self.table.hero, self.table.names
        self.hand = hands.start(self.table.setup())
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

    # Who is meant

    def _seat(self, who: str, text: str) -> int:
        seats, hand = self.story.seats, self.hand
        if who not in VAGUE or (who == VILLAIN and who in seats):
            return self.table.position(seats.get(who, who))
        rivals = [seat for seat in hand.live if seat != self.hero]
        if len(rivals) > 1 and hand.street is Street.PREFLOP:
            villain = self.table.position(seats[VILLAIN]) if VILLAIN in seats else None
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
        for seat in sorted(seats, key=lambda seat: (seat - first) % self.table.players):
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
                if seat in self.table.own_stacks or told <= player.bet:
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
            step = WHOLE if self.table.small % WHOLE == self.table.big % WHOLE == 0 else 1
            more = (pot_sized(hand) - hand.round.to_match) * size.number
            return min(max(hand.round.to_match + round(more / step) * step, legal.least), legal.most)
        if size.measure is Measure.TIMES:
            if not hand.round.to_match:
                raise Flawed(Problem.NO_BET_TO_ANSWER, text=size.text)
            return round(hand.round.to_match * size.number)
        return self.table.chips(size) + (hand.round.to_match if size.by else 0)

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
