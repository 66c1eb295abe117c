"""Provides the command tree, which also answers for an option while it is being typed."""

import logging
from typing import Any

import discord
from discord import app_commands

from bot.common.storage.errors import StorageError
from bot.common.words.language import speaking
from bot.discord_io.outgoing.transport import FAILURES, bounded, describe
from bot.table.publishing.languages import Languages

log = logging.getLogger(__name__)

MOST_CHOICES, _LONGEST_CHOICE = 25, 100  # Discord's limits.
_ANSWER_WITHIN = 3  # Seconds. Discord takes no later answer.


class Tree(app_commands.CommandTree):
    """Serves autocomplete. discord.py's own suggests in no language, and logs a traceback when its answer
    comes too late.
    """

    languages: Languages

    async def interaction_check(self, interaction: discord.Interaction) -> bool:
        """Answers autocomplete, and returns False once the interaction has been answered here."""
        if interaction.type is not discord.InteractionType.autocomplete:
            return True
        try:
            await bounded(self._suggest(interaction), _ANSWER_WITHIN)
        except (*FAILURES, StorageError) as error:
            log.info("Channel %s: no suggestions were shown (%s)", interaction.channel_id, describe(error))
        return False

    async def _suggest(self, interaction: discord.Interaction) -> None:
        data: Any = interaction.data
        command, options = self._get_app_command_options(data)
        focused = next(option["name"] for option in options if option.get("focused"))
        with speaking(self.languages.of_server(interaction.guild_id or 0)):
            language = await self.languages.heard_from(interaction.user.id, interaction.locale.value)
        with speaking(language):
            await command._invoke_autocomplete(interaction, focused, interaction.namespace)


def choice(name: str, value: str) -> app_commands.Choice[str]:
    """Builds a suggestion, whose name is shown as plain text on one line."""
    name = name.replace("`", "")
    if len(name) > _LONGEST_CHOICE:
        name = name[: _LONGEST_CHOICE - 1] + "…"
    return app_commands.Choice(name=name, value=value[:_LONGEST_CHOICE])
