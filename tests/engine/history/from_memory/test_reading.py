"""Tells hands as different people would post them. The stories and their readings are model-labelled."""

from decimal import Decimal

import pytest

from engine.cards import notation
from engine.history.from_memory.reading import LONGEST_STORY, is_from_memory, read_from_memory
from engine.history.problems import Problem
from engine.history.replay import Status, replay
from engine.rules.positions import position_names
from engine.rules.state import WAGERS, Kind

ME = "I have AhKd on the button. "
OPENED = ME + "CO raises 2.5, I call. "
TO_THE_FLOP = "UTG f, HJ f, CO 2.5, BTN c, SB f, BB f, Ks7h2d"
SHORT = {Kind.FOLD: "f", Kind.CHECK: "x", Kind.CALL: "c", Kind.MUCK: "mucks", Kind.SHOW: "shows"}


def played(text):
    assert is_from_memory(text)
    result = replay(read_from_memory(text))
    assert result.status in (Status.OK, Status.UNFINISHED), result.flaw
    return result


def plain(result, chips):
    return f"{Decimal(result.unit.amount(chips)).normalize():f}"


def reading(text):
    """Returns the teller's seat and cards, and then each thing that happened."""
    result = played(text)
    told = []
    for event in result.hand.log:
        if event.kind is Kind.BOARD:
            told.append(notation(event.cards))
        elif event.kind in WAGERS:
            told.append(f"{result.names[event.seat]} {plain(result, event.to)}")
        elif event.kind in SHORT:
            told.append(f"{result.names[event.seat]} {SHORT[event.kind]}")
    owner = result.origin.owner
    return f"{result.names[owner]} {notation(result.holes[owner])}: {', '.join(told)}"


