"""A game that outlasts its first runs of decks."""

from random import Random

from bot.common.background import QuickWork
from bot.common.lag import LagMonitor
from bot.common.second_process import SecondProcess
from bot.common.settings.people import People
from bot.privacy.storage.erasure import erase
from bot.table.rules.events import Change
from bot.table.rules.play import moves
from bot.table.rules.play.moves import User
from bot.table.rules.sealing.moves import NOTICE, cut, note_posted, reseal, run_for, unposted
from bot.table.running.autoplay import Autoplay
from bot.table.running.proofs import Proofs
from bot.table.storage.games import Games
from engine.rules.settings import Mode, Settings
from engine.rules.state import FOLD
from engine.sealing.decks import RUN
from tests.engine.sealing.checker import holds

ADA, BEN, CY = User(101, "Ada"), User(102, "Ben"), User(103, "Cy")


async def test_each_fingerprint_comes_in_good_time_and_a_spent_run_still_gives_proofs(database):
    games, rng = Games(database), Random(1)
    autoplay = Autoplay(
        rng, lambda: 0, People(database), QuickWork(), SecondProcess(None, LagMonitor(lambda: 0))
    )
    lobby = moves.open_lobby(1, 2, ADA, Settings(Mode.CASH, computers=0))
    stored = await games.create(await autoplay.with_sealed_decks(lobby))
    session, posted = stored.session, {stored.session.public.runs[0].fingerprint.hex(): 0}

    async def save(change):
        nonlocal stored
        stored = await games.save(stored, change)
        return stored.session

    for person in BEN, CY:
        session = await save(moves.join(session, person, rng))
    session = await save(cut(session, CY.id, "Pemberton").then(lambda cut: moves.leave(cut, CY.id)))
    session = await save(moves.begin(session, ADA, rng))
    while session.game.hands_played < 2 * RUN + 1:
        if turn := session.game.table.to_act:
            change = moves.act(session, turn, FOLD)
            # Saving every hand would take too long.
            session = await save(change) if session.game.hand_number % RUN < 2 else change.session
        elif waiting := unposted(session.public):
            posted[waiting[0].fingerprint.hex()] = session.game.hands_played
            session = note_posted(session, waiting[0].fingerprint).session
            session = await save(cut(session, ADA.id, f"after {session.game.hands_played}"))
        else:
            session = (await autoplay.due_move(session))(session).session
    assert list(posted.values()) == [0, RUN - NOTICE, 2 * RUN - NOTICE]
    await save(Change(session))
    await erase(database, CY.id)
    session = (await games.load(session.id)).session
    assert len(session.seeds) == 2

    told = {}
    for hand in 1, RUN, RUN + 1, 2 * RUN, 2 * RUN + 1:
        proof, _ = await Proofs(games).of(session, await games.hand(session.id, hand), ADA.id)
        assert holds(proof.to_json())
        told[hand] = list(posted).index(proof.fingerprint), [made.words for made in proof.cuts]
    assert told == {
        1: (0, [None]),
        256: (0, [None, "after 240"]),
        257: (1, ["after 240"]),
        512: (1, ["after 240", "after 496"]),
        513: (2, ["after 496"]),
    }


async def test_runs_that_were_cut_short_still_give_proofs_once_the_game_has_dropped_them(database):
    games, rng = Games(database), Random(1)
    autoplay = Autoplay(
        rng, lambda: 0, People(database), QuickWork(), SecondProcess(None, LagMonitor(lambda: 0))
    )
    lobby = moves.open_lobby(1, 2, ADA, Settings(Mode.CASH, computers=0))
    stored = await games.create(await autoplay.with_sealed_decks(lobby))
    session = moves.join(stored.session, BEN, rng).then(lambda full: moves.begin(full, ADA, rng)).session
    resealed_from, dealt_from = [3, RUN - 2], {}
    while (hand := session.game.hands_played + 1) <= 2 * RUN - NOTICE + 1:
        if turn := session.game.table.to_act:
            change = moves.act(session, turn, FOLD)
            if hand in (2, 3, RUN - 3, RUN - 2, RUN):
                stored = await games.save(stored, change)
                dealt_from[hand] = run_for(session.public, hand).fingerprint.hex()
            session = change.session
        elif hand in resealed_from:
            resealed_from.remove(hand)
            session = reseal(session, *await autoplay.new_run(hand)).session
        elif waiting := unposted(session.public):
            session = note_posted(session, waiting[0].fingerprint).session
        else:
            session = (await autoplay.due_move(session))(session).session
    assert [run.first_hand for run in session.public.runs] == [RUN + 1, 2 * RUN + 1]
    assert len(set(dealt_from.values())) == 3
    for hand, fingerprint in dealt_from.items():
        proof, _ = await Proofs(games).of(session, await games.hand(session.id, hand), ADA.id)
        assert (holds(proof.to_json()), proof.fingerprint) == (True, fingerprint)
