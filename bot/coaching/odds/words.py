"""Words the answer to a question about odds."""

from bot.common.words.language import _, fixed, ngettext, number
from engine.odds.equity import Equity
from engine.odds.question import Question

_TENTH_OF_A_POINT = 0.001
_LEAST_ERROR = 0.01  # In points: an estimate never claims to have none.
_LONGEST_RANGE_SHOWN = 80


def typed_range(text: str) -> str:
    """Shortens a pasted range, which can run to pages, to its start."""
    return text if len(text) <= _LONGEST_RANGE_SHOWN else f"{text[:_LONGEST_RANGE_SHOWN]}…"


def asked(own: str, board: str, against: str) -> str:
    """Words the question, from parts that the caller has written for its own screen."""
    sentence = _("{cards} on {board} against {opponents}") if board else _("{cards} against {opponents}")
    return sentence.format(cards=own, board=board, opponents=against)


def opponents(question: Question) -> list[str]:
    """Describes the opponents, as in `TT+,AQs+` and `2 random hands`."""
    count = question.random_opponents
    random = ngettext("{count} random hand", "{count} random hands", count).format(count=count)
    named = [typed_range(text) for text in question.named]
    return [*named, random] if count else named


def percentage(result: Equity) -> str:
    """Writes an equity to a tenth of a point. 0% and 100% are kept for what is certain."""
    certain = result.exact and result.share in (0, 1)
    if certain or _TENTH_OF_A_POINT <= result.share <= 1 - _TENTH_OF_A_POINT:
        return _("{points}%").format(points=fixed(100 * result.share, 1))
    return _("under 0.1%") if result.share < 0.5 else _("over 99.9%")


def basis(result: Equity) -> str:
    """Says how far the figure can be trusted."""
    if result.exact:
        sentence = ngettext("Exact, over the only deal.", "Exact, over all {deals} deals.", result.deals)
    else:
        sentence = _("Estimated from {deals} random deals, with a standard error of {points} points.")
    return sentence.format(deals=number(result.deals), points=fixed(max(_LEAST_ERROR, 100 * result.error), 2))
