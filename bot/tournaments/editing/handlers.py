"""Handles **Edit**, its panel and its forms."""

from dataclasses import replace

from bot.common.errors import Declined
from bot.common.words.language import _
from bot.discord_io.incoming.routes import button
from bot.table.requests.request import Request
from bot.table.storage.clubs import Clubs
from bot.tournaments.buttons import Edit
from bot.tournaments.editing import forms, screens
from bot.tournaments.editing.editor import Editor, changed_meanwhile
from bot.tournaments.editing.forms import WEEKLY, FormAnswered, OpenForm
from bot.tournaments.editing.screens import ShowPanel
from bot.tournaments.mentions import chosen_mention
from bot.tournaments.options import format_from
from bot.tournaments.planning import Times
from bot.tournaments.rules.club_tournament import Mention, Plan
from bot.tournaments.rules.editing import Amendment, plan_for
from bot.tournaments.running.repeats import weekly
from bot.tournaments.words.names import read_name
from bot.tournaments.words.plans import OPTIONS


class EditHandlers:
    def __init__(self, editor: Editor, clubs: Clubs, times: Times) -> None:
        self._editor, self._clubs, self._times = editor, clubs, times

    @button(Edit)
    async def edit(self, request: Request, press: Edit) -> None:
        tournament = await self._editor.find(request, press.tournament_id)
        repeats = tournament.plan.repeat
        await request.reply(
            screens.which_weeks(tournament) if repeats else screens.panel(tournament, every_week=True)
        )

    @button(ShowPanel)
    async def show_panel(self, request: Request, press: ShowPanel) -> None:
        tournament = await self._editor.find(request, press.tournament_id)
        await request.update(screens.panel(tournament, every_week=press.every_week))

    @button(OpenForm, opens_form=True)
    async def open_form(self, request: Request, press: OpenForm) -> None:
        _plan, asked = await self._asked(request, press)
        await request.open_form(forms.form_of(press, asked, request.interaction.guild))

    @button(FormAnswered)
    async def save(self, request: Request, press: FormAnswered) -> None:
        plan, asked = await self._asked(request, press)
        if press.seen != forms.checksum(asked):
            raise changed_meanwhile()
        answers = forms.changed_answers(request.interaction, asked)
        amend = await self._amendment(request, plan, answers, every_week=press.every_week)
        tournament = await self._editor.edit(
            request, press.tournament_id, amend, every_week=press.every_week, seen=plan
        )
        remark = _("Saved.") if answers else _("Every answer is as it was.")
        await request.update(screens.panel(tournament, remark, every_week=press.every_week))

    async def _asked(self, request: Request, press: OpenForm | FormAnswered) -> tuple[Plan, forms.Questions]:
        plan = plan_for(await self._editor.find(request, press.tournament_id), every_week=press.every_week)
        zone = (await self._clubs.get(request.guild_id)).zone
        return plan, forms.questions(press.form, plan, zone, every_week=press.every_week)

    async def _amendment(
        self, request: Request, seen: Plan, answers: dict[str, str], *, every_week: bool
    ) -> Amendment:
        """Reads the changed answers. Only those are applied, so this week's other changes stay."""
        zone = (await self._clubs.get(request.guild_id)).zone
        start = await self._times.read(answers["starts"], zone) if answers.get("starts") else None
        if start and start.every_week and not every_week:
            raise Declined(
                _("That time repeats. To move every week's, press **Edit** and choose **Every week**.")
            )
        typed_weekly = bool(seen.repeat or (start and start.every_week))
        repeats = answers["repeat"] == WEEKLY if "repeat" in answers else typed_weekly
        options = {
            name: forms.option_value(name, typed, seen) for name, typed in answers.items() if name in OPTIONS
        }

        def amend(plan: Plan) -> Plan:
            plan = replace(
                plan,
                name=read_name(answers["name"]) if "name" in answers else plan.name,
                starts_at=(start.moment if start else None) if "starts" in answers else plan.starts_at,
                mention=_mention(request, answers["role"]) if "role" in answers else plan.mention,
                format=format_from(plan.format, **options) if options else plan.format,
            )
            if plan.cash and options and plan.format.least_entrants > plan.cash.seats:
                raise Declined(
                    _("The table has {seats} seats, so it cannot need more players than that.").format(
                        seats=plan.cash.seats
                    )
                )
            if repeats and plan.starts_at is None:
                raise Declined(_("A weekly game needs a time. Give one, or hold it only once."))
            if every_week and answers.keys() & {"starts", "repeat"}:
                return replace(
                    plan, repeat=weekly(plan.starts_at, zone) if repeats and plan.starts_at else ""
                )
            return plan

        return amend


def _mention(request: Request, role_id: str) -> Mention | None:
    guild = request.interaction.guild
    role = guild.get_role(int(role_id)) if guild and role_id else None
    return chosen_mention(request, role) if role else None
