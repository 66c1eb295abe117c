"""Turns a typed day or time into plain English words, so that one reader serves every language."""

import re
from datetime import datetime

from anyascii import anyascii

from bot.common.words.language import NP_, _, calendar_names, spoken

WEEKDAYS = "monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"
COUNT = r"(?:\d+|an?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve)"
MONTH_ALONE = re.compile(r"(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*( \d{4})?")
_WORDS = {
    "today": NP_("typed", "today"),
    "tomorrow": NP_("typed", "tomorrow"),
    # Translators: as in "next Friday".
    "next": NP_("typed", "next"),
    # Translators: as in "every Friday".
    "every": NP_("typed", "every, weekly"),
    # Translators: as in "in 2 hours".
    "in": NP_("typed", "in"),
    # Translators: as in "at 20:00".
    "at": NP_("typed", "at"),
    "months": NP_("typed", "month, months"),
    "weeks": NP_("typed", "week, weeks"),
    "days": NP_("typed", "day, days"),
    "hours": NP_("typed", "hour, hours"),
    "minutes": NP_("typed", "minute, minutes"),
    # Translators: any word that follows a time on the clock.
    "o'clock": NP_("typed", "o'clock"),
    # Translators: small words in a date that are passed over, as in "on the 3 of April". Leave out any that
    # would make "in the morning" read as "tomorrow".
    "": NP_("typed", "on, of"),
}
_SPELLINGS = {
    r"(?<=\d),(?=\d\d? ?h)": ".",
    r"(?<![a-z])([ap])\.m\b": r"\1m",
    r'[,`"!()]|\.(?!\d)|(?<!utc)(?<!gmt) -+(?= )|(?<=\d)t(?=\d)': " ",
    r"@": " at ",
    r"\b(mon|tues|wednes|thurs|fri|satur|sun)days\b": r"every \1day",
    **{rf"\b{day[:3]}(s|r|rs)?\b": day for day in WEEKDAYS},
    r"\b(tmrw?|tomm?orr?ow)\b": "tomorrow",
    r"\bsept\b": "sep",
    r"\b(each|weekly)\b": "every",
    r"\bhalf an hour\b": "30 minutes",
    r"\ban hour and a half\b": "90 minutes",
    r"^in (\d+) ?(?:h|hrs?|hours?|:) ?(\d\d)$": r"in \1h \2m",
    r"\btonight\b": "today night",
    r"\b(12 )?noon\b": "12:00",
    r"\b(this(?! (morning|afternoon|evening))|coming|on|of|the|sharp|from now)\b": "",
    r"\bthis\b": "today",
    r"(?<![\d:.])(\d\d?) o'clock (\d\d)(?=$| \w+day| tomorrow)": r"\1:\2",  # As in "20 Uhr 30".
    r"(morning|afternoon|evening|night) (?=\d\d?$)": r"\1 at ",
    r"(?<!at )(?<!\S)(?=\d\d? (in |at |today )?(morning|afternoon|evening|night))": "at ",
    r"(?<=:\d\d)z$": " utc",
    r"^(\d{4}-\S+ [\d:]+) ?(?=[+-]\d\d:?\d\d$)": r"\1 utc",
}


def in_english(typed: str) -> str:
    """Translates a typed time into English.

    `Viernes a las 20:00` gives `friday at 20:00`. Other words are left, for the reader to refuse.
    """
    translated = {meaning: _(words).split(",") for meaning, words in _WORDS.items() if _(words) != words}
    own = calendar_names() | {word: meaning for meaning in translated for word in translated[meaning] if word}
    if spoken().startswith("pt"):  # Monday is "segunda-feira", or "2ª".
        own |= {f"{n}{a}{b}": WEEKDAYS[n - 2] for n in range(2, 7) for a in "ªa" for b in ("", "-feira")}
    english = {_plain(word): meaning for word, meaning in own.items()}
    known = "|".join(map(re.escape, sorted(english, key=len, reverse=True)))
    # The German "am" comes before a date, and "am Morgen" is the morning. Any other "am" is the English one.
    others = rf"(?<=am )morgen|am\b(?! (?:\d|(?!morgen)(?:{known})\b))"
    text = re.sub(rf"(?<![\w/])(?!{others})({known})\b", lambda word: english[word[0]], _plain(typed))
    for pattern, spelling in _SPELLINGS.items():
        text = " ".join(re.sub(pattern, spelling, text).split())
    return text


def parse(text: str, now: datetime) -> datetime | None:
    """Parses a time. dateparser passes over words that it does not know, so it is given only text of a known
    form.
    """
    import dateparser  # It takes 20 MB that most bots never need.

    settings = {"RELATIVE_BASE": now.replace(tzinfo=None), "PREFER_DATES_FROM": "future"}
    read: datetime | None = dateparser.parse(text, languages=["en"], settings=settings)
    return read


def _plain(text: str) -> str:
    """Reduces text to plain lower-case letters. `2ª` must not become `2a`, which is 2 am."""
    return " ".join(anyascii(re.sub("[º°]", "", text).replace("ª", "_")).lower().split())
