"""Two made-up languages, each with its own alphabet, so that a glance tells which one a message is in."""

import re
from functools import cache
from gettext import NullTranslations
from string import ascii_letters

from bot.common.words.catalogues.__main__ import messages
from bot.common.words.catalogues.faults import forms

ALPHABETS = {
    "es": "".join(chr(ord(letter) - ord("A") + ord("Ａ")) for letter in ascii_letters),
    "de": "".join(chr(ord("𝗮") + place) for place in (*range(26), *range(-26, 0))),
}
_AS_IT_IS = re.compile(r"(\{.*?\}|^E+ d M+$)")  # Blanks, and the pattern of a date.


@cache
def marked():
    return messages()


class Pseudo(NullTranslations):
    """It knows only what a translator would be given."""

    def __init__(self, language):
        super().__init__()
        self._letters = str.maketrans(ascii_letters, ALPHABETS.get(language, ascii_letters))
        self._known = {(each.context, text) for each in marked() for text in forms(each.id)}

    def pgettext(self, context, message):
        if (context, message) not in self._known:
            return message
        parts = enumerate(_AS_IT_IS.split(message))
        return "".join(part if place % 2 else part.translate(self._letters) for place, part in parts)

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, several, count):
        return self.gettext(one if count == 1 else several)


def languages_in(text):
    return {language for language, alphabet in ALPHABETS.items() if set(text) & set(alphabet)}