READ = {
    "6max 100bb, I have AhKd on the button. CO raises 2.5, I 3bet 8, CO calls. Flop Ks 7h 2d, he checks": (
        "BTN AhKd: UTG f, HJ f, CO 2.5, BTN 8, SB f, BB f, CO c, Ks7h2d, CO x"
    ),
    "```\n6-max, 100bb\nHero: BTN Ah Kd\nPre: CO r2.5, Hero c\nFlop: Ks 7h 2d\nCO b3\n```": (
        f"BTN AhKd: {TO_THE_FLOP}, CO 3"
    ),
    "$1/$2 live, 9 handed, $300 effective. I’m in the CO with Q♠ Q♦. UTG limps, HJ limps, I raise to $15, "
    "UTG calls. Flop ($35): J♥ 8♥ 3♣. UTG checks, I bet $20, he check-raises to $65. What do I do?": (
        "CO QsQd: UTG c, UTG+1 f, UTG+2 f, LJ f, HJ c, CO 15, BTN f, SB f, BB f, UTG c, HJ f, Jh8h3c, "
        "UTG x, CO 20, UTG 65"
    ),
    "hu 50bb im on the btn w/ 7s6s i open 2 he calls flop 8s 5d kc he checks i bet 1.5 he raises 6": (
        "BTN 7s6s: BTN 2, BB c, 8s5dKc, BB x, BTN 1.5, BB 6"
    ),
    "MTT, blinds 500/1,000 bb ante, 18k effective. Folds to me in the SB with A5o, I shove, BB calls": (
        "SB Ac5d: UTG f, HJ f, CO f, BTN f, SB 18000, BB c, SB shows"
    ),
    "Hero (BB) with 99. BTN opens 2.5x, SB folds, hero?": "BB 9c9d: UTG f, HJ f, CO f, BTN 2.5, SB f",
    "I have JTs in the BB. CO opens 2.2": "BB JcTc: UTG f, HJ f, CO 2.2, BTN f, SB f",
    "I have pocket kings UTG": "UTG KcKd: ",
    "AsQs in the cutoff, folds to me": "CO AsQs: UTG f, HJ f",
    "I open AKs from the HJ to 2.5, BTN 3-bets to 8, blinds fold. Call or 4bet?": (
        "HJ AcKc: UTG f, HJ 2.5, CO f, BTN 8, SB f, BB f"
    ),
    "I raise 77 UTG to 3, SB and BB call. Flop K72r, checks to me": (
        "UTG 7c7s: UTG 3, HJ f, CO f, BTN f, SB c, BB c, Kc7d2h, SB x, BB x"
    ),
    "NL50. Hero BTN AhKd. CO raises $1.25, Hero calls $1.25": ("BTN AhKd: UTG f, HJ f, CO 1.25, BTN c"),
    "50NL, I have AhKd on the button. CO opens 2.5bb, I 3b 8bb": "BTN AhKd: UTG f, HJ f, CO 1.25, BTN 4",
    "400/800, 25bb. I have AhKd on the button. CO raises 2.2": "BTN AhKd: UTG f, HJ f, CO 1760",
    "1/2 100bb. I have AhKd on the button. CO raises 6": "BTN AhKd: UTG f, HJ f, CO 6",
    "0,5/1. I have AhKd on the button. CO raises 2,5, I call": "BTN AhKd: UTG f, HJ f, CO 2.5, BTN c",
    OPENED + "Flop Ks7h2d x/x. Turn 5c b50% c. River 9s x b75% f": (
        f"BTN AhKd: {TO_THE_FLOP}, CO x, BTN x, 5c, CO 3.25, BTN c, 9s, CO x, BTN 9.75, CO f"
    ),
    OPENED + "Flop Ks 7h 2d, I bet half pot, he calls. Turn is a 5x, checks through. River 3, he bets pot": (
        f"BTN AhKd: {TO_THE_FLOP}, CO x, BTN 3.25, CO c, 5c, CO x, BTN x, 3c, CO 13"
    ),
    OPENED + "Flop [Ks 7h 2d] CO bets 1/3 pot, I raise 3x": f"BTN AhKd: {TO_THE_FLOP}, CO 2.17, BTN 6.51",
    OPENED + "Ks7h2d cbet 2, I call. 10c he barrels 8 into 10.5": (
        f"BTN AhKd: {TO_THE_FLOP}, CO 2, BTN c, Tc, CO 8"
    ),
    OPENED + "\n**Flop** (6.5bb) K:spades: 7:hearts: 2:diamonds:\n- CO checks\n- I check "
    "back\n**Turn** [Ks 7h 2d] [Qc]": (f"BTN AhKd: {TO_THE_FLOP}, CO x, BTN x, Qc"),
    "BB with 8h7h. BTN raises 2.5, I defend. Flop 9h 6c 2s, I check-call 3. Turn Ad, x/f 9": (
        "BB 8h7h: UTG f, HJ f, CO f, BTN 2.5, SB f, BB c, 9h6c2s, BB x, BTN 3, BB c, Ad, BB x, BTN 9, BB f"
    ),
    "Villain (CO, tight reg) opens to 3 BB, Hero (SB) 3bets to 11 BB with AcQc, villain 4bet jams": (
        "SB AcQc: UTG f, HJ f, CO 3, BTN f, SB 11, BB f, CO 100"
    ),
    ME + "CO (20bb) shoves, I call, he shows QQ. Board Ks 7h 2d 5c 9s. I win": (
        "BTN AhKd: UTG f, HJ f, CO 20, BTN c, SB f, BB f, Ks7h2d, 5c, 9s, CO shows, BTN shows"
    ),
    OPENED + "Flop Ks 7h 2d, he goes all in for 40. Should I call?": f"BTN AhKd: {TO_THE_FLOP}, CO 40",
    "2/5, UTG straddles. I have TdTc on the button. UTG+1 calls, I make it 50": (
        "BTN TdTc: UTG+1 c, UTG+2 f, LJ f, HJ f, CO f, BTN 50"
    ),
    "1/2/5 8-handed. Hero is UTG+1 with AKhh and raises to 20, everyone folds": (
        "UTG+1 AhKh: UTG+1 20, LJ f, HJ f, CO f, BTN f, SB f, BB f, UTG f"
    ),
    "I'm in the big blind with 72o. CO limps, SB completes, I check. Flop Ah 7d 2c, SB leads 2": (
        "BB 7c2s: UTG f, HJ f, CO c, BTN f, SB c, BB x, Ah7d2c, SB 2"
    ),
    ME + "HJ minraises, CO calls, I squeeze to 10, both call. Flop 2c 2d 9h": (
        "BTN AhKd: UTG f, HJ 2, CO c, BTN 10, SB f, BB f, HJ c, CO c, 2c2d9h"
    ),
    "Hero BTN vs BB, 40bb eff\nHero has Kc Jc\nHero raises 2.2, V calls\nFlop: Jd 9c "
    "4c\nV x, Hero b2, V r7": ("BTN KcJc: UTG f, HJ f, CO f, BTN 2.2, SB f, BB c, Jd9c4c, BB x, BTN 2, BB 7"),
    "6MAX. I HAVE AHKD ON THE BUTTON. CO RAISES BY 2, I CALL": "BTN AhKd: UTG f, HJ f, CO 3, BTN c",
    OPENED
    + "Flop Ks 7h 2d check check turn 5c check check river 9s check, I bet 4, he tanks and calls, he mucks": (
        f"BTN AhKd: {TO_THE_FLOP}, CO x, BTN x, 5c, CO x, BTN x, 9s, CO x, BTN 4, CO c, BTN shows, CO mucks"
    ),
    "Hero BB 9s8s. BTN r 2.5 SB f Hero c. F: Ts 7d 2c x b2 r7 c. T: 3h b12 c. R: Kd": (
        "BB 9s8s: UTG f, HJ f, CO f, BTN 2.5, SB f, BB c, Ts7d2c, BB x, BTN 2, BB 7, BTN c, "
        "3h, BB 12, BTN c, Kd"
    ),
    "blinds 200-400, I have 9,500 and AhJc in the cutoff. HJ shoves for 4,200": "CO AhJc: UTG f, HJ 4200",
    ME + "It folds around to me and I raise to 2.5. Only the big blind calls. Heads up to the flop: K♠7♥2♦": (
        "BTN AhKd: UTG f, HJ f, CO f, BTN 2.5, SB f, BB c, Ks7h2d"
    ),
    ME + "UTG, HJ and CO limp": "BTN AhKd: UTG c, HJ c, CO c",
    "final table, I have QQ UTG, raise 3, HJ 3bets 9, folds back to me": (
        "UTG QcQd: UTG 3, HJ 9, CO f, BTN f, SB f, BB f"
    ),
    "I had KK in the CO and raised to 3bb, the button 3bet to 9bb, I 4bet to 22bb and he went all in": (
        "CO KcKd: UTG f, HJ f, CO 3, BTN 9, SB f, BB f, CO 22, BTN 100"
    ),
    OPENED + "Flop Ks 7h 2d he shoves I call turn 5c river 5d he had KQ": (
        f"BTN AhKd: {TO_THE_FLOP}, CO 97.5, BTN c, 5c, 5d, CO shows, BTN shows"
    ),
}

