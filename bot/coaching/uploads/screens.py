"""Builds the messages about an upload as a whole: the form, its progress, and what was not graded."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

import discord
from discord import ButtonStyle

from bot.coaching.solving.screens import progress_bar
from bot.coaching.uploads.reading import Candidate, LeftOut, Reading
from bot.common.words.counts import count_hands
from bot.common.words.language import N_, _, number
from bot.common.words.text import lines, paragraphs, plain
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.table.buttons import PasteHand, Review
from bot.table.rules.imported import NO_GAME, ImportedHand
from engine.cards import high_first, labels

LONGEST_PASTE = 4000  # Discord's limit for a form's box.
_MOST_FAULTS, _MOST_CANDIDATES = 3, 20
_OF_MANY_LINES = re.compile(r"Seat \d+:|variant\s*=|-- starting hand")
_EXAMPLE = (
    "6max 100bb, I have AhKd on the button. CO raises 2.5, I 3bet 8, CO calls. Flop Ks 7h 2d, he checks"
)
_LEFT_OUT = {
    LeftOut.OTHER_GAME: N_("Skipped, as another game than Hold'em: {hands}."),
    LeftOut.NOT_THEIRS: N_("Skipped, as your cards are not known: {hands}."),
    LeftOut.UNFINISHED: N_("Skipped, as unfinished: {hands}."),
    LeftOut.REPEATED: N_("Counted once, though sent again: {hands}."),
}


class HandPasted(Press, custom_id="0:0:hand-pasted:0"):
    """Sends that form."""


class UploadPress(Press):
    """A button of one upload."""

    ticket: int


class ChooseOwner(UploadPress, custom_id="0:{ticket}:upload-owner:{choice}"):
    """Says whose hands an upload holds."""

    choice: int


class CancelUpload(UploadPress, custom_id="0:{ticket}:upload-cancel:0"):
    """Drops an upload."""


class RefreshUpload(UploadPress, custom_id="0:{ticket}:upload-refresh:0"):
    """Shows an upload's progress, or its report."""


def paste_form() -> discord.ui.Modal:
    form = discord.ui.Modal(title=_("Review a hand"), custom_id=HandPasted().custom_id)
    box: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
        custom_id="text", style=discord.TextStyle.paragraph, placeholder=_EXAMPLE, max_length=LONGEST_PASTE
    )
    what = _("A site's hand history, or a hand from memory in English. Send longer text as a file.")
    form.add_item(discord.ui.Label(text=_("The hand"), description=what, component=box))
    form.stop()  # The router takes the answer, even after a restart.
    return form


def with_invitation(refusal: str) -> Post:
    """Adds the ways to bring a hand to a reply that has none to show."""
    ways = _(
        "To review hands from elsewhere, give `/holdem review` a `file` or `text`. I read PokerStars, "
        "GGPoker, Winamax, Poker Now and PHH, and a hand from memory."
    )
    return Post(paragraphs(refusal, ways), rows=[[Button(_("Paste a hand"), PasteHand())]])


def nothing_to_review(reading: Reading, typed: str) -> Post:
    """Says why no hand can be reviewed. `typed` is the text, if it was not a file."""
    if reading.faults and "\n" not in typed.strip() and _OF_MANY_LINES.search(typed):
        lost = _("That hand history came without its line breaks. Press **Paste a hand**, which keeps them.")
        return Post(lost, rows=with_invitation("").rows)
    if len(reading.faults) == 1 and not reading.left_out:
        return with_invitation(_("I could not read that: {cause}").format(cause=plain(reading.faults[0])))
    post = with_account(Post(), reading)
    invited = with_invitation(lines(_("There is no hand that I can review in that."), post.text))
    return replace(invited, file=post.file)


def with_account(post: Post, reading: Reading) -> Post:
    """Adds what was not graded above a review or a report. A long list of faults goes in a file."""
    counted = (
        _(words).format(hands=count_hands(count))
        for why, words in _LEFT_OUT.items()
        if (count := reading.left_out[why])
    )
    faults, file = reading.faults, post.file
    listed = [f"- {plain(fault)}" for fault in faults[:_MOST_FAULTS]]
    if len(faults) > _MOST_FAULTS:
        listed.append("-# " + _("The file lists them all."))
        file = Attachment("not-read.txt", lines(*faults).encode())
    heading = _("Not read, and so not graded: {count}").format(count=number(len(faults))) if faults else ""
    return replace(post, text=lines(post.text, *counted, heading, *listed), file=file)


def with_reviews(report: Post, hands: Mapping[int, ImportedHand]) -> Post:
    """Adds a button for each of these hands, by number. Its owner knows it by its cards."""
    buttons = [Button(labels(high_first(hand.cards)), Review(NO_GAME, each)) for each, hand in hands.items()]
    return replace(report, rows=[*report.rows, buttons])


def owner_question(ticket: int, candidates: Sequence[Candidate]) -> Post:
    buttons = [
        Button(candidate.label, ChooseOwner(ticket, choice))
        for choice, candidate in enumerate(candidates[:_MOST_CANDIDATES])
    ]
    question = _("That does not say whose hands these are. Which player are you?")
    return Post(question, rows=[buttons, [_cancel(ticket)]])


def progress_post(ticket: int, graded: int, hands: int, *, last: bool = False) -> Post:
    """Builds the progress bar. It is the `last` when its message can soon be changed no more."""
    count = _("Graded: {count} of {hands}").format(count=number(graded), hands=count_hands(hands))
    later = _(
        "Discord lets me update this message for only 15 minutes. I will send the report by DM, "
        "and **Refresh** shows it here."
    )
    refresh = [Button(_("Refresh"), RefreshUpload(ticket), ButtonStyle.primary)] if last else []
    return Post(
        title=_("Looking for your leaks"),
        body=paragraphs(lines(progress_bar(graded / hands), count), later if last else ""),
        colour=SLATE,
        rows=[[*refresh, _cancel(ticket)]],
    )


def withheld_post(ticket: int) -> Post:
    waits = _("Your report is ready, but you are at a table with coaching off. Press **Refresh** afterwards.")
    return Post(waits, rows=[[Button(_("Refresh"), RefreshUpload(ticket), ButtonStyle.primary)]])


def one_at_a_time(ticket: int) -> Post:
    busy = _("I am still working on your last upload. Wait for its report, or cancel it.")
    return Post(busy, rows=[[_cancel(ticket)]])


def cancelled_post() -> Post:
    return Post(_("Cancelled. Nothing of that upload is kept."))


def lost_post() -> Post:
    return Post(_("I was restarted, and your upload was lost. Send it again with `/holdem review`."))


def _cancel(ticket: int) -> Button:
    return Button(_("Cancel"), CancelUpload(ticket))
