"""Builds the private panel of **Edit**."""

from discord import ButtonStyle

from bot.common.words.language import _
from bot.common.words.text import date_and_time, lines, paragraphs, plain, sentences
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.requests.settings_owners import SCHEDULED_GAME, ShowSettings
from bot.table.words.table_rules import headline
from bot.tournaments.buttons import TournamentPress, name_of
from bot.tournaments.editing.forms import BASICS, OPTION_FORMS, ROLE, TITLES, OpenForm
from bot.tournaments.rules.club_tournament import ClubTournament
from bot.tournaments.rules.editing import plan_for
from bot.tournaments.screens import AskToCancel, StartNow
from bot.tournaments.words import formats
from bot.tournaments.words.plans import role_mention

# The kinds of owner in Settings, by whether a change is for every week. They are in posted buttons.
SETTINGS_KINDS = {True: SCHEDULED_GAME, False: 2}
_ON_A_PHONES_ROW = 2


class ShowPanel(
    TournamentPress, custom_id="0:0:{every_week}:{tournament_id}", verbs={"edit-one": False, "edit-all": True}
):
    """Shows what can be changed, for this week or for every week. What is held once counts as every week."""

    every_week: bool


def mention_button(tournament: ClubTournament) -> Button:
    return Button(_(TITLES[ROLE]), OpenForm(tournament.id, every_week=True, form=ROLE))


def which_weeks(tournament: ClubTournament) -> Post:
    question = _("{name} is held every week. Is the change for this week, or for all?")
    row = [
        Button(_("This week only"), ShowPanel(tournament.id, every_week=False)),
        Button(_("Every week"), ShowPanel(tournament.id, every_week=True)),
    ]
    return Post(question.format(name=name_of(tournament)), rows=[row, _start_or_cancel(tournament)])


def panel(tournament: ClubTournament, remark: str = "", *, every_week: bool) -> Post:
    plan = plan_for(tournament, every_week=every_week)

    def opening(form: int) -> Button:
        return Button(_(TITLES[form]), OpenForm(tournament.id, every_week, form))

    if plan.cash:
        options = [Button(_("Settings"), ShowSettings(SETTINGS_KINDS[every_week], tournament.id))]
    else:
        options = [opening(form) for form in OPTION_FORMS]
    buttons = [opening(BASICS), opening(ROLE), *options]
    role = _("Each new card mentions {role}.").format(role=role_mention(tournament.guild_id, plan.mention))
    return Post(
        remark,
        title=plain(plan.name),
        body=paragraphs(
            lines(date_and_time(plan.starts_at) if plan.starts_at else "", role if plan.mention else ""),
            headline(plan.cash) if plan.cash else formats.summary(plan.format),
        ),
        footer=what_an_edit_does(tournament, every_week=every_week),
        colour=SLATE,
        rows=[
            *(buttons[at : at + _ON_A_PHONES_ROW] for at in range(0, len(buttons), _ON_A_PHONES_ROW)),
            [*([] if plan.repeat else _start_or_cancel(tournament)), Button(_("Close"), Dismiss())],
        ],
    )


def what_an_edit_does(tournament: ClubTournament, *, every_week: bool) -> str:
    weeks = (
        _("Changes are for this week and every week after.")
        if every_week
        else _("Changes are for this week only.")
    )
    return sentences(
        weeks if tournament.plan.repeat else "",
        _("Those who have signed up stay in, and are told. A new buy-in asks each of them again."),
    )


def _start_or_cancel(tournament: ClubTournament) -> list[Button]:
    return [
        Button(_("Start now"), StartNow(tournament.id)),
        Button(_("Call it off"), AskToCancel(tournament.id), ButtonStyle.danger),
    ]
