"""Results go to standard output, and everything else to standard error."""

from typing import NoReturn

import typer


def say(message: str) -> None:
    typer.echo(message, err=True)


def fail(message: str, code: int = 1) -> NoReturn:
    say(message)
    raise typer.Exit(code)