REFUSED = {
    "AhKd BTN. CO 2.5, me 8, CO call": (Problem.STRAY_AMOUNT, "2.5"),
    OPENED + "Flop Ks 7h 2d, bet 3": (Problem.WHO_IS_MEANT, "bet 3"),
    ME + "CO yeets 2.5": (Problem.UNKNOWN_WORD, "yeets"),
    ME + "Dave raises 3, Bob calls": (Problem.UNKNOWN_WORD, "Dave"),
    "Tengo AhKd en el button": (Problem.UNKNOWN_WORD, "Tengo"),
    "PLO, I have AhKd on the button": (Problem.NOT_NO_LIMIT, "PLO"),
    "I have AK on the button": (Problem.SUITED_OR_NOT, "AK"),
    "I have AKs on the button. I raise 3, BB calls. Flop Qs 7s 2d": (Problem.HOLE_SUITS_MATTER, "AKs"),
    OPENED + "Flop K72, he checks": (Problem.BOARD_SUITS_MATTER, "K72"),
    OPENED + "Flop K72ss, he checks": (Problem.BOARD_SUITS_MATTER, "K72ss"),
    OPENED + "Flop Ks7h2d x x turn 5": (Problem.BOARD_SUITS_MATTER, "5"),
    OPENED + "Flop Ks7h, he checks": (Problem.STREET_NEEDS_CARDS, "Flop"),
    OPENED + "Turn 5c": (Problem.STREET_OUT_OF_ORDER, "Turn"),
    OPENED + "Flop Kd 7h 2d": (Problem.CARD_REPEATED, None),
    OPENED + "Flop Ks7h2d b33": (Problem.SHARE_OR_AMOUNT, "b33"),
    OPENED + "Flop Ks7h2d, I call": (Problem.NO_BET_TO_ANSWER, "I call"),
    OPENED + "Flop Ks7h2d, I raise 9": (Problem.NO_BET_TO_ANSWER, "I raise 9"),
    OPENED + "Flop Ks7h2d, he bets 3, I check": (Problem.BET_TO_ANSWER, "I check"),
    OPENED + "Flop Ks7h2d. Turn 5c": (Problem.ACTION_MISSING, "5c"),
    OPENED + "Flop Ks7h2d, I bet 3. Turn 5c": (Problem.ACTION_MISSING, "5c"),
    OPENED + "Flop Ks7h2d, BB bets 3": (Problem.ALREADY_OUT, "BB bets 3"),
    OPENED + "Flop Ks7h2d x x, he bets 3": (Problem.ROUND_IS_OVER, "he bets 3"),
    OPENED + "Flop Ks7h2d, he has 40 behind": (Problem.STRAY_AMOUNT, "40"),
    ME + "I raise 3. Flop Ks7h2d": (Problem.ACTION_MISSING, "Ks7h2d"),
    ME + "MP raises 3 BB calls": (Problem.ACTION_MISSING, "BB calls"),
    ME + "CO raises, I call": (Problem.SIZE_MISSING, "CO raises"),
    ME + "CO raises 1.5": (Problem.SIZE_OUT_OF_RANGE, "CO raises 1.5"),
    ME + "CO raises 3, I call 5": (Problem.CALL_DIFFERS, "I call 5"),
    ME + "CO has 30bb. CO shoves 20": (Problem.ALL_IN_DIFFERS, "CO shoves 20"),
    ME + "I 3bet 8": (Problem.RAISES_MISCOUNTED, "I 3bet 8"),
    ME + "CO raises $6": (Problem.BLINDS_MISSING, "$6"),
    ME + "2 limpers, I raise 6": (Problem.WHO_IS_MEANT, "2 limpers"),
    ME + "EP raises 3": (Problem.WHO_IS_MEANT, "EP"),
    ME + "Villain raises 3": (Problem.WHO_IS_MEANT, "Villain raises 3"),
    ME + "I raise 3, SB calls, BB calls. Flop Ks7h2d, he bets 4": (Problem.WHO_IS_MEANT, "he bets 4"),
    "NL50. " + ME + "CO raises 2.5": (Problem.CHIPS_OR_BIG_BLINDS, "2.5"),
    "I have AhKd. CO raises 3, I call": (Problem.OWN_SEAT_MISSING, None),
    "I'm on the button. CO raises 3, I call": (Problem.OWN_CARDS_MISSING, None),
    ME + "I raise 3 from the CO": (Problem.TWO_SEATS, None),
    "4 handed. " + ME + "LJ raises 3": (Problem.NO_SUCH_SEAT, None),
    "12 players. " + ME: (Problem.TABLE_SIZE, None),
    "2/1. " + ME: (Problem.ODD_BLINDS, "2/1"),
    ME + "BB straddles": (Problem.ODD_STRADDLE, None),
    ME + "so " * LONGEST_STORY: (Problem.STORY_TOO_LONG, None),
}


