"""Builds a new fingerprint, the form for a cut, and a hand's proof."""

import discord

from bot.common.words.language import _
from bot.common.words.text import paragraphs, sentences
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import GamePress, cut_button
from bot.table.rules.sealing.moves import LONGEST_CUT
from bot.table.rules.sealing.runs import SealedRun
from bot.table.rules.session import PublicView
from bot.table.words.sealing.proofs import erased_note, flaw, what_it_proves
from bot.table.words.sealing.runs import newly_sealed, run_field
from engine.sealing.proofs import Forgery, Proof


class CutTyped(GamePress, custom_id="{game_id}:0:cut!:0"):
    """Carries the words that cut the decks."""


def new_fingerprint(view: PublicView, run: SealedRun) -> Post:
    """Builds the post of a new fingerprint. It is never edited, so Discord would mark any change to it."""
    return Post(newly_sealed(run), rows=[[cut_button(view.id)]], silent=True)


def cut_form(game_id: int) -> discord.ui.Modal:
    form = discord.ui.Modal(title=_("Cut the decks"), custom_id=CutTyped(game_id).custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="words", placeholder=_("Anything that the dealer could not guess"), max_length=LONGEST_CUT
    )
    why = _("They change where every sealed card is dealt. The whole table sees them.")
    form.add_item(discord.ui.Label(text=_("Your words"), description=why, component=box))
    form.stop()  # The router takes the answer, even after a restart.
    return form


def proven(view: PublicView, proof: Proof, run: SealedRun) -> Post:
    """Builds the message that carries a proof. The file opens the reader's own cards, so it is private."""
    return Post(
        title=_("Hand {number} checks out").format(number=proof.hand),
        body=paragraphs(what_it_proves(proof), erased_note(proof)),
        fields=[run_field(view, run)],
        footer=_(
            "Compare the fingerprint with the one posted before play. "
            "The file holds your cards and those that were shown, for checking without me."
        ),
        file=_file(view, proof),
    )


def failed(view: PublicView, proof: Proof, forgery: Forgery) -> Post:
    return Post(
        title=_("Hand {number} does not check out").format(number=proof.hand),
        body=sentences(flaw(forgery), _("Keep the file, and tell the table and whoever runs this bot.")),
        colour=SLATE,
        file=_file(view, proof),
    )


def _file(view: PublicView, proof: Proof) -> Attachment:
    return Attachment(f"holdem-game-{view.id}-hand-{proof.hand}-proof.json", proof.to_json().encode())
