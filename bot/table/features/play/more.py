"""Builds all that the table leaves out: a hand in words, and the buttons that are seldom needed.

It is private.
"""

from bot.common.words.language import _
from bot.discord_io.outgoing.buttons import Button, Press, Verb, cut_button
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.table.rules.scene import Scene
from bot.table.rules.session import PublicView
from bot.table.words.sealing.runs import fields_from
from bot.table.words.table import in_full, pot_fields
from engine.cash import CashGame


def more(view: PublicView, scene: Scene, present: PublicView, reader: int, *, always_text: bool) -> Post:
    """Builds the full account of a hand.

    `view` is as the hand has it, and `present` is the game as it stands.
    """
    now = present.game
    person = None if now.ending else now.table.find(reader)
    cash = person is not None and isinstance(now, CashGame)
    away = person and (person.sitting_out or person.sitting_out_next)
    seating = [
        (_("I'm back"), Verb.BACK, away or (person and person.leaving)),
        (_("Rebuy"), Verb.REBUY, cash and now.hand_number != now.last_hand),
        (_("Sit out"), Verb.SIT_OUT, cash and not away),
        (_("Leave"), Verb.LEAVE, cash and person and not person.leaving),
    ]
    straddling = []
    if person and now.settings.straddle:
        label, verb = (
            (_("Straddle: on"), Verb.NO_STRADDLE) if person.straddles else (_("Straddle: off"), Verb.STRADDLE)
        )
        straddling = [Button(label, Press(verb, view.id))]
    text_label = _("Always as text: on") if always_text else _("Always as text: off")
    return Post(
        title=_("Hand {number}, in full").format(number=scene.number),
        body=in_full(view, scene),
        fields=[*pot_fields(scene), *fields_from(present, scene.number)],
        footer="" if view.game.settings.coaching else _("Coaching is off"),
        colour=SLATE,
        rows=[
            [Button(label, Press(verb, view.id)) for label, verb, wanted in seating if wanted],
            straddling,
            [
                Button(_("Scores"), Press(Verb.SCORES, view.id)),
                Button(_("How to play"), Press(Verb.GUIDE)),
                *([cut_button(view.id)] if person else []),
            ],
            [
                Button(
                    text_label,
                    Press(Verb.NO_TEXT if always_text else Verb.TEXT, view.id, number=scene.number),
                ),
                Button(_("Close"), Press(Verb.DISMISS)),
            ],
        ],
    )
