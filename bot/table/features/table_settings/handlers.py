"""Handles the menus and buttons of Settings, whatever it is that has the settings."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, TypeVar

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import _, number
from bot.common.words.text import sentences
from bot.common.words.typed.amounts import AmountError, parse_amount
from bot.discord_io.incoming.permissions import may_organise
from bot.discord_io.incoming.routes import button
from bot.table.buttons import LobbySettings
from bot.table.features.table_settings import screens
from bot.table.features.table_settings.screens import (
    CHOICES,
    NUMBERED_RULES,
    OPTIONS,
    AskForValue,
    SaveAsDefault,
    SetOption,
    SetRule,
    ValueTyped,
)
from bot.table.requests.request import Request
from bot.table.requests.settings_owners import LOBBY, SettingsOwner, SettingsPress, ShowSettings
from bot.table.requests.table_options import settings_from
from bot.table.rules.bankroll.accounts import CannotAfford
from bot.table.storage.clubs import Clubs
from bot.table.words.refusals import explain
from bot.table.words.table_options import TABLE_OPTIONS, TableOption
from engine.rules.errors import RuleError
from engine.rules.settings import Settings

Named = TypeVar("Named")


class TableSettingsHandlers:
    def __init__(self, owners: Mapping[int, SettingsOwner], clubs: Clubs) -> None:
        self._owners, self._clubs = owners, clubs

    @button(LobbySettings)
    async def open_for_lobby(self, request: Request) -> None:
        await self._show(request, ShowSettings(LOBBY, request.game_id))

    @button(ShowSettings)
    async def show(self, request: Request, press: ShowSettings) -> None:
        await self._show(request, press, OPTIONS.get(press.option))

    @button(SetOption)
    async def choose(self, request: Request, press: SetOption) -> None:
        option, value = _known(CHOICES, press.choice)
        await self._change(request, press, option, lambda: value)

    @button(SetRule)
    async def switch_rule(self, request: Request, press: SetRule) -> None:
        name = _known(NUMBERED_RULES, press.rule)
        option = next(option for option in TABLE_OPTIONS if option.name == name)
        await self._change(request, ShowSettings(LOBBY, press.game_id), option, lambda: press.on)

    @button(AskForValue, opens_form=True)
    async def ask_for_value(self, request: Request, press: AskForValue) -> None:
        settings = await _known(self._owners, press.kind).read(request, press.owner_id)
        await request.open_form(screens.value_form(press, settings, _known(OPTIONS, press.option)))

    @button(ValueTyped)
    async def set_typed(self, request: Request, press: ValueTyped) -> None:
        option = _known(OPTIONS, press.option)
        await self._change(request, press, option, lambda: _read(option, request.typed))

    @button(SaveAsDefault)
    async def save_as_default(self, request: Request, press: SaveAsDefault) -> None:
        if request.in_dm or not may_organise(request.interaction, await self._clubs.get(request.guild_id)):
            raise Declined(_("Only a director, or someone with Manage Server, can change the default table."))
        settings = await _known(self._owners, press.kind).read(request, press.owner_id)
        await self._clubs.change(
            request.guild_id, table=replace(settings, bankroll=False, buy_in=0, bounty=0)
        )
        saved = sentences(
            _("Saved. `/holdem start` now opens this table in this server."),
            _("Playing from bankrolls is still chosen game by game.") if settings.bankroll else "",
        )
        await self._show(request, press, remark=saved)

    async def _change(
        self, request: Request, at: SettingsPress, option: TableOption, value: Callable[[], Any]
    ) -> None:
        """Changes an option. A refusal redraws the screen too, or its menu would keep the refused choice."""
        owner, club = _known(self._owners, at.kind), await self._clubs.get(request.guild_id)

        def edit(before: Settings) -> Settings:
            if option.name in owner.fixed:
                raise Denied(Denial.LOST_BUTTON)
            after = settings_from(before, **{option.name: value()})
            if after.bankroll and not (before.bankroll or club.bankroll):
                raise Denied(Denial.NO_BANKROLLS)
            return after

        try:
            await owner.change(request, at.owner_id, edit)
        except (Declined, Denied, RuleError, CannotAfford) as refusal:
            await self._show(request, at, None if option.takes is bool else option, f"⚠️ {explain(refusal)}")
        else:
            await self._show(request, at)

    async def _show(
        self, request: Request, at: SettingsPress, option: TableOption | None = None, remark: str = ""
    ) -> None:
        owner = _known(self._owners, at.kind)
        settings, note = await owner.read(request, at.owner_id), await owner.note(request, at.owner_id)
        club = await self._clubs.get(request.guild_id)
        hidden = owner.fixed if club.bankroll or settings.bankroll else owner.fixed | {"bankroll"}
        options = [each for each in TABLE_OPTIONS if each.applies_to(settings) and each.name not in hidden]
        if option and option in options:
            await request.update(screens.one_option(at, settings, option, note=note, remark=remark))
            return
        organiser = not request.in_dm and may_organise(request.interaction, club)
        buttons = [*([screens.save_button(at)] if organiser else []), *owner.buttons(at.owner_id)]
        await request.update(screens.all_options(at, settings, options, buttons, note=note, remark=remark))


def _known(by_key: Mapping[int, Named], key: int) -> Named:
    if key not in by_key:
        raise Denied(Denial.LOST_BUTTON)
    return by_key[key]


def _read(option: TableOption, typed: str) -> int | str:
    if option.takes is not int or not option.bounds:
        return typed
    least, most = option.bounds
    allowed = _("Type a whole number from {least} to {most}.").format(least=number(least), most=number(most))
    try:
        value = parse_amount(typed)
    except AmountError:
        raise Declined(allowed) from None
    if not least <= value <= most and value not in option.usual:
        raise Declined(allowed)
    return value
