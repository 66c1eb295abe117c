import re

import pytest

from bot.table.words.advice.facts import action_words, facts
from bot.table.words.advice.hints import GROUNDS, HABITS, reason
from bot.table.words.advice.made_hands import GROUPS, MADE
from bot.table.words.advice.verdicts import why
from engine.coach.grounds import Ground
from engine.coach.hint import hint
from engine.coach.made_hands import Made
from engine.coach.makeup import Group
from engine.coach.review import judge
from engine.rules.state import WAGERS, Action, Kind
from engine.strategy.reads import Trait
from tests.engine.coach.spots import VOICE, beginners_verdicts, everyone_like, kinds_of_opponent, spot


def facts_of(*told, **options):
    view, reads = spot(*told, **options)
    return facts(view, hint(view, reads), VOICE)


def test_a_draw_facing_a_bet():
    _, draw, position, chance, price = facts_of("AhQh", "raise 50, call, bet 50", board="7h 2h 9c Js 3s")
    assert draw == (
        "Flush draw: 9 outs, 19% to hit on the turn, 35% by the river. "
        "1 of them is tainted: it could make someone a better hand."
    )
    assert position == "You have position: you act last in each round."
    # The nut flush draw with two overcards is about even with one pair, and well ahead of a bluff.
    assert 50 <= int(re.fullmatch(r"Chance of winning: about (\d+)% against Ada\.", chance)[1]) <= 70
    assert price == "The price is 50 to call, for a pot of 200: you need 25%."


def test_before_the_flop_it_speaks_of_rank_seat_and_depth():
    rank, depth, _ = facts_of("AhKh", stacks=(1000, 1000, 160))
    seat = re.fullmatch(
        r"Among the best 3% of starting hands\. Your seat plays about (\d+)% of hands here\.", rank
    )
    assert 30 <= int(seat[1]) <= 45
    assert depth == "You have 8 big blinds. After the flop you act last."
    assert action_words(spot("AhKh", stacks=(1000, 1000, 160))[0], Action(Kind.RAISE, 160), VOICE) == (
        "Raise to 160 (all in)"
    )


def test_the_price_leaves_out_chips_that_a_short_stack_cannot_win():
    price = facts_of("AhKh", "raise 1000, fold", stacks=(1000, 200, 1000))[-1]
    assert price == "The price is 180 to call, for a pot of 410: you need 44%."


def test_a_read_that_changes_the_advice_is_told():
    view, _ = spot("AsTh", "raise 1000, fold, fold", stacks=(1000,) * 4)
    words = reason(view, hint(view, everyone_like(kinds_of_opponent()["shover"], view)), VOICE)
    assert re.search(r"\. Cy \w.*\. Against a stranger the Hint would be: Fold\.$", words)


def test_a_size_far_from_the_hints_is_never_called_close():
    view, reads = spot("AsAh", "raise 50", stacks=(1000,) * 4)
    for to in range(80, 1001, 40):
        assert (
            "close"
            not in why(view, judge(view, reads, Action(Kind.RAISE, to)), VOICE).split("It is close")[0]
        )


def test_the_two_figures_side_by_side_give_the_advice():
    priced = 0
    for view, verdict in beginners_verdicts():
        shown, goes_on = " ".join(facts(view, verdict.hint, VOICE)), verdict.hint.action.kind is not Kind.FOLD
        if any(event.kind in WAGERS and event.street == view.hand.street for event in view.hand.log):
            assert re.search("(Chance of winning:|a call wins back) .* you need", shown)
        if (price := re.search(r"you need (\d+)%", shown)) and "about what it costs" not in shown:
            (chance,) = map(int, re.findall(r"(?:winning:|wins back) \w+ (\d+)%", shown))
            assert chance >= int(price[1]) if goes_on else chance <= int(price[1]), shown
            priced += 1
    assert priced > 40


@pytest.mark.parametrize(
    ("cards", "board", "name", "beaten_by"),
    [
        ("Ah4d", "As 9c 6d", "Top pair with a weak kicker", "a better kicker, two pair, three of a kind."),
        ("QhQd", "9s 5c 2d", "An overpair", "a higher pair, two pair, three of a kind."),
        ("Ah5h", "Kh 9h 2h", "The nut flush", "No hand is ahead of yours now."),
        (
            "AhKd",
            "9c 9d 2s",
            "Only the board's pair",
            "two pair, three of a kind, a full house, four of a kind.",
        ),
        ("AhKd", "9c 7d 2s", "Two overcards", "a pair, two pair, three of a kind."),
        ("6h5d", "9c 8d 7s", "A straight, but not the highest", "a higher straight."),
    ],
)
def test_a_hand_is_named_as_players_name_it_with_what_beats_it(cards, board, name, beaten_by):
    view, reads = spot(cards, "call, check", f"{board} 3c 3d")
    assert reason(view, hint(view, reads), VOICE).startswith(f"{name}.")
    assert facts(view, hint(view, reads), VOICE)[0].endswith(beaten_by)


def test_a_huge_bet_is_explained_by_what_it_says_of_the_bettor():
    view, reads = spot(
        "AsAc", "raise 110, call" + ", check" * 4 + ", bet 1890", "Kd 9d 4d 2s 7d", (2000, 2000)
    )
    said = reason(view, hint(view, reads), VOICE)
    assert said.startswith("An overpair. A bet this large usually means a strong hand")
    assert said.endswith("Ada's play points to two pair or better.")


def test_every_ground_and_trait_has_its_sentence():
    assert (set(GROUNDS), set(HABITS)) == (set(Ground), set(Trait))
    assert (set(MADE), set(GROUPS)) == (set(Made), set(Group))
