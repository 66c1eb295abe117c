"""Decides whether a card may mention a role.

Discord notifies a role if it is mentionable, or if the sender has Mention Everyone, which @everyone always
needs. The bot holds whoever chooses the role to the same rule, so that nobody borrows its permission.
"""

import discord

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.discord_io.incoming.client import BaseClient
from bot.table.requests.request import Request
from bot.tournaments.rules.club_tournament import ClubTournament, Mention, Phase
from bot.tournaments.words.plans import role_mention


def chosen_mention(request: Request, role: discord.Role) -> Mention:
    """Returns the mention of a role, or refuses unless both they and the bot can mention it here."""
    mention = Mention(role.id, any_role=request.interaction.permissions.mention_everyone)
    if _open_to_all(role):
        return mention
    if not mention.any_role:
        refusal = _(
            "You cannot mention {role} here, so your card cannot. Choose a role that anyone may mention."
        )
    elif not request.interaction.app_permissions.mention_everyone:
        refusal = _(
            "Discord does not let me mention {role} here. Choose a role that anyone may mention, "
            "or give me **Mention Everyone** in this channel."
        )
    else:
        return mention
    raise Declined(refusal.format(role=role_mention(request.guild_id, mention)))


class Mentions:
    def __init__(self, client: BaseClient) -> None:
        self._client = client

    async def due(self, tournament: ClubTournament) -> discord.AllowedMentions | None:
        """Returns whom the card has yet to notify. The role may have been closed to its chooser since."""
        mention = tournament.plan.mention
        if mention is None or tournament.card.mentioned or tournament.phase is not Phase.REGISTERING:
            return None
        await self._client.wait_until_ready()  # Cards are posted before Discord has listed the roles.
        guild = self._client.get_guild(tournament.guild_id)
        role = guild.get_role(mention.role_id) if guild else None
        if role is None or not (mention.any_role or _open_to_all(role)):
            return None
        if role.is_default():
            return discord.AllowedMentions(everyone=True, users=False, roles=False)
        return discord.AllowedMentions(everyone=False, users=False, roles=[role])


def _open_to_all(role: discord.Role) -> bool:
    return role.mentionable and not role.is_default()
