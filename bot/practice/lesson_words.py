"""Holds what each lesson says, and the reason that goes with each of its hands in
`engine.puzzles.lessons`.
"""

from typing import NamedTuple

from bot.common.words.language import N_
from engine.puzzles.lessons import Lesson
from engine.puzzles.puzzle import Theme


class LessonText(NamedTuple):
    title: str
    text: str
    reasons: tuple[str, ...]
    theme: Theme | None = None  # Of the puzzles that go on from it.


LESSON_TEXTS = {
    Lesson.RANKING: LessonText(
        N_("What beats what"),
        N_(
            "You get two cards of your own, and five are dealt face up for everyone: the **board**. "
            "Your hand is the best five of those seven. From the weakest up:\n\n"
            "**High card**: none of the below\n"
            "**Pair**: two of one rank\n"
            "**Two pair**\n"
            "**Three of a kind**\n"
            "**Straight**: five ranks in a row, the ace high or low\n"
            "**Flush**: five of one suit\n"
            "**Full house**: three of a kind and a pair\n"
            "**Four of a kind**\n"
            "**Straight flush**: a straight in one suit\n\n"
            "Between hands of one kind, the higher cards win. Ranks run from 2 to 10, then jack, queen, "
            "king and ace. No suit beats another."
        ),
        (
            N_("Any two pair beats any one pair, even aces."),
            N_("Five hearts make a flush, and a flush beats a straight."),
            N_("The pairs are equal, so the highest other card decides: your king. It is called the kicker."),
            N_("The best five cards are the board itself, for both of you. Your king does not count."),
        ),
    ),
    Lesson.ORDER: LessonText(
        N_("The order of a hand"),
        N_(
            "The **button**, marked D, moves one seat each hand. The two players after it must put in the "
            "small and big **blind**, which start the **pot**. Turns go clockwise from them.\n\n"
            "There are four rounds of betting: on your two cards, after three board cards (the **flop**), "
            "after a fourth (the **turn**) and after the last (the **river**).\n\n"
            "If nobody has bet, you can **check**, which is to pass, or **bet**. If somebody has, you can "
            "**fold** and give up, **call** to match it, or **raise** it.\n\n"
            "The pot goes to the last player left, or else to the best hand at the **showdown**. "
            "Now play one hand from start to finish."
        ),
        (
            N_("The big blind counts as a bet, so you cannot check. Ace and king is strong, so raise."),
            N_("The flop gave you a pair of kings, with the best kicker. Bet, so that weaker hands pay."),
            N_("The turn is unlikely to have helped anyone. You are probably still ahead, so bet again."),
            N_(
                "This is the last round, and a weaker pair may call once more. "
                "After a call comes the showdown. After a fold you win without showing."
            ),
        ),
        Theme.VALUE_BETTING,
    ),
    Lesson.STARTING_HANDS: LessonText(
        N_("Starting hands"),
        N_(
            "Most starting hands lose chips. At a table of six, good players fold about three in four.\n\n"
            "Play pairs from sevens up, and an ace or a king with a jack or better. "
            "Cards of one suit, called **suited**, are a little better. "
            "With many players still to act, fold a high card with a low one of another suit.\n\n"
            "When nobody has come in before you, raise or fold: a raise can win the blinds at once. "
            "When somebody has raised, you need a better hand than you would to raise first."
        ),
        (
            N_("Only kings and aces start ahead of queens. Raise, to build the pot."),
            N_("These cards are far apart and of two suits. Folding costs you nothing."),
            N_("Two high cards of one suit are worth playing, and a hand worth playing is worth a raise."),
            N_(
                "A raiser often holds a king with a better kicker, so even a king on the flop could cost you."
            ),
        ),
        Theme.STARTING_HANDS,
    ),
    Lesson.POSITION: LessonText(
        N_("Position"),
        N_(
            "Your **position** is when you act. Later is better, since you see what the others do first.\n\n"
            "After the flop, the player with the button acts last in every round. "
            "Before it, only the blinds come after them.\n\n"
            "So play few hands when many players are still to act, since any of them may hold a better one. "
            "Play more on the button."
        ),
        (
            N_("With five players still to act, one of them too often has higher cards or a pair."),
            N_("The same cards are now worth a raise. Only the blinds are left, and you will act last."),
            N_("The button makes more hands worth playing, but not all of them."),
        ),
        Theme.STARTING_HANDS,
    ),
    Lesson.PRICE: LessonText(
        N_("Price and chance"),
        N_(
            "A call has a **price**: the call, divided by the pot once you have called. "
            "To call 50 when the pot holds 150, you must win 50 in 200, or 25% of the time.\n\n"
            "A **draw** is one card short of a straight or a flush, and the cards that complete it are its "
            "**outs**. Each out gives you about a 2% **chance** on the next card.\n\n"
            "Call when your chance is above the price, and fold when it is well below."
        ),
        (
            N_("Nine more hearts would make your flush: about 20%. The price is 25 in 150, or 17%."),
            N_("Only the four sevens would make your straight: about 9%. The price is 125 in 350, or 36%."),
            N_(
                "The price is 65 in 230, or 28%, so you can lose most of the time and still gain. "
                "Your nines beat every bluff, which is a bet with a weak hand."
            ),
        ),
        Theme.DRAWS,
    ),
    Lesson.SHORT_STACKS: LessonText(
        N_("Short stacks"),
        N_(
            "Your **stack** is your chips. Count it in big blinds: 160 chips at blinds of 10/20 is eight.\n\n"
            "With ten or fewer, a small raise leaves too little to play on with. So go **all in**, "
            "betting everything, or fold. Do not wait for aces, because the blinds will eat your stack.\n\n"
            "Calling an all-in takes a better hand than making one, since a call cannot make anyone fold."
        ),
        (
            N_("On the button with eight big blinds, any ace is enough. The blinds will often fold."),
            N_("Even a short stack folds weak cards, above all with five players still to act."),
            N_("The button goes all in with many hands, and ace and jack is ahead of most of them."),
            N_("Your blind is already in the pot. These cards win too seldom to pay 140 more."),
        ),
        Theme.PUSH_OR_FOLD,
    ),
}
