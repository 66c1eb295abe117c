"""Builds a form with one line to type in. `Request.typed` reads its answer."""

import discord

from bot.discord_io.outgoing.buttons import Press

_LONGEST_TYPED = 30


def short_form(answer: Press, box: str, *, title: str, label: str, description: str) -> discord.ui.Modal:
    form = discord.ui.Modal(title=title, custom_id=answer.custom_id)
    line: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id=box, max_length=_LONGEST_TYPED
    )
    form.add_item(discord.ui.Label(text=label, description=description, component=line))
    form.stop()  # The router takes the answer, even after a restart.
    return form
