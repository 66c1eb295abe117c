"""Tells a table of each offer of a deal, and of each bounty that is won there."""

from collections.abc import Collection
from dataclasses import replace
from functools import partial

from bot.common.background import Background, Job
from bot.common.bus import Bus
from bot.common.words.language import _, listing, number
from bot.common.words.text import bold, lines
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.retries import keep_trying
from bot.discord_io.outgoing.transport import Transport
from bot.table.features.prizes import screens
from bot.table.requests.links import Links
from bot.table.rules.events import HandFinished, OfferChanged
from bot.table.rules.session import PublicView, Session
from engine.table.table import TableHand
from engine.tournament.finishes import Finishes
from engine.tournament.sit_and_go import tournament_in
from engine.tournament.tournament import Tournament

AFTER_THE_RESULT = 2  # Seconds, which `HOLDEM_PACE` scales. Or the news would come before its hand's end.


class PrizeAnnouncements:
    def __init__(self, links: Links, transport: Transport, background: Background, pace: float) -> None:
        self._links, self._transport, self._background = links, transport, background
        self._delay = AFTER_THE_RESULT * pace

    def listen(self, events: Bus[Session]) -> None:
        events.listen(OfferChanged, self._offer_changed)
        events.listen(HandFinished, self._hand_finished)

    def _offer_changed(self, session: Session, event: OfferChanged) -> None:
        view, talks = session.public, event.tournament.talks
        if offer := talks.open_offer:
            here = [person.id for person in view.game.people]  # A mention would add others to this thread.
            called = listing([f"<@{who}>" for who in here])
            post = replace(screens.offer_card(view.id, event.tournament, offer), text=called)
        elif talks.offer:
            post, here = screens.waiting(talks.offer), []
        elif talks.outcome and not event.tournament.ending:
            post, here = screens.no_deal(talks.outcome), []
        else:
            return
        self._soon(view, partial(self._send, view, post, talks.stage, here))

    def _hand_finished(self, session: Session, event: HandFinished) -> None:
        view, played = session.public, event.played

        async def tell() -> None:
            tournament = tournament_in(view.game) or await self._links.tournament_of(view)
            if tournament and (told := bounties_won(tournament, view.game.table_number, played)):
                await self._send(view, Post(told), ("bounty", played.number))

        may_have_bounties = view.game.settings.bounty or not view.game.standalone
        if may_have_bounties and not all(player.stack for player in played.players):
            self._soon(view, tell)

    def _soon(self, view: PublicView, job: Job) -> None:
        key, failure = ("prizes", object()), f"Game {view.id}: word of a prize was not sent"
        if view.has_channel:
            self._background.after(
                self._delay, key, partial(keep_trying, self._background, key, job, failure)
            )

    async def _send(self, view: PublicView, post: Post, news: object, ping: Collection[int] = ()) -> None:
        await self._transport.send(view.channel_id, post, once=(view.id, view.era, news), ping=ping or None)


def bounties_won(tournament: Tournament, table: int, played: TableHand) -> str:
    names, told = {player.id: bold(player.name) for player in played.players}, []
    for finish in Finishes(tournament).knocked_out(table, played) if tournament.format.bounty else ():
        if finish.bounty:
            if len(finish.bounty) == 1:
                words = _("🎯 {names} wins the bounty of **{chips}** on {loser}.")
            else:
                words = _("🎯 {names} share the bounty of **{chips}** on {loser}.")
            takers, chips = (
                listing([names[who] for who in finish.bounty]),
                number(sum(finish.bounty.values())),
            )
            told.append(words.format(names=takers, chips=chips, loser=names[finish.player_id]))
    return lines(*told)