@pytest.mark.parametrize("text", READ, ids=range(len(READ)))
def test_a_hand_reads_as_it_was_meant(text):
    assert reading(text) == READ[text]


@pytest.mark.parametrize("text", REFUSED, ids=range(len(REFUSED)))
def test_what_is_unclear_is_named_and_never_guessed(text):
    flaw = replay(read_from_memory(text)).flaw
    assert (flaw.problem, flaw.details.get("text")) == REFUSED[text]


@pytest.mark.parametrize(
    ("told", "stacks", "antes"),
    [
        ("", "100 100 100 100 100 100", "0 0 0 0 0 0"),
        ("3 handed, 40bb deep, ante 0.1. ", "40 40 40", "0.1 0.1 0.1"),
        ("3max 100/200/200, stacks 5k, BB has 12bb. ", "5000 2400 5000", "0 200 0"),
        ("heads-up, I have 250bb. ", "250 250", "0 0"),
        ("3max 1/2, SB ($80), BB covers, 150bb bba. ", "80 300 300", "0 2 0"),
    ],
)
def test_stacks_and_antes_are_as_told_or_usual(told, stacks, antes):
    result = played(told + ME)
    assert " ".join(plain(result, chips) for chips in result.hand.setup.stacks) == stacks
    assert " ".join(plain(result, chips) for chips in result.hand.setup.antes) == antes


def test_a_showdown_pays_the_better_hand():
    result = played(ME + "CO (20bb) shoves, I call, he shows QQ. Board Ks 7h 2d 5c 9s")
    assert [plain(result, chips) for chips in result.stacks] == ["99.5", "99", "100", "100", "0", "121.5"]


@pytest.mark.parametrize("text", ["", "hello", "variant = 'NT' # CO raises", '{"flop": "AhKd"}'])
def test_other_text_is_not_taken_for_a_hand(text):
    assert not is_from_memory(text)


@pytest.mark.parametrize("players", range(2, 11))
def test_its_seats_have_the_names_that_every_screen_gives_them(players):
    result = played(f"{players} handed, " + ME)
    assert list(result.names) == position_names(result.hand)


def test_a_question_about_a_pair_is_asked_for_its_seat():
    assert is_from_memory(question := "What should I do with pocket aces?")
    assert read_from_memory(question).flaw.problem is Problem.OWN_SEAT_MISSING
