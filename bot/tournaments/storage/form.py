"""Defines the saved form of a tournament.

As in `saves.form`, every name and default here is part of the format.

It holds no seats. Each is in the snapshot of its table's game, so nobody can be saved in two places.
"""

import json
from collections.abc import Mapping
from typing import Any

from pydantic import BaseModel

from bot.common.storage.errors import NewerSave
from bot.table.storage.saves import damage_refused
from bot.table.storage.saves.sessions import restore_options, save_options
from bot.table.storage.saves.talks import SavedTalks, restore_talks, save_talks
from bot.tournaments.rules.club_tournament import (
    CalledOff,
    CashTable,
    ClubTournament,
    Mention,
    Plan,
    PostedCard,
)
from bot.tournaments.storage.formats import restore_format, save_format
from engine.game import Ending
from engine.roster import FormerPlayer
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.table.table import Table
from engine.tournament.bounties import Knockout
from engine.tournament.clock import Clock
from engine.tournament.pool import Payouts
from engine.tournament.tournament import HandForHand, Tournament

_FORMAT = 3  # Each only adds to the last. An earlier release would play a cash game as a tournament.

Players = tuple[PlayerId, ...]


class SavedPlan(BaseModel):
    name: str
    rules: dict[str, Any]
    planned_for: float | None = None
    repeat: str = ""
    cash: dict[str, Any] | None = None
    mention: tuple[int, bool] | None = None  # The role, and whether its chooser could mention any.


class SavedTournament(SavedPlan):
    format: int
    id: int
    guild: int
    channel: int
    director: PlayerId | None = None
    usual: SavedPlan | None = None
    signed_up: dict[PlayerId, str] = {}  # Only where that is not the same as `registered`.
    unconfirmed: Players = ()
    table: tuple[int, int, float] | None = None  # A cash game's: its game, its channel, the next call.
    mentioned: bool = False
    event_outdated: bool = False
    starts_at: float | None = None
    reminded: bool = False
    called_off: str | None = None
    card: tuple[int | None, int | None, bool] = (None, None, False)  # Message, event, done.
    games: dict[int, int] = {}
    channels: dict[int, int] = {}
    game_number: int | None = None
    moved_at: float = 0.0
    played_at: float = 0.0
    era: int = 0
    restored: bool = False
    pause_ends: float | None = None
    barred_marks: tuple[str, ...] = ()
    registered: dict[PlayerId, str] = {}
    bought: dict[PlayerId, int] = {}
    former: dict[PlayerId, tuple[str, int, Chair, bool, int | None]] = {}  # Name, stack, chair, left, place.
    re_entries: dict[PlayerId, int] = {}
    added_on: Players = ()
    newcomers: Players = ()
    removed: Players = ()
    cashed_out: dict[PlayerId, int] = {}
    compensated: dict[PlayerId, int] = {}
    prizes_left: tuple[int, ...] = ()
    bounties: dict[PlayerId, int] = {}
    heads: dict[PlayerId, int] = {}
    knockouts: dict[PlayerId, tuple[tuple[int, int, int], ...]] = {}  # Table, hand, bounty.
    talks: SavedTalks | None = None
    offers_made: dict[PlayerId, tuple[int, int]] = {}  # Level, count.
    level: int = 0
    played: float = 0.0
    break_left: float | None = None
    hands_played: int = 0
    had_many_tables: bool = False
    round: tuple[tuple[int, ...], dict[PlayerId, int]] | None = None  # Tables to deal, and who is out.
    round_seconds: float = 0.0
    passed_over: tuple[int, ...] = ()
    paused: bool = False
    finishing: bool = False
    ending: str | None = None


