"""Builds the guide's pages.

They explain every poker term that the bot uses, and a test holds them to that.
"""

from bot.common.words.language import N_, _
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Post
from bot.table.buttons import Guide

# A page's number is in posted buttons, so new pages go at the end.
PAGES = {
    N_("How a hand goes"): N_("""\
Make the best five-card hand, or get everyone else to give up. Either wins the **pot**: the chips bet. \
The last player with chips wins the game.

1. The **button**, a disc with a D, marks one seat, and moves left after each hand. The two players \
on its left must bet first: the **small blind** and the **big blind**.
2. Everyone gets two private cards. Then comes a round of betting.
3. Three shared cards are dealt face up: the **flop**. More betting.
4. A fourth, the **turn**. More betting.
5. A fifth, the **river**. The last betting.
6. If two or more are still in, there is a **showdown**, and the best hand wins.

The shared cards are the **board**. Your hand is the best five of those and your own two.

New here? Press **Hint** on your turn, and **Review** after the hand. **More** tells any hand in words."""),
    N_("Your turn"): N_("""\
**Check**: stay in for free. You can when there is nothing to call.
**Bet**: be the first to put in chips this round.
**Call**: match the bet, and stay in.
**Raise**: make the bet higher. "Raise to 60" is your total for the round.
**Fold**: give up the hand, and whatever you have put in.

To go **all in**, or **shove**, is to put in every chip that you have. If that is less than the bet, \
it is enough to call.

The least bet is one big blind. A raise must add at least as much as the last bet or raise did. A round \
ends when everyone still in has had a turn and matched the bet.

Your cards are under the table, in a message that only you can see. On your turn, its sizes play in one \
tap. Before your turn, **Check/fold** there answers early: a check if it is free, or else a fold. So does \
**Call**, unless the price changes first.

With friends, each turn has a clock. If it runs out, the table checks or folds for you. Twice in a row \
sits you out until you press I'm back."""),
    N_("Hand ranking"): N_("""\
Best first:
1. **Straight flush**: five in a row, of one suit. With an ace on top it is a **royal flush**.
2. **Four of a kind**: four of one rank.
3. **Full house**: three of one rank and two of another.
4. **Flush**: five of one suit.
5. **Straight**: five in a row.
6. **Three of a kind**: three of one rank.
7. **Two pair**: two of one rank and two of another.
8. **Pair**: two of one rank.
9. **High card**: none of these.

Between two hands of one kind, the higher cards win. From the top, ranks go ace, king, queen, jack, \
and then 10 down to 2."""),
    N_("Side pots"): N_("""\
From each opponent, you can win only as much as you put in yourself.

Mabel is all in for 100. Otto and June put in 300 each.
- The **main pot** is 300: 100 from each. Any of the three can win it.
- The **side pot** is the other 400. Only Otto or June can win it.

So Mabel can win the main pot with the best hand, while the second best takes the side pot.

Any part of a bet that nobody matched goes straight back."""),
    N_("What people argue about"): N_("""\
**Only five cards count.** There is no "three pair", and a sixth card never breaks a tie.

**Kickers.** A **kicker** is a spare card among your five. `A` `A` `K` `7` `2` beats `A` `A` `Q` `7` `2`.

**Suits are equal.** The same five ranks **split** the pot. An odd chip goes to the first winner left \
of the button.

**The board can play.** You may use both of your cards, one or neither.

**Aces are high or low.** `A` `2` `3` `4` `5` is the lowest straight. `Q` `K` `A` `2` `3` is not one.

**Flushes go by the top card**, and then each of the other four in turn.

**Why is there no Raise button?** An all-in for less than a full raise does not let those who have \
acted raise again. Nor can you raise when nobody has chips to meet it.

**With two players**, the button posts the small blind. It acts first before the flop, and last after it."""),
    N_("Tips"): N_("""\
**Starting hands.** Fold most of them. Play pairs, two high cards, and **suited** (same suit) aces or \
neighbours. The more players are still to act, the better your hand must be.

**Raise rather than call.** A raise can win at once, and builds the pot for your good hands. A call \
can win only at a showdown.

**Position.** Acting last after the flop is a real edge, because you see what the others do first. \
Play more hands on the button, and fewer when you act early.

**Watch how others bet.** A raise from someone who seldom raises means a strong hand. From someone who \
raises all the time it means little, so call them with less."""),
    N_("Price and chance"): N_("""\
**Price against chance.** The **price** is your call, as a share of the pot that it would make. \
50 to call for a pot of 200 is 25%. Call when your chance of winning is higher than that.

**Draws.** A **draw** is one card short of a straight or flush. The cards that complete it are your \
**outs**: 9 for a flush, 8 for a straight that is open at both ends, 4 for one with a gap.

**The rule of 2 and 4.** Outs times 2 is about your chance, in percent, on the next card. On the flop, \
outs times 4 is about your chance by the river, if you get to see both cards.

**Short stacks.** With ten big blinds or fewer, go all in or fold before the flop. Do not wait for \
aces: the blinds will take your chips first."""),
    N_("Terms"): N_("""\
**Ante**: a small forced bet besides the blinds. A **big blind ante** is paid by one player for all.
**Bluff**: a bet with a hand that is probably behind, in the hope that everyone folds.
**Burn card**: one put aside unseen before the dealer turns up the board.
**Cash game**: the blinds stay fixed, and people come and go. A **rebuy** tops up your chips, and to \
**sit out** is to keep your seat and skip hands.
**Dead button**: one at an empty seat. Cardroom rules use it, so that nobody skips a big blind.
**Loose**: playing many hands. **Tight** is playing few.
**Muck**: throw away a losing hand unseen.
**No-limit**: bet any amount. In **pot-limit** the most is the pot. In **limit** each bet is a fixed size.
**Odds**, or **equity**: your chance of winning at a showdown, with ties shared.
**Post**: pay a blind.
**Re-raise**: a raise of a raise.
**Sound play**: what the strongest computer player does, and what the coach compares you with.
**Range**: all the hands that someone may hold. `TT+` is tens or a better pair; `AQs` is ace-queen \
suited, and `AQo` unsuited.
**Stack**: the chips in front of you.
**Time bank**: 30 spare seconds a game, used when your clock runs out.
**Tournament**: the blinds rise at each **level**, and the last player with chips wins."""),
    N_("Who you are playing"): N_("""\
**Mabel** is careful, and her bets usually mean a hand. **June** is bold, and bluffs most. **Otto** is \
between the two. A larger table brings their friends.

They are computer players, and they play fair. Each sees its own two cards and what happens on the \
table, just as you do. They never see your cards or the deck. They do remember how you bet.

The **Hint** sees only what you see. **Review** gives each decision a **verdict**: best, fine, doubtful \
or a mistake. A big pot is allowed a bigger **cost**, in chips given up on average. Your **accuracy** is \
the share that were best or fine. All are estimates.

The chips are play chips. They are not money, and cannot be bought, sold or won for anything."""),
    N_("Home rules"): N_("""\
The classic game has none of these. A host may switch them on in the lobby.

**Straddle.** Before the deal, the player after the big blind may post two big blinds, and then acts last \
before the flop. It doubles the price of coming in, so stacks play half as deep. It is a bet made without \
seeing your cards, and loses chips in the long run.

**Run it twice.** When everyone in an all-in agrees, the rest of the board is dealt twice, each time for \
half the pot. You win the same on average, with smaller swings.

**Rabbit hunt.** After a hand that ends early, see the cards that would have come. They say nothing about \
whether a fold was right.

**Show one.** Once a hand is over, you may show either of your cards, or both."""),
    N_("At a club"): N_("""\
**Buy-in**: the play chips that a seat costs, on a server that keeps bankrolls.
**Re-entry**: a fresh stack in a tournament after going out, while entry is still open.
**Add-on**: extra chips that anyone still in may take, once.
**Bubble**: when the next player out is the last to miss the paid places.
**Hand for hand**: on the bubble, tables start each hand together, so that slow play gains nothing.

**Seats have names.** The **cutoff** is on the button's right. Before it comes the **hijack**, and before \
that the **lojack**."""),
    N_("The coach's words"): N_("""\
**Limp**: just call the big blind before the flop.
**Pocket pair**: two cards of one rank in your hand. It is an **overpair** when it is above every board \
card.
**Top pair**: one of your cards pairs the board's highest. **Second pair** and **bottom pair** pair lower \
ones.
**Overcards**: cards that are above every board card.
**Set**: three of a kind, made with a pocket pair. **Trips** are made with a pair on the board.
**Nut flush**: the highest flush that anyone can have.
**Offsuit**: two cards of different suits.
**Tainted out**: a card that completes your draw, but could make someone a better hand.
**Position**: acting last, when you have seen what the others do.
**Likely hands**, or **range**: all that a player could hold, given how they have played. **Why?** draws \
them on a grid, where the likelier are lighter."""),
    N_("Bomb pots and 7-2"): N_("""\
A host may switch these on for a cash game.

**Bomb pot.** Everyone pays the same ante, and the betting starts on the flop. There are no blinds, and the \
next hand goes on from where they were. With so many players in, each with any two cards, one pair is often \
beaten and bluffs seldom work.

**Seven-deuce.** Win the whole main pot with a 7 and a 2, the worst hand, and everyone who was dealt in pays \
you a bounty. If they all fold, your cards are shown to claim it. To keep them hidden and go without, turn \
off **Show 7-2** under **More**."""),
}
RANKING_PAGE, _TERMS_PAGE = map(list(PAGES).index, ("Hand ranking", "Terms"))


def guide_page(number: int) -> Post:
    """Builds a page of the guide, counting from 0."""
    titles = list(PAGES)
    number = min(number, len(titles) - 1)

    def link(label: str, page: int) -> Button:
        return Button(label.format(title=_(titles[page])), Guide(page))

    neighbours = (_("Back: {title}"), number - 1), (_("Next: {title}"), number + 1)
    return Post(
        title=_(titles[number]),
        body=_(PAGES[titles[number]]),
        footer=_("How to play · page {page} of {pages}").format(page=number + 1, pages=len(titles)),
        rows=[
            [link(label, page) for label, page in neighbours if 0 <= page < len(titles)],
            [link("{title}", page) for page in (RANKING_PAGE, _TERMS_PAGE) if abs(page - number) > 1],
        ],
    )
