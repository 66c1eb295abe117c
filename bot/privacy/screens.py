"""Shows what is kept of a person, and the question before forgetting it."""

from discord import ButtonStyle

from bot.coaching.storage.sharing import DAYS_SHARED
from bot.common.storage.files import BACKUPS_KEPT
from bot.common.words.language import _
from bot.common.words.text import paragraphs, sentences
from bot.discord_io.outgoing.buttons import Button, Dismiss, Press
from bot.discord_io.outgoing.posts import SLATE, Post
from bot.privacy.retention import KEPT_DAYS
from bot.table.storage.imported import DAYS_KEPT


class Forget(Press, custom_id="0:0:forget:0"):
    """Confirms `/holdem forget`."""


def privacy_notice(policy_url: str | None, *, daily_backups: bool) -> Post:
    """Builds the privacy notice. `policy_url` is what the host has entered in Discord's developer portal."""
    kept = _(
        "I keep your Discord id and display name, every hand that you play, your results and verdicts, "
        "your practice and your settings. I also keep any words that you cut the decks with. "
        "Your avatar is drawn at your seat, and held in memory for an hour after your last "
        "click. I cannot read the channel's chat, and I send nothing to anyone but Discord."
    )
    club = _(
        "Where a server has seasons or bankrolls, I also keep your points and every movement of your chips. "
        "Its members see your total, and its organisers can export all of it."
    )
    imported = _(
        "A hand that you bring for review is kept for {days} days, without anyone's name. "
        "Of a larger upload I keep only the hands that its report points to."
    ).format(days=DAYS_KEPT)
    shared = _("A hand that you share, and the votes on it, are kept for {days} days.").format(
        days=DAYS_SHARED
    )
    messages = _(
        "I am sent your DMs to me and messages that mention me, and I keep none of them. "
        "Where a server has the daily puzzle posted, it names that day's solvers."
    )
    seen = _(
        "Other players see only the cards that you show. Whoever runs this bot can read its database, "
        "and so every card."
    )
    erased = _(
        "`/holdem forget` erases you at any time. A server's games and settings are deleted {days} days "
        "after it removes me. Games in your DM are kept until you erase yourself."
    ).format(days=KEPT_DAYS)
    backups = (
        _(
            "What is erased stays in my daily backups until {count} newer ones have been made. "
            "That takes a week if I am running every day."
        ).format(count=BACKUPS_KEPT)
        if daily_backups
        else _("What is erased stays in any backups for as long as whoever runs this bot keeps them.")
    )
    policy = (
        _("[Read the whole privacy policy]({address})").format(address=policy_url)
        if policy_url
        else _("Whoever runs this bot has not linked a privacy policy yet. Ask them for it.")
    )
    return Post(
        title=_("Privacy"),
        body=paragraphs(
            kept, messages, club, sentences(imported, shared), seen, sentences(erased, backups), policy
        ),
        colour=SLATE,
    )


def confirm_forgetting() -> Post:
    question = _(
        "Erase your settings, statistics, practice, leaderboard places, season points and bankrolls "
        "in every server, and make you anonymous in stored games? This cannot be undone. "
        "Messages already posted in Discord stay as they are. "
        "Words that you cut the decks with are erased too. Their hash stays, for others' proofs."
    )
    buttons = [
        Button(_("Forget me"), Forget(), ButtonStyle.danger),
        Button(_("Back"), Dismiss()),
    ]
    return Post(question, rows=[buttons])
