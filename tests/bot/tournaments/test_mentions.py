"""The role that a card mentions."""

import discord
import pytest

from tests.bot.room import answer


@pytest.fixture
def pings(room, monkeypatch):
    """Whom each new message has notified, by Discord's rules. An edit notifies nobody."""
    backend, notified = room.env.backend, []
    commit = backend.commit_message

    def noting(*arguments, **options):
        message = commit(*arguments, **options)
        notified.extend([*message.ping_role_ids, *(["everyone"] if message.mention_everyone else [])])
        return message

    monkeypatch.setattr(backend, "commit_message", noting)
    return notified


@pytest.fixture
def regulars(room):
    return room.guild.create_role("Regulars", mentionable=True)


def let_mention_any(room, *member_ids):
    """Takes Mention Everyone from everyone but these."""
    backend, flag = room.env.backend, discord.Permissions(mention_everyone=True)
    guild = backend.get_guild(room.guild.id)
    for role in guild.roles.values():
        role.permissions &= ~flag.value
    role = room.guild.create_role("Loud", permissions=flag)
    for member_id in member_ids:
        guild.members[member_id].role_ids.append(role.id)


async def test_each_weeks_card_mentions_it_once_whatever_happens_to_it(room, club, regulars, pings):
    await club.schedule(room.ada, mention=regulars, repeat="weekly")
    assert (club.card.content, pings) == (f"<@&{regulars.id}>", [regulars.id])
    await club.edit("Name and time", "Every week", name="@everyone")
    await room.moderator.delete(club.card)
    await room.restart()
    assert (len(club.cards), pings) == (1, [regulars.id])
    await club.confirm("cancel", "This week only")
    assert pings == [regulars.id] * 2


async def test_a_tournament_gets_its_role_from_the_reply_and_its_card_is_posted_afresh(
    room, club, regulars, pings
):
    reply = answer(await club.slash("create", name="Cup"))
    await club.press(room.ada, "Register")
    form = await club.director.click(reply, label="Mention a role")
    assert f"Each new card mentions <@&{regulars.id}>" in await club.submit(form, role=[regulars])
    (card,) = club.cards
    assert (card.content, pings, club.told("has changed")) == (f"<@&{regulars.id}>", [regulars.id], [])


async def test_both_its_creator_and_the_bot_must_be_able_to(room, club, pings):
    staff, bot = room.guild.create_role("Staff"), room.env.backend.bot_user.id
    let_mention_any(room, bot)
    for role in staff, room.guild.default_role:
        assert "You cannot mention" in await club.schedule(mention=role)
    let_mention_any(room, club.director.id)
    assert "Discord does not let me mention" in await club.schedule(mention=staff)
    assert club.cards == []
    let_mention_any(room, club.director.id, bot)
    await club.schedule(mention=staff)
    await club.schedule(name="All", mention=room.guild.default_role)
    assert (pings, club.card.content) == ([staff.id, "everyone"], "@everyone")


async def test_a_role_that_has_been_closed_to_its_creator_is_no_longer_notified(room, club, regulars, pings):
    let_mention_any(room, room.env.backend.bot_user.id)
    await club.schedule(mention=regulars, repeat="weekly")
    room.env.backend.edit_role(room.guild.id, regulars.id, {"mentionable": False})
    await club.confirm("cancel", "This week only")
    assert (len(club.cards), pings) == (1, [regulars.id])
