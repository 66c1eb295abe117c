"""Turns the common words of a time into English, so that one reader, with one set of doubts, serves all."""

import re

from anyascii import anyascii

from bot.words.catalogues import ENGLISH
from bot.words.language import NP_, _, calendar_names, spoken

_WORDS = {
    "today": NP_("typed", "today"),
    "tomorrow": NP_("typed", "tomorrow"),
    # Translators: as in "next Friday".
    "next": NP_("typed", "next"),
    # Translators: as in "in 2 hours".
    "in": NP_("typed", "in"),
    # Translators: as in "at 20:00".
    "at": NP_("typed", "at"),
    "days": NP_("typed", "day, days"),
    "hours": NP_("typed", "hour, hours"),
    "minutes": NP_("typed", "minute, minutes"),
    # Translators: any word that follows a time on the clock.
    "o'clock": NP_("typed", "o'clock"),
    # Translators: small words in a date that are passed over, as in "on the 3 of April". Leave out any that
    # would make "in the morning" read as "tomorrow".
    "": NP_("typed", "on, of"),
}
_BARE_CLOCK = re.compile(r"\d\d? ?h(?:\d\d ?(?:min|m)?)?")


def in_english(typed: str) -> str:
    """`viernes a las 20:00` gives `friday at 20:00`. Other words are left, for the reader to refuse."""
    english = calendar_names() | {
        word.strip(): meaning
        for meaning, words in _WORDS.items()
        for word in _(words).split(",")
        if _(words) != words and word.strip()
    }
    english = {anyascii(word).lower(): meaning for word, meaning in english.items()}
    known = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    plain = " ".join(anyascii(typed.replace("º", "")).lower().split())
    # The German "am" comes before a date. Any other is the English one, as in "12:30 am UTC".
    english_am = rf"am\b(?! (?:\d|(?:{known})\b))"
    text = re.sub(rf"(?<![a-z])(?!{english_am})({known})\b", lambda word: english[word[0]], plain)
    # A bare "10h" is ten o'clock to others, and ten hours in English.
    bare_clock = spoken() != ENGLISH and _BARE_CLOCK.fullmatch(plain)
    if (text == plain and not bare_clock) or "am morgen" in plain or ("today" in text and "tomorrow" in text):
        # After "am" or "heute", "Morgen" is the morning.
        return typed
    text = " ".join(text.split())
    if text.startswith("in "):
        return text
    text = re.sub(r"^(\w+day,? )?days (?=\d\d?(?:/| (?!at )[a-z]))", r"\1", text)  # "dia 3 de abril".
    text = re.sub(r"(?<=\dh\d\d) ?(?:minutes|min|m)\b", "", text)  # "20h30min".
    # "20 Uhr 30" is half past eight, and not the 30th.
    text = re.sub(r"(?<![\d:.])(\d\d?) ?o'clock (\d\d)(?=$|,| \w+day| tomorrow)", r"\1:\2", text)
    on_the_clock = r"\b(\d\d?)(?:[:.h](\d\d))?(?: ?(?:o'clock|hours|h)\b|(?<=h\d\d))"
    return re.sub(on_the_clock, lambda time: f"{time[1]}:{time[2] or '00'}", text)
