"""`holdem odds`."""

import json
from typing import Annotated

import typer

from bot.cli.hand_files import echo
from bot.cli.output import fail
from engine.cards import CardError, notation

_HAND = typer.Argument(help="Two cards, as in AhQh or ah qh.")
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
    from engine.odds.equity import Effort
    from engine.odds.question import basis, percentage, read_question

    try:
        question = read_question(" ".join(hand), board, vs or [], opponents)
        result = question.answer(Effort(error=0.0005, most_deals=2_000_000, exact_up_to=2_000_000))
    except CardError as error:
        fail("".join(char if char.isprintable() else ascii(char)[1:-1] for char in str(error)))
    if as_json:
        figures = {
            "equity": result.share,
            "error": result.error,
            "exact": result.exact,
            "deals": result.deals,
        }
        echo(json.dumps(figures))
        return
    on_board = f" on {notation(question.board)}" if question.board else ""
    echo(f"{notation(question.cards)}{on_board} against {'; '.join(question.against)}")
    echo(f"Equity: {percentage(result)}, with ties shared.")
    echo(basis(result))
