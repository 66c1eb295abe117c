"""Builds all that the table leaves out: a hand in words, and the buttons that are seldom needed.

It is private.
"""

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Dismiss
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.buttons import (
    ComeBack,
    GamePress,
    Guide,
    HostPanel,
    Leave,
    Rebuy,
    Scores,
    SeeDeal,
    ShowSevenDeuce,
    SitOut,
    Straddle,
    WeighDeals,
    cut_button,
)
from bot.table.rules.play.hosting import may_host
from bot.table.rules.play.moves import User
from bot.table.rules.scene import Scene
from bot.table.rules.session import PublicView
from bot.table.words.sealing.runs import fields_from
from bot.table.words.table import in_full, pot_fields
from engine.tournament.deals import DealProblem, why_no_offer
from engine.tournament.tournament import Tournament


class AlwaysAsText(GamePress, custom_id="{game_id}:0:{on}:{hand}", verbs={"text": True, "untext": False}):
    """Turns the table as text on or off."""

    on: bool
    hand: int


def more(
    view: PublicView,
    scene: Scene,
    present: PublicView,
    reader: User,
    tournament: Tournament | None = None,
    *,
    always_text: bool,
) -> Post:
    """Builds the full account of a hand.

    `view` is as the hand has it, and `present` is the game as it stands.
    """
    now = present.game
    person = None if now.ending else now.table.find(reader.id)
    away = person and (person.sitting_out or person.sitting_out_next)
    seating = [
        (_("I'm back"), ComeBack, away or (person and person.leaving)),
        (_("Rebuy"), Rebuy, person and now.allows_rebuys and now.hand_number != now.last_hand),
        (_("Sit out"), SitOut, person and not (away or now.absent_pay_blinds)),
        (_("Leave"), Leave, person and now.leavers_may_return and not person.leaving),
    ]
    straddling = []
    if person and now.settings.straddle:
        label = _("Straddle: on") if person.straddles else _("Straddle: off")
        straddling = [Button(label, Straddle(view.id, on=not person.straddles))]
    showing = []
    if person and now.settings.seven_deuce:
        label = _("Show 7-2: off") if person.hides_seven_deuce else _("Show 7-2: on")
        showing = [Button(label, ShowSevenDeuce(view.id, on=person.hides_seven_deuce))]
    hosting = [Button(_("Host"), HostPanel(view.id))] if may_host(present, reader) else []
    text_label = _("Always as text: on") if always_text else _("Always as text: off")
    return Post(
        title=_("Hand {number}, in full").format(number=scene.number),
        body=in_full(view, scene),
        fields=[*pot_fields(scene), *fields_from(present, scene.number)],
        footer="" if view.game.settings.coaching else _("Coaching is off"),
        colour=SLATE,
        rows=[
            [Button(label, kind(view.id)) for label, kind, wanted in seating if wanted],
            [*straddling, *showing, *_deal(view.id, tournament, reader), *hosting],
            [
                Button(_("Scores"), Scores(view.id)),
                Button(_("How to play"), Guide()),
                *([cut_button(view.id)] if person else []),
            ],
            [
                Button(text_label, AlwaysAsText(view.id, on=not always_text, hand=scene.number)),
                Button(_("Close"), Dismiss()),
            ],
        ],
    )


def _deal(game_id: int, tournament: Tournament | None, reader: User) -> list[Button]:
    if tournament and tournament.talks.open_offer:
        return [Button(_("See the deal"), SeeDeal(game_id))]
    may = tournament and why_no_offer(tournament, reader.id) in (None, DealProblem.TOO_MANY_OFFERS)
    return [Button(_("Propose a deal"), WeighDeals(game_id))] if may else []
