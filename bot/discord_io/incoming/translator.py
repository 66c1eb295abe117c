"""Gives Discord each command's description in every language. Names stay English, so they work anywhere."""

from discord import Locale
from discord.app_commands import (
    ContextMenu,
    TranslationContextLocation,
    TranslationContextTypes,
    Translator,
    locale_str,
)

from bot.common.words.catalogues import catalogue, closest

_DESCRIPTIONS = {
    TranslationContextLocation.group_description,
    TranslationContextLocation.command_description,
    TranslationContextLocation.parameter_description,
}


class Descriptions(Translator):
    async def translate(self, text: locale_str, locale: Locale, where: TranslationContextTypes) -> str | None:
        # An entry in a message's menu is never typed, and has only its name.
        wanted = where.location in _DESCRIPTIONS or isinstance(where.data, ContextMenu)
        if (language := closest(locale.value)) is None or not wanted:
            return None
        translated = catalogue(language).gettext(text.message)
        return translated if translated != text.message else None
