"""Builds the forms of **Edit**, and reads which of their answers have been changed."""

from datetime import datetime
from typing import Any, NamedTuple
from zlib import crc32
from zoneinfo import ZoneInfo

import discord
from discord.ui import Label, Modal, RoleSelect, Select, TextInput

from bot.common.errors import Declined, Denial, Denied
from bot.common.words.language import N_, _, number
from bot.common.words.typed.amounts import AmountError, parse_amount
from bot.discord_io.outgoing.buttons import MAX_ID
from bot.table.words.table_options import value_name
from bot.tournaments.buttons import TournamentPress
from bot.tournaments.options import DESCRIPTIONS, bounds_of
from bot.tournaments.rules.club_tournament import Plan
from bot.tournaments.words.names import LONGEST_TITLE
from bot.tournaments.words.plans import AT_ANY_TABLE, OPTIONS
from bot.tournaments.words.times import LONGEST_TIME

# The numbers of the forms are in posted buttons. Discord allows five questions in each.
BASICS, ROLE = 0, 1
OPTION_FORMS = {
    2: ("blinds", "minutes_per_level", "chips", "structure", "ante"),
    3: ("buy_in", "bounty", "late_entry", "re_entries", "add_on"),
    4: ("min_players", "max_players", "table_size", "fill_to", "level"),
    5: ("clock", "break_every", "break_minutes", "paid_places", "coaching"),
}
TITLES = {
    BASICS: N_("Name and time"),
    ROLE: N_("Mention a role"),
    2: N_("Blinds and chips"),
    3: N_("Buy-in and entry"),
    4: N_("Players"),
    5: N_("Other options"),
}
WEEKLY = "weekly"
_LONGEST_NUMBER = 20


class OpenForm(
    TournamentPress,
    custom_id="{tournament_id}:0:{every_week}:{form}",
    verbs={"amend-one": False, "amend-all": True},
):
    """Opens one of the forms."""

    every_week: bool
    form: int


class FormAnswered(
    TournamentPress,
    custom_id="{tournament_id}:{seen}:{every_week}:{form}",
    verbs={"amend-one!": False, "amend-all!": True},
):
    """Carries a form's answers."""

    every_week: bool
    form: int
    seen: int  # The `checksum` of the questions as they were asked.


class Question(NamedTuple):
    label: str
    hint: str
    answer: str  # As it stands.
    choices: dict[str, str] | None = None  # Their labels, by value.
    longest: int = _LONGEST_NUMBER


Questions = dict[str, Question]


def questions(form: int, plan: Plan, zone: str, *, every_week: bool) -> Questions:
    if form == ROLE:
        hint = _("Each new card mentions it once. Choose none to mention nobody.")
        return {"role": Question(_("Role"), hint, str(plan.mention.role_id) if plan.mention else "")}
    if form == BASICS:
        return _basics(plan, zone, every_week=every_week)
    if plan.cash or form not in OPTION_FORMS:
        raise Denied(Denial.LOST_BUTTON)
    return {name: _option(name, plan) for name in OPTION_FORMS[form]}


def checksum(asked: Questions) -> int:
    return crc32(repr([question.answer for question in asked.values()]).encode()) % MAX_ID


def form_of(press: OpenForm, asked: Questions, guild: discord.Guild | None) -> Modal:
    answer = FormAnswered(press.tournament_id, press.every_week, press.form, checksum(asked))
    form = Modal(title=_(TITLES[press.form]), custom_id=answer.custom_id)
    for name, question in asked.items():
        form.add_item(
            Label(text=question.label, description=question.hint, component=_box(name, question, guild))
        )
    form.stop()  # The router takes the answer, even after a restart.
    return form


def changed_answers(interaction: discord.Interaction, asked: Questions) -> dict[str, str]:
    """Returns the answers that are not as they stood."""
    if interaction.type is not discord.InteractionType.modal_submit:
        raise Denied(Denial.LOST_BUTTON)
    form: Any = interaction.data
    boxes = (part["component"] for part in form["components"])
    given = {
        box["custom_id"]: (box.get("value") or "".join(box.get("values") or ())).strip() for box in boxes
    }
    return {name: given[name] for name in asked if name in given and given[name] != asked[name].answer}


def option_value(name: str, typed: str, plan: Plan) -> Any:
    """Reads an answer as the value that the option of `/tournament create` would have."""
    now = OPTIONS[name].read(plan.format)
    if isinstance(now, bool):
        return typed == str(True)
    if not isinstance(now, int):
        return typed
    least, most = bounds_of(name)
    try:
        if least <= (value := parse_amount(typed)) <= most:
            return value
    except AmountError:
        pass
    words = _("**{option}** takes a whole number from {least} to {most}.")
    raise Declined(words.format(option=_(OPTIONS[name].label), least=number(least), most=number(most)))


def _basics(plan: Plan, zone: str, *, every_week: bool) -> Questions:
    starts = (
        f"{datetime.fromtimestamp(plan.starts_at, ZoneInfo(zone)):%Y-%m-%d %H:%M}" if plan.starts_at else ""
    )
    hint = _("Like Friday 20:00 or in 2 hours, in the server's time zone")
    asked = {
        "name": Question(_("Name"), _("What to call it"), plan.name, longest=LONGEST_TITLE),
        "starts": Question(_("Time"), hint, starts, longest=LONGEST_TIME),
    }
    if every_week:
        hint, repeats = (
            _("Hold it again each week, at the same time (never)"),
            {"never": _("Only once"), WEEKLY: _("Every week")},
        )
        asked["repeat"] = Question(_("Repeat"), hint, WEEKLY if plan.repeat else "never", repeats)
    return asked | ({"min_players": _option("min_players", plan)} if plan.cash else {})


def _option(name: str, plan: Plan) -> Question:
    option, value = OPTIONS[name], OPTIONS[name].read(plan.format)
    question = Question(_(option.label), _(DESCRIPTIONS[name]), str(value))
    if name == "blinds":
        return question._replace(longest=max(len(value), bounds_of(name)[1]))
    if type(value) is int:
        return question
    shared = AT_ANY_TABLE[name]
    return question._replace(choices={str(each): value_name(shared, each) for each in shared.offered})


def _box(name: str, question: Question, guild: discord.Guild | None) -> discord.ui.Item[Modal]:
    if name == "role":
        role = guild.get_role(int(question.answer or 0)) if guild else None
        return RoleSelect(custom_id=name, min_values=0, required=False, default_values=[role] if role else [])
    if question.choices:
        options = [
            discord.SelectOption(label=label, value=value, default=value == question.answer)
            for value, label in question.choices.items()
        ]
        return Select(custom_id=name, options=options)
    return TextInput(
        custom_id=name,
        default=question.answer or None,
        max_length=question.longest,
        required=name != "starts",
    )
