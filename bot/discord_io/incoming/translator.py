"""Gives Discord each command's description in every language. Names stay English, so they work anywhere."""

from discord import Locale
from discord.app_commands import TranslationContextLocation, TranslationContextTypes, Translator, locale_str

from bot.common.words.catalogues import catalogue, closest

_DESCRIPTIONS = {
    TranslationContextLocation.group_description,
    TranslationContextLocation.command_description,
    TranslationContextLocation.parameter_description,
}


class Descriptions(Translator):
    async def translate(self, text: locale_str, locale: Locale, where: TranslationContextTypes) -> str | None:
        if (language := closest(locale.value)) is None or where.location not in _DESCRIPTIONS:
            return None
        translated = catalogue(language).gettext(text.message)
        return translated if translated != text.message else None
