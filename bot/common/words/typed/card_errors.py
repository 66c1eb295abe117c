"""Says what is wrong with the cards or ranges that someone has typed."""

from bot.common.words.language import N_, _, number
from engine.cards import CardError, CardProblem

SENTENCES = {
    CardProblem.NOT_A_CARD: N_(
        "'{card}' is not a card. Write a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s), as in Ah or 10d."
    ),
    CardProblem.NOT_A_CARD_IN_WORD: N_(
        "'{card}' is not a card (in '{text}'). "
        "Write a rank (2 to 10, J, Q, K, A) and a suit (c, d, h, s), as in Ah or 10d."
    ),
    CardProblem.REPEATED: N_("{card} appears twice, and the deck holds only one. Change one of them."),
    CardProblem.HAND_SIZE: N_("A hand has two cards, not {count}."),
    CardProblem.BOARD_SIZE: N_("A board has three, four or five cards, not {count}."),
    CardProblem.NOT_A_RANGE: N_(
        "'{text}' is not a hand or a range. Write two cards, as in AhKd, or a range, as in TT+,AQs+."
    ),
    CardProblem.EMPTY_RANGE: N_(
        "'{text}' holds no hands. Write a hand such as AhKd or a range such as TT+,AQs+."
    ),
    CardProblem.RANGE_TOO_LONG: N_("A range may have at most {most} characters."),
    CardProblem.PLUS_ON_CONNECTOR: N_(
        "'{hand}+' can mean {hand} alone or {hand} up to {top}. Write {hand} or {hand}-{top}."
    ),
    CardProblem.BAD_WEIGHT: N_(
        "The weight in '{text}' must be a number from 0 to 1, or a percentage such as 25%."
    ),
    CardProblem.BAD_PERCENTAGE: N_("The weight in '{text}' must be a percentage from 0 to 100."),
    CardProblem.FRACTION_OR_PERCENTAGE: N_(
        "The weight in '{text}' can mean a fraction or a percentage. Write :0.5 for half, or @0.5% for 0.5%."
    ),
    CardProblem.UNPAIRED_TAG: N_(
        "'{text}' has no partner. Write a weight around its hands, as in [25]AKs[/25]."
    ),
    CardProblem.OPPONENT_COUNT: N_("There can be 1 to {most} opponents, not {count}."),
    CardProblem.OPPONENT_LEFT_BLANK: N_(
        "Give each opponent a hand such as AhKd or a range such as TT+,AQs+."
    ),
    CardProblem.MORE_RANGES_THAN_OPPONENTS: N_(
        "You described {described} opponents but asked for {count}. Leave the number out."
    ),
    CardProblem.OWN_RANGE_BLOCKED: N_("Every hand in your range needs a card that is already out."),
    CardProblem.RANGE_BLOCKED: N_(
        "Every hand in opponent {opponent}'s range needs a card that is already out."
    ),
    CardProblem.RANGES_CLASH: N_("Those ranges need the same cards, so they cannot all be dealt at once."),
}


def card_error(error: CardError) -> str:
    """Explains a card error. It quotes what was typed, so the caller must make it safe to show."""
    details = {
        name: number(value) if isinstance(value, int) else value for name, value in error.details.items()
    }
    return _(SENTENCES[error.problem]).format(**details)
