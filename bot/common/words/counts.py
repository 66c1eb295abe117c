"""Words a number with its noun, for sentences that count more than one thing."""

from decimal import Decimal

from bot.common.words.language import ngettext, number


def count_hands(count: int) -> str:
    # Translators: these fill {hands}, {decisions}, {games} and some {chips}, after any preposition.
    return ngettext("{count} hand", "{count} hands", count).format(count=number(count))


def count_decisions(count: int) -> str:
    return ngettext("{count} decision", "{count} decisions", count).format(count=number(count))


def count_games(count: int) -> str:
    return ngettext("{count} game", "{count} games", count).format(count=number(count))


def count_chips(count: int | Decimal) -> str:
    if isinstance(count, Decimal):
        return number(count)  # It is money, or big blinds.
    return ngettext("{count} chip", "{count} chips", count).format(count=number(count))
