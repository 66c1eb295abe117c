"""Implements `holdem odds`."""

import json
from typing import Annotated

import typer

from bot.cli.hand_files import echo, printable
from bot.common.console import fail
from bot.common.words.language import _
from bot.common.words.typed.card_errors import card_error
from engine.cards import CardError, notation

_HAND = typer.Argument(help="Two cards (AhQh, ah qh), a starting hand (AKs, AA) or a range (TT+,AQs+).")
_BOARD = typer.Option(help="Three, four or five shared cards, as in Qs7h2c.")
_OPPONENTS = typer.Option(help="How many, from 1 to 9. Any that --vs leaves out hold random cards.")
_VS = typer.Option(help="An opponent's hand (KsKd) or range (TT+,AQs+,KQo:0.5). Give it once for each.")


def odds(
    hand: Annotated[list[str], _HAND],
    board: Annotated[str, _BOARD] = "",
    opponents: Annotated[int | None, _OPPONENTS] = None,
    vs: Annotated[list[str] | None, _VS] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print one JSON object.")] = False,
) -> None:
    """Work out a hand's share of the pot at a showdown. The default is one random opponent."""
    from bot.coaching.odds import words
    from engine.odds.equity import Effort
    from engine.odds.question import read_question

    try:
        question = read_question(" ".join(hand), board, vs or [], opponents)
        result = question.answer(Effort(error=0.0005, most_deals=2_000_000, exact_up_to=2_000_000))
    except CardError as error:
        fail(printable(card_error(error)))
    if as_json:
        figures = {
            "equity": result.share,
            "error": result.error,
            "exact": result.exact,
            "deals": result.deals,
        }
        echo(json.dumps(figures))
        return
    against = "; ".join(words.opponents(question))
    own = notation(question.cards) or words.typed_range(question.own_range)
    echo(words.asked(own, notation(question.board), against))
    echo(_("Equity: {share}, with ties shared.").format(share=words.percentage(result)))
    echo(words.basis(result))
