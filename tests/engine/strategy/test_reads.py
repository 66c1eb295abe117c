from engine.cards import parse_cards
from engine.odds.hand_order import ORDER
from engine.odds.ranges import holding_index
from engine.strategy.reads import Read, Trait
from engine.strategy.starting_hands import top_share
from engine.strategy.tracking import learn, likely_hands
from tests.engine.telling import play, table

STRANGERS = [Read()] * 4


def weight(weights, hand):
    return weights[holding_index(parse_cards(hand))]


def after(reads, story, times):
    for _ in range(times):
        reads = learn(reads, play(table(*[1000] * 4), story))
    return reads


def test_the_best_fifth_is_the_one_that_the_books_give():
    assert len(set(ORDER)) == 169
    assert all(top_share(parse_cards(hand)) <= 0.2 for hand in ("5c5d", "Ac9d", "KcQd"))
    assert all(top_share(parse_cards(hand)) > 0.2 for hand in ("2c2d", "Ac4d", "Jc9d"))


def test_a_raise_points_to_strong_hands_and_rules_none_out():
    raiser = likely_hands(play(table(*[1000] * 4), "raise 60"), STRANGERS, [2])[2]
    assert weight(raiser, "AsAh") > weight(raiser, "Ks9h") > weight(raiser, "7s2h") > 0
    assert weight(raiser, "AsAh") > 10 * weight(raiser, "7s2h")


def test_a_call_on_the_flop_points_to_pairs_and_draws():
    hand = play(table(1000, 1000), "call, check, bet 30, call", board="Kh 8h 3c 2d 2s")
    caller = likely_hands(hand, STRANGERS[:2], [1])[1]
    assert min(weight(caller, "8s6d"), weight(caller, "6h5h")) > 3 * weight(caller, "6s5d")


def test_shoves_are_believed_less_and_less_and_then_believed_again():
    shove = play(table(*[1000] * 4), "raise 1000")

    def rubbish(reads):
        hands = likely_hands(shove, reads, [2])[2]
        return weight(hands, "9s4h") / weight(hands, "AsAh")

    wild = after(STRANGERS, "raise 1000, fold, fold, fold", times=3)
    reformed = after(wild, "fold, fold, fold", times=6)
    assert rubbish(STRANGERS) < 0.15
    assert rubbish(wild) > 0.7
    assert rubbish(reformed) < 0.1


def test_each_seat_is_read_from_its_own_actions():
    reads = after(STRANGERS, "raise 50, fold, fold, fold", times=6)
    assert reads[2].rate(Trait.OPENS, 0.25) > 0.8
    assert reads[1].rate(Trait.ENTERS, 0.5) < 0.25


def test_one_huge_bet_is_no_habit_and_three_are():
    once, thrice = (after(STRANGERS, "raise 1000, fold, fold, fold", times)[2] for times in (1, 3))
    assert once.established() == Read()
    assert Trait.SHOVES in thrice.habits


def test_a_read_holds_only_for_the_sizes_that_it_was_seen_at():
    ordinary = after(STRANGERS, "raise 60, call, fold, fold, bet 80, call, bet 150, call, bet 300, call", 6)[
        3
    ]
    huge = after(STRANGERS, "raise 1000, call, fold, fold", 4)
    assert Trait.CALLS in ordinary.habits
    assert Trait.CALLS_SHOVES not in ordinary.beliefs
    assert huge[3].habits == [Trait.CALLS_SHOVES]
    assert Trait.OPENS not in huge[2].beliefs