def dump_tournament(tournament: ClubTournament) -> str:
    state, card, table = tournament.state, tournament.card, tournament.table
    return SavedTournament(
        **dict(_save_plan(tournament.plan)),
        format=_FORMAT,
        id=tournament.id,
        guild=tournament.guild_id,
        channel=tournament.channel_id,
        director=tournament.director,
        usual=_save_plan(tournament.usual) if tournament.usual else None,
        signed_up={} if tournament.signed_up == state.registered else dict(tournament.signed_up),
        unconfirmed=tuple(sorted(tournament.unconfirmed)),
        table=(table.game_id, table.channel_id, table.next_call) if table else None,
        mentioned=card.mentioned,
        event_outdated=card.event_outdated,
        starts_at=tournament.starts_at,
        reminded=tournament.reminded,
        called_off=tournament.called_off,
        card=(card.message_id, card.event_id, card.done),
        games=dict(tournament.games),
        channels=dict(tournament.channels),
        game_number=tournament.game_number,
        moved_at=tournament.moved_at,
        played_at=tournament.played_at,
        era=tournament.era,
        restored=tournament.restored,
        pause_ends=tournament.pause_ends,
        barred_marks=tuple(sorted(tournament.barred_marks)),
        registered=dict(state.registered),
        bought=dict(state.bought),
        former={
            who: (out.player.name, out.player.stack, out.player.chair, out.left, out.place)
            for who, out in state.former.items()
        },
        re_entries=dict(state.re_entries),
        added_on=tuple(sorted(state.added_on)),
        newcomers=state.newcomers,
        removed=tuple(sorted(state.removed)),
        cashed_out=dict(state.payouts.cashed_out),
        compensated=dict(state.payouts.compensated),
        prizes_left=state.payouts.prizes_left,
        bounties=dict(state.payouts.bounties),
        heads=dict(state.payouts.heads),
        knockouts=dict(state.knockouts),
        talks=save_talks(state.talks),
        offers_made=dict(state.talks.made),
        level=state.level,
        played=state.clock.played,
        break_left=state.clock.break_left,
        hands_played=state.hands_played,
        had_many_tables=state.had_many_tables,
        round=(tuple(sorted(now.to_deal)), dict(now.out)) if (now := state.round) else None,
        round_seconds=state.round.seconds if state.round else 0.0,
        passed_over=tuple(sorted(state.passed_over)),
        paused=state.paused,
        finishing=state.finishing,
        ending=state.ending,
    ).model_dump_json(exclude_defaults=True)


def open_games(text: str) -> dict[int, int]:
    """Returns the id of each open table's game, by number."""
    return _parsed(text).games


def load_tournament(text: str, tables: Mapping[int, Table]) -> ClubTournament:
    saved = _parsed(text)
    with damage_refused():
        tournament = _restore_tournament(saved, tables)
        return ClubTournament(
            saved.id,
            saved.guild,
            saved.channel,
            saved.director,
            _restore_plan(saved),
            tournament,
            starts_at=saved.starts_at,
            reminded=saved.reminded,
            called_off=CalledOff(saved.called_off) if saved.called_off else None,
            card=PostedCard(*saved.card, saved.mentioned, saved.event_outdated),
            games=saved.games,
            channels=saved.channels,
            game_number=saved.game_number,
            moved_at=saved.moved_at,
            played_at=saved.played_at,
            era=saved.era,
            restored=saved.restored,
            pause_ends=saved.pause_ends,
            barred_marks=frozenset(saved.barred_marks),
            signed_up=saved.signed_up or saved.registered,
            unconfirmed=frozenset(saved.unconfirmed),
            usual=_restore_plan(saved.usual) if saved.usual else None,
            table=CashTable(*saved.table) if saved.table else None,
        )


def _save_plan(plan: Plan) -> SavedPlan:
    return SavedPlan(
        name=plan.name,
        rules=save_format(plan.format),
        planned_for=plan.starts_at,
        repeat=plan.repeat,
        cash=save_options(plan.cash) if plan.cash else None,
        mention=plan.mention,
    )


def _restore_plan(saved: SavedPlan) -> Plan:
    cash = None if saved.cash is None else restore_options(saved.cash)
    mention = Mention(*saved.mention) if saved.mention else None
    return Plan(saved.name, restore_format(saved.rules), saved.planned_for, saved.repeat, cash, mention)


def _parsed(text: str) -> SavedTournament:
    with damage_refused():
        fields = json.loads(text)
        if fields["format"] > _FORMAT:
            raise NewerSave(f"tournament format {fields['format']}")
        return SavedTournament.model_validate(fields)


def _restore_tournament(saved: SavedTournament, tables: Mapping[int, Table]) -> Tournament:
    return Tournament(
        restore_format(saved.rules),
        tables,
        saved.level,
        Clock(saved.played, saved.break_left),
        registered=saved.registered,
        bought=saved.bought,
        former={
            who: FormerPlayer(SeatedPlayer(who, name, who < 0, stack, chair), left, place)
            for who, (name, stack, chair, left, place) in saved.former.items()
        },
        re_entries=saved.re_entries,
        added_on=frozenset(saved.added_on),
        newcomers=saved.newcomers,
        removed=frozenset(saved.removed),
        payouts=Payouts(saved.cashed_out, saved.compensated, saved.prizes_left, saved.bounties, saved.heads),
        knockouts={who: tuple(map(Knockout._make, rows)) for who, rows in saved.knockouts.items()},
        talks=restore_talks(saved.talks, saved.offers_made),
        hands_played=saved.hands_played,
        had_many_tables=saved.had_many_tables,
        round=HandForHand(frozenset(saved.round[0]), saved.round[1], saved.round_seconds)
        if saved.round
        else None,
        passed_over=frozenset(saved.passed_over),
        paused=saved.paused,
        finishing=saved.finishing,
        ending=Ending(saved.ending) if saved.ending else None,
    )
