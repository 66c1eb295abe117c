"""Lets the Settings screen of a lobby change the table of a scheduled cash game."""

from dataclasses import replace

from bot.common.errors import Denial, Denied
from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button
from bot.table.requests.request import Request
from bot.table.requests.settings_owners import Edit, SettingsOwner
from bot.tournaments.editing.editor import Editor
from bot.tournaments.editing.screens import SETTINGS_KINDS, ShowPanel, what_an_edit_does
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.rules.editing import plan_for
from engine.rules.settings import Settings


def cash_options(editor: Editor) -> dict[int, SettingsOwner]:
    return {kind: CashOptions(editor, every_week=every_week) for every_week, kind in SETTINGS_KINDS.items()}


class CashOptions(SettingsOwner):
    fixed = frozenset({"mode"})

    def __init__(self, editor: Editor, *, every_week: bool) -> None:
        self._editor, self._every_week = editor, every_week

    async def read(self, request: Request, owner_id: int) -> Settings:
        return _table_of(plan_for(await self._editor.find(request, owner_id), every_week=self._every_week))

    async def change(self, request: Request, owner_id: int, edit: Edit) -> None:
        await self._editor.edit(
            request,
            owner_id,
            lambda plan: replace(plan, cash=edit(_table_of(plan))),
            every_week=self._every_week,
        )

    async def note(self, request: Request, owner_id: int) -> str:
        return what_an_edit_does(await self._editor.find(request, owner_id), every_week=self._every_week)

    def buttons(self, owner_id: int) -> list[Button]:
        return [Button(_("Back"), ShowPanel(owner_id, self._every_week))]


def _table_of(plan: Plan) -> Settings:
    if plan.cash is None:
        raise Denied(Denial.LOST_BUTTON)
    return plan.cash
