"""Handles Share, and the buttons of a shared hand."""

import logging
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.coaching.hands import ReviewedHands
from bot.coaching.rules.sharing import SharedHand, answers_to, own_turns, question_at
from bot.coaching.sharing import screens
from bot.coaching.sharing.buttons import PostShare, Share, SharedFrame, TakeDown, Vote
from bot.coaching.storage.sharing import DAYS_SHARED, SharedHands
from bot.common.background import Worker
from bot.common.errors import Declined, Denial, Denied
from bot.common.settings.people import People
from bot.common.storage.era import current_era
from bot.common.words.language import N_, _
from bot.discord_io.incoming.permissions import require_permissions
from bot.discord_io.incoming.routes import button
from bot.discord_io.outgoing.posts import Attachment, Post
from bot.discord_io.outgoing.private import is_private
from bot.discord_io.outgoing.transport import FAILURES, Transport, describe, is_refusal, or_as_text
from bot.table.features.history.files import as_phh
from bot.table.requests.request import Request
from bot.table.rules.imported import NO_GAME
from bot.table.rules.session import HandRecord
from bot.table.running.registry import Registry

log = logging.getLogger(__name__)

MOST_SHARES, IN_MINUTES = 5, 10  # By one person.
_WITHHELD = N_(
    "Your vote is counted. Coaching is off in your game or in this hand's, "
    "so press a button again for the answer when that game has ended."
)


