"""Answers one imported hand: with its review, or with a Hint if it stops at its owner's turn."""

from dataclasses import replace

from bot.coaching.hands import ReviewedHands
from bot.coaching.hints import HintPosts
from bot.coaching.replay.screens import ShowRange
from bot.coaching.rules.advice import advice_for
from bot.coaching.screens import hand_review
from bot.coaching.sharing.buttons import share_button
from bot.common.background import Worker
from bot.common.errors import Declined
from bot.common.settings.people import People
from bot.common.settings.preferences import Preferences
from bot.common.words.language import _
from bot.common.words.text import dotted, lines, paragraphs
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.buttons import Button
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.table.buttons import Replay, Review
from bot.table.pictures.picture import draw_table
from bot.table.requests.links import Links
from bot.table.requests.request import Request
from bot.table.rules.choices import own_choices
from bot.table.rules.imported import NO_GAME, ImportedHand, record_of
from bot.table.rules.scene import Viewer, scene_of
from bot.table.rules.session import HandRecord
from bot.table.storage.imported import ImportedHands
from bot.table.words import table
from bot.table.words.alt_text import alt_text
from engine.rules.hand import steps_taken
from engine.rules.positions import position_names
from engine.table.seats import PlayerId


class OneHand:
    def __init__(self, imported: ImportedHands, hands: ReviewedHands, people: People, links: Links) -> None:
        self._imported, self._hands, self._people, self._links = imported, hands, people, links
        self._thread = Worker("one hand")

    async def answer(self, request: Request, imported: ImportedHand, *, retold: bool) -> Post:
        """Stores a hand and answers it. One that a person wrote is `retold`, so that they can check it."""
        user = request.user
        (place,) = await self._imported.add(user.id, [imported])
        record = record_of(imported, place, user.id, user.name)
        if imported.hand.actor == imported.seat:
            post = await self._thread.run(_hint, record, user.id)
        else:
            judged = await self._hands.decisions(record, user.id)
            post = hand_review(NO_GAME, record.session.game, judged, self._links.practice)
        own = await self._people.get(user.id)
        return await self._thread.run(_as_read, post, record, user.id, own, retold=retold)

    @button(ShowRange)
    async def show_range(self, request: Request, press: ShowRange) -> None:
        with request.heavy_work():
            record = await self._hands.find(request, press.hand)
            await request.reply(await self._thread.run(_range, record, request.user.id, press.step))


def _hint(record: HandRecord, user_id: PlayerId) -> Post:
    session, place = record.session, record.played.number
    advice = advice_for(session.own_view(user_id), session.seat_reads)
    buttons = [Button(_("Replay"), Replay(NO_GAME, place))]
    if advice.rivals_range is not None:
        buttons.append(Button(_("Range"), ShowRange(NO_GAME, place, steps_taken(record.played.hand))))
    if own_choices(session, user_id):
        buttons.append(Button(_("Review"), Review(NO_GAME, place)))
    buttons.append(share_button(NO_GAME, place, steps_taken(record.played.hand)))
    return replace(HintPosts(NO_GAME, session.game, advice).in_full, rows=[buttons])


def _range(record: HandRecord, user_id: PlayerId, step: int) -> Post:
    """Draws the chief opponent's likely hands, at a decision that was made or is now due."""
    session, now = record.session, record.session.own_view(user_id)
    views = {each: view for each, (view, _action) in own_choices(session, user_id).items()}
    views |= {steps_taken(now.hand): now} if now.hand.actor == now.seat else {}
    if step not in views or (advice := advice_for(views[step], session.seat_reads)).rivals_range is None:
        raise Declined(_("Nobody had shown anything of their hand at that point."))
    return replace(HintPosts(NO_GAME, session.game, advice).panel(-1), rows=[])


def _as_read(post: Post, record: HandRecord, user_id: PlayerId, own: Preferences, *, retold: bool) -> Post:
    """Adds the hand as it was read: where it stops as a picture, and the rest in words."""
    view = record.session.own_view(user_id)
    scene = scene_of(record.session.game, record.played).seen_by(
        Viewer(user_id, view.cards, own.four_colours)
    )
    opening = dotted(
        _("{position} of {count} players").format(
            position=position_names(scene.hand)[view.seat], count=len(scene.players)
        ),
        table.stakes(scene),
    )
    told = lines(opening, *(table.street_lines(scene) if retold else ()))
    if scene.hand.over and not retold:
        return replace(post, body=paragraphs(told, post.body))  # Its replay has the pictures.
    picture = Attachment("hand.png", draw_table(scene), alt_text(scene))
    seats = table.seat_lines(scene) if own.table_as_text else ""
    return replace(post, body=paragraphs(told, seats, post.body), picture=picture)
