"""Defines the saved form of a tournament's rules. The names of `Format`'s fields are part of it."""

from dataclasses import fields
from typing import Any

from pydantic import TypeAdapter

from bot.table.storage.saves.sessions import restore_options, save_options
from engine.tournament.format import Format

_FORMAT = TypeAdapter(Format)


def save_format(rules: Format) -> dict[str, Any]:
    saved = {field.name: getattr(rules, field.name) for field in fields(rules)}
    return saved | {"settings": save_options(rules.settings)}


def restore_format(saved: dict[str, Any]) -> Format:
    return _FORMAT.validate_python(saved | {"settings": restore_options(saved["settings"])})
