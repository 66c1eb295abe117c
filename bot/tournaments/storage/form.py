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
from bot.tournaments.rules.club_tournament import CalledOff, ClubTournament, Plan, PostedCard
from bot.tournaments.storage.formats import restore_format, save_format
from engine.game import Ending
from engine.roster import FormerPlayer
from engine.table.seats import Chair, PlayerId, SeatedPlayer
from engine.table.table import Table
from engine.tournament.clock import Clock
from engine.tournament.pool import Payouts
from engine.tournament.tournament import HandForHand, Tournament

_FORMAT = 2  # It only adds to the first.

Players = tuple[PlayerId, ...]


class SavedTournament(BaseModel):
    format: int
    id: int
    guild: int
    channel: int
    name: str
    rules: dict[str, Any]
    director: PlayerId | None = None
    planned_for: float | None = None
    repeat: str = ""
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
    level: int = 0
    played: float = 0.0
    break_left: float | None = None
    hands_played: int = 0
    had_many_tables: bool = False
    round: tuple[tuple[int, ...], dict[PlayerId, int]] | None = None  # Tables to deal, and who is out.
    passed_over: tuple[int, ...] = ()
    paused: bool = False
    finishing: bool = False
    ending: str | None = None


def dump_tournament(tournament: ClubTournament) -> str:
    state, plan, card = tournament.state, tournament.plan, tournament.card
    return SavedTournament(
        format=_FORMAT,
        id=tournament.id,
        guild=tournament.guild_id,
        channel=tournament.channel_id,
        name=plan.name,
        rules=save_format(plan.format),
        director=tournament.director,
        planned_for=plan.starts_at,
        repeat=plan.repeat,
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
        level=state.level,
        played=state.clock.played,
        break_left=state.clock.break_left,
        hands_played=state.hands_played,
        had_many_tables=state.had_many_tables,
        round=(tuple(sorted(now.to_deal)), dict(now.out)) if (now := state.round) else None,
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
            Plan(saved.name, tournament.format, saved.planned_for, saved.repeat),
            tournament,
            starts_at=saved.starts_at,
            reminded=saved.reminded,
            called_off=CalledOff(saved.called_off) if saved.called_off else None,
            card=PostedCard(*saved.card),
            games=saved.games,
            channels=saved.channels,
            game_number=saved.game_number,
            moved_at=saved.moved_at,
            played_at=saved.played_at,
            era=saved.era,
            restored=saved.restored,
            pause_ends=saved.pause_ends,
            barred_marks=frozenset(saved.barred_marks),
        )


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
        payouts=Payouts(saved.cashed_out, saved.compensated, saved.prizes_left),
        hands_played=saved.hands_played,
        had_many_tables=saved.had_many_tables,
        round=HandForHand(frozenset(saved.round[0]), saved.round[1]) if saved.round else None,
        passed_over=frozenset(saved.passed_over),
        paused=saved.paused,
        finishing=saved.finishing,
        ending=Ending(saved.ending) if saved.ending else None,
    )
