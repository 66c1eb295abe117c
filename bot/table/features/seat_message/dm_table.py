"""Shows a game in the bot's own DM, where the table and the seat message are one. Nobody else can look."""

from collections.abc import Sequence
from dataclasses import replace

from bot.common.settings.people import People
from bot.common.words.language import _
from bot.common.words.text import lines, paragraphs
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import Post
from bot.discord_io.outgoing.private import WouldLeak
from bot.table.buttons import Deal, Join, MyCards, RabbitHunt, Review, ShowCards, ShowLeaderboard, SitOut
from bot.table.features.seat_message import screens
from bot.table.features.seat_message.panels import Panels
from bot.table.features.seat_message.verdicts import beside_panel
from bot.table.publishing.painter import Painter
from bot.table.rules.pages import Notice, content_of
from bot.table.rules.scene import Viewer
from bot.table.rules.session import PublicView, Session
from bot.table.running.registry import Registry
from bot.table.storage.games import Games
from bot.table.words.sealing.runs import lobby_cuts, lobby_fingerprint
from bot.table.words.table_rules import headline
from engine.table.table import TableHand

_SMALL_PRINT = "-# "  # An embed is small already, and not every client reads this there.
_NEEDING_COMPANY = {Join, ShowCards, SitOut, ShowLeaderboard}


class BackToTable(Press, custom_id="0:0:back-to-table:0"):
    """Closes a private message in the bot's DM, and brings the table down to the bottom."""


def closable(post: Post) -> Post:
    return replace(post, rows=[*post.rows, [Button(_("Close"), BackToTable())]])


class DmTable:
    def __init__(
        self, registry: Registry, games: Games, people: People, painter: Painter, panels: Panels
    ) -> None:
        self._registry, self._games, self._people = registry, games, people
        self._painter, self._panels = painter, panels

    async def page(self, view: PublicView, page: int) -> Post | None:
        if not view.in_dm:
            raise WouldLeak("the table is in a server")
        content, latest = content_of(view, page), view.game.table.latest
        if content is Notice.LOBBY and (view.game.begun or not view.game.ending):
            return _shuffling(view)
        if isinstance(content, TableHand):
            return _for_one(await self._hand(view, content))
        notice = await self._painter.page(view, page)
        if notice and latest and latest.hand.over:
            # It takes the place of the last result at once, so that stays in sight.
            result = await self._hand(view, latest)
            notice = replace(notice, body=paragraphs(result.body, notice.body), picture=result.picture)
        return _for_one(notice) if notice else None

    async def _hand(self, view: PublicView, played: TableHand) -> Post:
        session = await self._with_cards(view, played)
        if session is None or (seat := session.view_for(view.host)) is None:
            return await self._painter.hand(view, played)
        own = await self._people.get(view.host)
        post = await self._painter.hand(view, played, Viewer(view.host, seat.cards, own.four_colours))
        if own.table_as_text:
            post = screens.with_table_as_text(post, view, await self._painter.scene(view, played))
        verdict = self._panels.verdict_for(session, view.host) if own.auto_verdicts else []
        if played.hand.over:
            return replace(post, body=lines(post.body, *verdict))
        actions, extras = post.rows[0], _extras(view, post.rows[1])
        body = lines(post.body, screens.held(seat))
        if panel := self._panels.open_for(session, view.host):
            rows = panel.rows if len(panel.rows) > 1 else [actions, *panel.rows, extras]
            body = lines(body, *beside_panel(panel, verdict), panel.text.replace(_SMALL_PRINT, ""))
            picture = post.picture if own.table_as_text else panel.picture or post.picture
            return replace(post, body=body, rows=rows, picture=picture)
        body = lines(body, *verdict)
        return replace(post, body=body, rows=[actions, *screens.seat(session, view.host).rows, extras])

    async def _with_cards(self, view: PublicView, played: TableHand) -> Session | None:
        """Returns the view with that hand's deal, though the game may have moved on since."""
        session = await self._registry.get(view.id)
        if session.game.hand_number != played.number or session.game.hand is None:
            record = await self._games.hand(view.id, played.number)
            if record is None:
                return None
            session = record.session
        return replace(session, public=view)


def _shuffling(view: PublicView) -> Post:
    """Builds the message shown while shuffling. Its Deal button is in case the bot stops just here."""
    deal = [] if view.game.begun else [Button(_("Deal"), Deal(view.id))]
    body = paragraphs(headline(view.game.settings), lobby_cuts(view))
    return Post(title=_("Texas Hold'em"), body=body, footer=lobby_fingerprint(view), rows=[deal])


def _for_one(post: Post) -> Post:
    rows = [[button for button in row if type(button.press) not in _NEEDING_COMPANY] for row in post.rows]
    return replace(post, rows=rows)


def _extras(view: PublicView, on_any_table: Sequence[Button]) -> list[Button]:
    """Builds a DM table's extra buttons.

    The cards are in the picture. The last result is gone, so its buttons take the place of theirs.
    """
    last, settings = view.game.hands_played, view.game.settings
    offered = [
        (_("Review"), Review, settings.coaching),
        (_("Rabbit"), RabbitHunt, settings.rabbit_hunt),
    ]
    of_last_hand = [
        Button(label, kind(view.id, last), enabled=last > 0) for label, kind, wanted in offered if wanted
    ]
    return [*of_last_hand, *(button for button in on_any_table if not isinstance(button.press, MyCards))]
