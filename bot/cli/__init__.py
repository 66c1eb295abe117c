"""Implements the `holdem` command."""

import os


def main() -> None:
    # The matrices are small, so more threads only get in each other's way. NumPy reads this on import.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from bot.cli.app import app

    app(prog_name="holdem")
