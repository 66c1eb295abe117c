"""Converts a session to and from its saved form: a snapshot, and a row for each player who has gone."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from pydantic import TypeAdapter

from bot.table.rules.play.deals import talks_in
from bot.table.rules.session import Pause, Ping, PublicView, Session
from bot.table.storage.saves.form import ALWAYS_SAVED, OPTIONS, PauseWord, SavedPlayer, SeatWord, Snapshot
from bot.table.storage.saves.hands import restore_hand, save_hand
from bot.table.storage.saves.sealing import restore_runs, restore_seeds, save_runs
from bot.table.storage.saves.talks import restore_talks, save_talks
from bot.table.storage.saves.tournament_tables import restore_briefing, save_table
from bot.table.storage.saves.upgrades import FORMAT
from engine.cash import CashGame, NewBlinds, StackChange
from engine.game import Ending, Game, PendingRebuy
from engine.lobby import GAME_KINDS, Lobby
from engine.players.characters import CAST
from engine.roster import FormerPlayer
from engine.rules.dealer import Deal
from engine.rules.settings import Settings
from engine.rules.views import PrizeList
from engine.strategy.reads import Read, Trait
from engine.table.button import Markers
from engine.table.seats import Chair, Leaving, PlayerId, SeatedPlayer, Staying
from engine.table.table import Absence, Table, TableHand
from engine.tournament.pool import Payouts
from engine.tournament.sit_and_go import SitAndGo
from engine.tournament.table import TournamentTable

_SEAT_WORDS: dict[Staying, SeatWord] = {
    Staying.PLAYING: "playing",
    Staying.SITTING_OUT_NEXT: "sitting out next",
    Staying.SITTING_OUT: "sitting out",
    Staying.MISSED_BLIND: "missed blind",
    Staying.WAITING_FOR_BLIND: "waiting for blind",
}
_PAUSE_WORDS: dict[Pause, PauseWord] = {
    Pause.ASKED: "asked",
    Pause.IDLE: "idle",
    Pause.UNREACHABLE: "unreachable",
}
_SEATS = {word: state for state, word in _SEAT_WORDS.items()}
_PAUSES = {word: pause for pause, word in _PAUSE_WORDS.items()}
_SETTINGS = TypeAdapter(Settings)
_CLASSIC = Settings()


def snapshot_of(session: Session) -> Snapshot:
    public, game, table = session.public, session.game, session.game.table
    markers, latest = table.markers, table.latest
    unchosen = latest.unchosen if latest else {}
    return Snapshot(
        format=FORMAT,
        id=public.id,
        guild=public.guild_id,
        channel=public.channel_id,
        parent=public.parent_id,
        rematch_of=public.rematch_of,
        practice=public.practice,
        tournament=save_table(public),
        runs=save_runs(session),
        era=public.era,
        pausing=public.pausing,
        host=public.host,
        options=save_options(game.settings),
        players=save_players(session, _present(game)),
        begun=game.begun,
        ending=game.ending,
        last_hand=game.last_hand,
        blind_level=game.blind_level if isinstance(game, SitAndGo) else 0,
        levels_skipped=game.levels_skipped if isinstance(game, SitAndGo) else 0,
        rising=isinstance(game, SitAndGo) and game.rising,
        new_blinds=game.new_blinds if isinstance(game, CashGame) else None,
        stacks_changed=game.stacks_changed,
        prizes_left=_payouts_of(game).prizes_left,
        talks=save_talks(talks_in(game)),
        hands_played=table.hands_played,
        turn=table.turn,
        markers=(markers.button, markers.small_blind, markers.big_blind) if markers else None,
        bomb_pot_button=table.bomb_pot_button,
        bomb_pot_called=game.bomb_pot_called if isinstance(game, CashGame) else None,
        hand=save_hand(latest.hand, latest.dealt) if latest else None,
        prize_list=(prizes.amounts, prizes.other_stacks) if (prizes := session.prizes) else None,
        holes=session.deal.holes,
        board=session.deal.board,
        second_board=session.deal.second_board,
        unchosen=tuple(unchosen),
        time_outs=tuple(step for step, absence in unchosen.items() if absence is Absence.TIMED_OUT),
        pause=_PAUSE_WORDS[public.pause] if public.pause else None,
        due=public.due,
        on_bank=public.on_bank,
        played=public.played,
        moved_at=public.moved_at,
        quiet_since=public.quiet_since,
        stopped_by=public.stopped_by,
        barred=tuple(sorted(session.barred)),
        barred_marks=tuple(sorted(session.barred_marks)),
        ping=(session.ping.turn, session.ping.message_id) if session.ping else None,
    )


def save_options(settings: Settings) -> dict[str, Any]:
    return {
        name: value
        for name, field in OPTIONS.items()
        if (value := getattr(settings, field)) != getattr(_CLASSIC, field) or name in ALWAYS_SAVED
    }


def restore_options(saved: dict[str, Any]) -> Settings:
    return _SETTINGS.validate_python({OPTIONS[name]: value for name, value in saved.items()})


def absent_from(game: Game) -> set[PlayerId]:
    """Returns the players that its snapshot leaves out."""
    return game.former.keys() - _present(game)


def save_players(session: Session, chosen: set[PlayerId]) -> list[SavedPlayer]:
    everyone = enumerate(session.game.bought)
    return [_save_player(session, who, order) for order, who in everyone if who in chosen]


def restore_session(snapshot: Snapshot, absent: Iterable[SavedPlayer]) -> Session:
    in_order = sorted([*snapshot.players, *absent], key=lambda player: player.order)
    players = {PlayerId(player.id): player for player in in_order}
    public = PublicView(
        snapshot.id,
        snapshot.guild,
        snapshot.channel,
        PlayerId(snapshot.host),
        _restore_game(snapshot, players),
        _PAUSES[snapshot.pause] if snapshot.pause else None,
        snapshot.due,
        snapshot.on_bank,
        snapshot.played,
        snapshot.moved_at,
        snapshot.quiet_since,
        None if snapshot.stopped_by is None else PlayerId(snapshot.stopped_by),
        parent_id=snapshot.parent,
        runs=restore_runs(snapshot.runs),
        era=snapshot.era,
        pausing=snapshot.pausing,
        rematch_of=snapshot.rematch_of,
        practice=snapshot.practice,
        tournament_id=snapshot.tournament.night if snapshot.tournament else None,
        clock_ends=snapshot.tournament.clock_ends if snapshot.tournament else None,
        arriving=_those(players, lambda player: player.arriving),
        first_timers=_those(players, lambda player: player.first_timer),
        asked_twice=_those(players, lambda player: player.asked_twice),
    )
    return Session(
        public,
        Deal(snapshot.holes, snapshot.board, snapshot.second_board),
        reads={
            who: Read({Trait(trait): belief for trait, belief in player.read.items()})
            for who, player in players.items()
            if player.read is not None
        },
        prizes=PrizeList(*snapshot.prize_list) if snapshot.prize_list else None,
        bank_used={who: p.bank_used for who, p in players.items() if p.bank_used is not None},
        timed_out=_those(players, lambda player: player.timed_out),
        check_folds=_those(players, lambda player: player.check_fold),
        early_calls={who: p.early_call for who, p in players.items() if p.early_call is not None},
        seeds=restore_seeds(snapshot.runs),
        barred=frozenset(map(PlayerId, snapshot.barred)),
        barred_marks=frozenset(snapshot.barred_marks),
        ping=Ping(*snapshot.ping) if snapshot.ping else None,
    )


def _those(players: dict[PlayerId, SavedPlayer], flag: Callable[[SavedPlayer], bool]) -> frozenset[PlayerId]:
    return frozenset(who for who, player in players.items() if flag(player))


def _present(game: Game) -> set[PlayerId]:
    return {player.id for player in game.seated}.union(game.dealt)


def _payouts_of(game: Game) -> Payouts:
    return game.payouts if isinstance(game, SitAndGo) else Payouts()


def _save_player(session: Session, who: PlayerId, order: int) -> SavedPlayer:
    game, read = session.game, session.reads.get(who)
    former, payouts = game.former.get(who), _payouts_of(game)
    player = former.player if former else game.table.player(who)
    rebuy, cash = game.rebuy_of(who), game if isinstance(game, CashGame) else None
    return SavedPlayer(
        id=who,
        name=player.name,
        order=order,
        stack=player.stack,
        bought=game.bought[who],
        chair=player.chair,
        computer=player.computer,
        seat=_SEAT_WORDS[player.state_if_staying],
        leaving=player.leaving,
        straddles=player.straddles,
        hides_seven_deuce=player.hides_seven_deuce,
        rebuying=rebuy is not None,
        reserved=game.reserved_for(who),
        rebuy_to=rebuy.stack if rebuy and rebuy.stack != game.settings.chips else 0,
        unapproved=bool(game.asking_for(who)),
        stack_change=cash.stack_changes.get(who) if cash else None,
        taken_off=game.taken_off.get(who, 0),
        earlier_blinds=cash.earlier_blinds.get(who, 0.0) if cash else 0.0,
        gone=("left" if former.left else "finished") if former else None,
        place=former.place if former else None,
        newcomer=who in game.newcomers,
        first_timer=who in session.public.first_timers,
        arriving=who in session.public.arriving,
        removed=who in game.removed,
        remover=who in game.removers,
        cashed_out=payouts.cashed_out.get(who),
        compensated=payouts.compensated.get(who),
        bounties=payouts.bounties.get(who, 0),
        bounty=payouts.heads.get(who),
        offers_made=talks_in(game).made.get(who),
        bank_used=session.bank_used.get(who),
        asked_twice=who in session.public.asked_twice,
        timed_out=who in session.timed_out,
        check_fold=who in session.check_folds,
        early_call=session.early_calls.get(who),
        read={trait.value: belief for trait, belief in read.beliefs.items()} if read else None,
    )


def _restore_game(snapshot: Snapshot, players: dict[PlayerId, SavedPlayer]) -> Game:
    settings = restore_options(snapshot.options)
    seated_players = {who: _restore_player(player) for who, player in players.items()}
    former = {
        who: FormerPlayer(seated_players[who], player.gone == "left", player.place)
        for who, player in players.items()
        if player.gone
    }
    latest = None
    if snapshot.hand:
        hand = restore_hand(snapshot.hand)
        number = snapshot.hands_played if hand.over else snapshot.hands_played + 1
        dealt = tuple(seated_players[PlayerId(who)] for who in snapshot.hand.dealt)
        unchosen = {
            s: Absence.TIMED_OUT if s in snapshot.time_outs else Absence.AWAY for s in snapshot.unchosen
        }
        latest = TableHand(number, hand, dealt, unchosen)
    table = Table(
        tuple(seated_player for who, seated_player in seated_players.items() if who not in former),
        Markers(*map(Chair, snapshot.markers)) if snapshot.markers else None,
        latest,
        snapshot.hands_played,
        snapshot.turn,
        None if snapshot.bomb_pot_button is None else Chair(snapshot.bomb_pot_button),
    )
    kind: Callable[..., Game] = GAME_KINDS[settings.mode] if snapshot.begun else Lobby
    if at := snapshot.tournament:
        kind = partial(TournamentTable, number=at.number, briefing=restore_briefing(at))
    bought = {who: player.bought for who, player in players.items()}
    ending = Ending(snapshot.ending) if snapshot.ending else None
    game = kind(
        settings,
        table,
        snapshot.last_hand,
        ending,
        bought=bought,
        former=former,
        newcomers=tuple(who for who, player in players.items() if player.newcomer),
        removed=_those(players, lambda player: player.removed),
        removers=_those(players, lambda player: player.remover),
        stacks_changed=snapshot.stacks_changed,
        taken_off={who: player.taken_off for who, player in players.items() if player.taken_off},
    )
    match game:
        case Lobby():
            return replace(game, cast=CAST)
        case CashGame():
            return _restore_cash(game, snapshot, players)
        case SitAndGo():
            payouts = Payouts(
                {who: p.cashed_out for who, p in players.items() if p.cashed_out is not None},
                {who: p.compensated for who, p in players.items() if p.compensated is not None},
                snapshot.prizes_left,
                {who: p.bounties for who, p in players.items() if p.bounties},
                {who: p.bounty for who, p in players.items() if p.bounty is not None},
            )
            talks = restore_talks(
                snapshot.talks, {who: p.offers_made for who, p in players.items() if p.offers_made}
            )
            game = replace(game, levels_skipped=snapshot.levels_skipped, rising=snapshot.rising)
            return replace(game, blind_level=snapshot.blind_level, payouts=payouts, talks=talks)
    return game


def _restore_cash(game: CashGame, snapshot: Snapshot, players: dict[PlayerId, SavedPlayer]) -> CashGame:
    new_blinds = None
    if snapshot.new_blinds:
        small, big, chair = snapshot.new_blinds
        new_blinds = NewBlinds(small, big, None if chair is None else Chair(chair))
    return replace(
        game,
        rebuys={
            who: PendingRebuy(p.rebuy_to or game.settings.chips, p.reserved, not p.unapproved)
            for who, p in players.items()
            if p.rebuying
        },
        stack_changes={who: StackChange(*p.stack_change) for who, p in players.items() if p.stack_change},
        new_blinds=new_blinds,
        earlier_blinds={who: p.earlier_blinds for who, p in players.items() if p.earlier_blinds},
        bomb_pot_called=snapshot.bomb_pot_called,
    )


def _restore_player(player: SavedPlayer) -> SeatedPlayer:
    staying = _SEATS[player.seat]
    state = Leaving(staying) if player.leaving else staying
    who, chair = PlayerId(player.id), Chair(player.chair)
    choices = player.straddles, player.hides_seven_deuce
    return SeatedPlayer(who, player.name, player.computer, player.stack, chair, state, *choices)
