"""Holds the hands of the six lessons. Their words are in the bot, and the coach judges each decision."""

from dataclasses import dataclass
from enum import IntEnum, StrEnum

from engine.cards import Cards, parse_cards
from engine.coach.review import judge
from engine.puzzles.puzzle import new_hand
from engine.rules.hand import act, cards_due, deal_board, show
from engine.rules.ranking import best_hand
from engine.rules.state import FOLD, Action, Hand, Kind
from engine.rules.views import SeatView
from engine.strategy.menu import MEDIUM, MOST, SMALL
from engine.strategy.policy import decision_in
from engine.strategy.reads import Read


class Lesson(IntEnum):
    """Names a lesson. The values are stored, and are on buttons."""

    RANKING = 1
    ORDER = 2
    STARTING_HANDS = 3
    POSITION = 4
    PRICE = 5
    SHORT_STACKS = 6


class Winner(StrEnum):
    YOU = "you"
    RIVAL = "rival"
    SPLIT = "split"


@dataclass(frozen=True, slots=True)
class Drill:
    """Holds a decision, told as it went at the table."""

    cards: str
    story: str
    taught: Kind
    board: str = ""
    stacks: tuple[int, ...] = (1000,) * 6

    @property
    def view(self) -> SeatView:
        hand = _told(self.stacks, self.story, self.board)
        assert hand.actor is not None
        return SeatView(hand, hand.actor, parse_cards(self.cards))

    @property
    def buttons(self) -> list[Action]:
        """Returns the actions to offer, with one usual size, since a lesson is about what to do and not how
        much.
        """
        decision = decision_in(self.view.hand)
        usual = [MEDIUM, SMALL, MOST] if decision.hand.board else [SMALL, MOST]
        sizes = [decision.action(choice) for choice in usual if decision.allowed[choice]]
        return [FOLD, decision.legal.check_or_call, *sizes[:1]]

    @property
    def answer(self) -> Action:
        return next(action for action in self.buttons if action.kind is self.taught)

    def is_marked_down(self, action: Action) -> bool:
        return judge(self.view, [Read()] * len(self.stacks), action).fault is not None


@dataclass(frozen=True, slots=True)
class Showdown:
    """Holds two hands that have been checked down, for the learner to say which wins."""

    cards: str
    rival: str
    board: str

    @property
    def view(self) -> SeatView:
        hand = _told((1000, 1000), "call" + ", check" * 7, self.board)
        return SeatView(show(hand, 0, self.rival_cards), 1, parse_cards(self.cards))

    @property
    def rival_cards(self) -> Cards:
        return parse_cards(self.rival)

    @property
    def winner(self) -> Winner:
        own, other = (
            best_hand(parse_cards(cards), parse_cards(self.board)) for cards in (self.cards, self.rival)
        )
        return Winner.SPLIT if own == other else Winner.YOU if own > other else Winner.RIVAL


def _told(stacks: tuple[int, ...], story: str, board: str) -> Hand:
    hand, cards = new_hand(stacks), parse_cards(board)
    for kind, *to in map(str.split, filter(None, story.split(","))):
        assert hand.actor is not None
        hand = act(hand, hand.actor, Action(Kind(kind), *map(int, to)))
        if due := cards_due(hand):
            hand = deal_board(hand, cards[len(hand.board) :][:due])
    return hand


_THREE, _SHORT, _BOARD = (1000,) * 3, (160,) * 6, "Kd 8s 3h 5c 2d"
_TO_THE_BUTTON = "fold, fold, fold"
_TO_THE_FLOP = "raise 45, fold, call, check"
_TO_THE_TURN = f"{_TO_THE_FLOP}, bet 65, call, check"
_DEFENDED = "raise 45, fold, call, check, check, check"

HANDS: dict[Lesson, tuple[Drill | Showdown, ...]] = {
    Lesson.RANKING: (
        Showdown("9s 8d", "Ah Ac", "9h 8c 4d 2s Jh"),
        Showdown("Ts 9c", "Kh 3h", "Jh 8h 7d 2h 4s"),
        Showdown("As Kd", "Ah 9c", "Ac Jd 7s 4h 2c"),
        Showdown("Ks 2d", "Qh 3c", "5c 6d 7s 8h 9c"),
    ),
    Lesson.ORDER: (
        Drill("As Kh", "", Kind.RAISE, _BOARD, _THREE),
        Drill("As Kh", _TO_THE_FLOP, Kind.BET, _BOARD, _THREE),
        Drill("As Kh", _TO_THE_TURN, Kind.BET, _BOARD, _THREE),
        Drill("As Kh", f"{_TO_THE_TURN}, bet 155, call, check", Kind.BET, _BOARD, _THREE),
    ),
    Lesson.STARTING_HANDS: (
        Drill("Qs Qd", "fold", Kind.RAISE),
        Drill("Jc 4d", "fold", Kind.FOLD),
        Drill("Ah Jh", "fold", Kind.RAISE),
        Drill("Kd 7c", "raise 45", Kind.FOLD),
    ),
    Lesson.POSITION: (
        Drill("Jc Td", "", Kind.FOLD),
        Drill("Jc Td", _TO_THE_BUTTON, Kind.RAISE),
        Drill("8s 3d", _TO_THE_BUTTON, Kind.FOLD),
    ),
    Lesson.PRICE: (
        Drill("9h 7h", f"{_DEFENDED}, bet 25", Kind.CALL, "Kh Qh 2s 4c", _THREE),
        Drill("6d 5d", f"{_DEFENDED}, bet 125", Kind.FOLD, "Kh 9s 8c 2h", _THREE),
        Drill("9d 8d", f"{_DEFENDED}, check, check, bet 65", Kind.CALL, "Kh 9s 4c 2h 6d", _THREE),
    ),
    Lesson.SHORT_STACKS: (
        Drill("Ad 8c", _TO_THE_BUTTON, Kind.RAISE, stacks=_SHORT),
        Drill("9c 5d", "", Kind.FOLD, stacks=_SHORT),
        Drill("As Jd", f"{_TO_THE_BUTTON}, raise 160, fold", Kind.CALL, stacks=_SHORT),
        Drill("8c 4d", f"{_TO_THE_BUTTON}, raise 160, fold", Kind.FOLD, stacks=_SHORT),
    ),
}
