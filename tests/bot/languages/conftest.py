from functools import cache

import discord
import pytest
from simcord import interactions

from tests.bot.languages.pseudo import Pseudo


@pytest.fixture
def pseudo(monkeypatch):
    """Spanish and German are each English in another alphabet."""
    monkeypatch.setattr("bot.common.words.language.catalogue", cache(Pseudo))


@pytest.fixture
def locales(monkeypatch):
    """The language of each person's Discord, by their id. simcord's is always en-US."""
    by_person, english = {}, interactions.base_payload

    def in_their_locale(backend, *, user_id, **details):
        record, payload = english(backend, user_id=user_id, **details)
        return record, payload | {"locale": by_person.get(user_id, "en-US")}

    monkeypatch.setattr(interactions, "base_payload", in_their_locale)
    return by_person


@pytest.fixture
def manager(room):
    role = room.guild.create_role("Managers", permissions=discord.Permissions.all())
    return room.person("999", roles=[role])