class ShareHandlers:
    def __init__(
        self,
        shares: SharedHands,
        hands: ReviewedHands,
        registry: Registry,
        people: People,
        transport: Transport,
    ) -> None:
        self._shares, self._hands, self._registry = shares, hands, registry
        self._people, self._transport, self._thread = people, transport, Worker("sharing")

    @button(Share)
    async def preview(self, request: Request, press: Share) -> None:
        with request.heavy_work():
            if request.in_dm and press.game_id != NO_GAME:
                await request.reply(
                    _to_take_along(await self._hands.find(request, press.hand), request.user.id)
                )
                return
            post = await self._preview(request, await self._own_hand(request, press), press)
            await (request.update if press.turning else request.reply)(post)

    @button(PostShare)
    async def post(self, request: Request, press: PostShare) -> None:
        with request.heavy_work():
            record, user_id = await self._own_hand(request, press), request.user.id
            if press.game_id == NO_GAME and press.era < current_era():
                # A backup may have been put back since, and its number given to another of their hands.
                post = await self._preview(request, record, Share(NO_GAME, press.hand, press.step))
                await request.update(
                    replace(post, text=_("I have restarted, so check this and post it again."))
                )
                return
            if await self._shares.count_lately(user_id, IN_MINUTES * 60) >= MOST_SHARES:
                sentence = _("You can share {count} hands in {minutes} minutes. Try again a little later.")
                raise Declined(sentence.format(count=MOST_SHARES, minutes=IN_MINUTES))
            view, played = own_turns(record, user_id)[press.step]
            question = await self._thread.run(question_at, record, view)
            answers = await self._thread.run(answers_to, question, record, view, played)
            shared = SharedHand(question, answers, user_id, request.guild_id, press.game_id)
            share_id = await self._shares.add(shared)
            message_id = await self._send(request, shared, share_id)
            await self._shares.posted_as(share_id, message_id)
            await request.update(screens.posted(share_id, message_id))

    @button(Vote)
    async def vote(self, request: Request, press: Vote) -> None:
        shared = await self._shared(request, press.share)
        if press.option >= len(shared.question.options):
            raise Denied(Denial.LOST_BUTTON)
        if (cast := await self._shares.vote(press.share, request.user.id, press.option)) is None:
            raise _closed()
        own, tally = cast
        clicked = request.interaction.message
        in_public = clicked is not None and not is_private(clicked)
        message_id = clicked.id if clicked and in_public else shared.message_id
        is_sharer = message_id is not None and shared.user_id == request.user.id
        buttons = [screens.take_down_button(press.share, message_id or 0)] if is_sharer else []
        if await self._is_withheld(request, shared):
            await request.reply(Post(_(_WITHHELD), rows=[buttons]))
        else:
            stands = "" if own == press.option else _("Your first vote stands.")
            await request.reply(replace(screens.answer(shared, own, tally, buttons), text=stands))
        with request.in_public():
            counted = screens.channel_post(shared.question, press.share, shared.user_id, tally.total())
        if in_public:
            await request.edit_clicked(counted)
        elif message_id:
            await self._transport.edit(request.channel_id, message_id, counted)

    @button(SharedFrame)
    async def replay(self, request: Request, press: SharedFrame) -> None:
        shared, own = await self._shared(request, press.share), await self._people.get(request.user.id)
        frame = partial(screens.replay_frame, four_colours=own.four_colours)
        await request.update(await self._thread.run(frame, shared.question, press.share, press.frame))

    @button(TakeDown)
    async def take_down(self, request: Request, press: TakeDown) -> None:
        if (await self._shared(request, press.share)).user_id != request.user.id:
            raise Denied(Denial.LOST_BUTTON)
        try:
            await self._transport.delete(request.channel_id, press.message_id)
        except FAILURES as error:
            raise Declined(_("Discord did not let me delete it. Try again, or ask a moderator.")) from error
        await self._shares.remove(press.share)
        await request.update(_("It is taken down, with its votes."))

    async def _own_hand(self, request: Request, press: Share | PostShare) -> HandRecord:
        """Returns the hand, if the decision is the presser's and may be shared here."""
        if request.in_dm:
            raise Declined(
                _(
                    "There is nobody to ask here. "
                    "In a server, bring the hand with `/holdem review` and share it there."
                )
            )
        _require_may_post(request)
        record = await self._hands.find(request, press.hand)
        if await self._is_uncoached(press.game_id):
            raise Denied(Denial.COACHING_OFF)
        if press.step not in own_turns(record, request.user.id):
            raise Declined(_("You can share only a decision of your own."))
        return record

    async def _preview(self, request: Request, record: HandRecord, at: Share) -> Post:
        turns = own_turns(record, request.user.id)
        question = await self._thread.run(question_at, record, turns[at.step][0])
        return await self._thread.run(screens.preview, question, at, sorted(turns))

    async def _send(self, request: Request, shared: SharedHand, share_id: int) -> int:
        """Posts the hand, and returns its message's id."""
        with request.in_public():
            post = await self._thread.run(screens.channel_post, shared.question, share_id, shared.user_id)
        send = partial(self._transport.send, request.channel_id, once=("share", share_id, current_era()))
        try:
            return (await or_as_text(send, post)).id
        except FAILURES as error:
            log.warning("Channel %s: a shared hand was not posted (%s)", request.channel_id, describe(error))
            if is_refusal(error):  # After any other failure it may have arrived, and its buttons must work.
                await self._shares.remove(share_id)
            raise Declined(
                _("Discord did not confirm the post. If it is not in the channel, try again.")
            ) from error

    async def _shared(self, request: Request, share_id: int) -> SharedHand:
        if (shared := await self._shares.get(share_id)) is None:
            raise _closed()
        request.require_posted_in(shared.era)
        if shared.guild_id != request.guild_id:
            raise Denied(Denial.LOST_BUTTON)
        return shared

    async def _is_withheld(self, request: Request, shared: SharedHand) -> bool:
        """Returns whether coaching is off for the voter, or has since been turned off in the hand's game."""
        with suppress(Denied):
            await request.require_coached()
            return await self._is_uncoached(shared.game_id)
        return True

    async def _is_uncoached(self, game_id: int) -> bool:
        return game_id != NO_GAME and await self._registry.is_uncoached(game_id)


def _to_take_along(record: HandRecord, user_id: int) -> Post:
    """Gives a hand as a file, since no command in a server can open a DM's game."""
    how = _(
        "There is nobody to ask here. Save this file, give it to `/holdem review` in a server, "
        "and press **Share** there."
    )
    return Post(how, file=Attachment(f"hand-{record.played.number}.phhs", as_phh(record, user_id).encode()))


def _require_may_post(request: Request) -> None:
    """Refuses someone who could not post here themselves, and a channel where the bot cannot."""
    theirs = request.interaction.permissions
    if not (theirs.send_messages_in_threads if request.in_thread else theirs.send_messages):
        raise Declined(_("You cannot post in this channel, so I cannot share a hand in it for you."))
    require_permissions(request.interaction)


def _closed() -> Declined:
    sentence = _("That hand is no longer shared. It was taken down, or its {days} days are over.")
    return Declined(sentence.format(days=DAYS_SHARED))
