"""After any run of requests, each person's prospect is what playing on then brings them.

With no Discord in the way, this reaches corners of the seating rules that `tests/bot/evenings` seldom does.
"""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from random import Random

import pytest

from bot.common.errors import Denied
from bot.table.rules.play import dealing, host_changes, hosting, moves
from bot.table.rules.play.prospects import Prospect, prospect_of
from bot.table.rules.play.schedule import Due, pending, settle
from bot.table.storage import saves
from bot.tournaments.rules import coordination
from bot.tournaments.rules import moves as tournament_moves
from bot.tournaments.rules.club_tournament import Plan
from engine.cards import DECK
from engine.cash import StackChange
from engine.rules.betting import legal_actions
from engine.rules.errors import RuleError
from engine.rules.settings import House, Mode, Settings
from tests.engine.telling import random_action

PEOPLE = [moves.User(number, "Sam") for number in range(1, 6)]
MODERATOR = moves.User(9, "Mo", moderator=True)


def after(session, move):
    return settle(session, move(session).then(dealing.deal_promptly), now=0, pace=1).session


def played_on(session, rng, choose):
    turn = session.game.table.to_act
    return after(
        session,
        {
            Due.CLOSE: partial(hosting.resume, user=MODERATOR),
            Due.DEAL: lambda s: dealing.deal_hand(s, rng.sample(DECK, len(DECK)), now=0),
            Due.DEALER: dealing.deal_on,
            Due.CHECK_FOLD: partial(dealing.check_or_fold, turn=turn),
        }.get(pending(session), lambda s: moves.act(s, turn, choose(turn.hand))),
    )


def any_change(session, rng):
    """Any change that the Host panel makes."""
    who = rng.choice(session.game.seated).id
    chips, coin = session.game.asking_for(who) or 200, rng.random() < 0.7
    return rng.choice(
        [
            partial(host_changes.change_blinds, small=5, big=rng.choice([10, 20, 60])),
            host_changes.raise_blinds,
            partial(host_changes.change_stack, player_id=who, change=StackChange(90, adds=coin)),
            partial(host_changes.seat_computer, rng=rng),
            partial(host_changes.remove_computer, computer_id=who),
            partial(host_changes.hand_over, person_id=who),
            *[partial(host_changes.answer_buy_in, person_id=who, chips=chips, approved=coin)] * 3,
        ]
    )(session, MODERATOR)


def any_request(rng):
    if rng.random() < 0.3:
        return partial(any_change, rng=rng)
    user = rng.choice(PEOPLE)
    of_a_seat = [moves.leave, moves.sit_out, moves.come_back, moves.rebuy]
    usual = [partial(moves.join, user=user, rng=rng), *(partial(m, person_id=user.id) for m in of_a_seat)]
    rare = [hosting.pause, hosting.announce_last_hand, partial(hosting.kick, person_id=user.id)]
    return partial(rng.choice(rare), user=MODERATOR) if rng.random() < 0.04 else rng.choice(usual)


def sessions(seed):
    rng = Random(seed)
    settings = Settings(
        mode=rng.choice([Mode.CASH, *Mode]),
        house=rng.choice(list(House)),
        chips=200,
        seats=rng.choice([4, 10]),
        computers=rng.choice([0, 0, 2, 3]),
    )
    settings = replace(settings, approve_buy_ins=settings.mode is Mode.CASH and seed % 3 == 0)
    session = moves.open_lobby(1, 1, PEOPLE[0], settings)
    for friend in PEOPLE[1 : rng.randint(2, 4)]:
        session = after(session, partial(moves.join, user=friend, rng=rng))
    session = after(session, partial(moves.begin, user=PEOPLE[0], rng=rng))
    for _ in range(120):
        if session.game.ending:
            return
        if rng.random() < 0.6:
            session = played_on(session, rng, partial(random_action, rng=rng))
            continue
        with suppress(Denied, RuleError):
            session = after(session, any_request(rng))
            yield session


def coming_hands(session):
    """The game as each of the next hands is dealt, and as it then stands, with checks and folds alone."""
    dealt, rng, number = [], Random(0), session.game.hand_number
    for _ in range(1000):
        if session.game.ending or len(dealt) > len(session.game.seated):
            break
        before, session = session, played_on(session, rng, lambda hand: legal_actions(hand).check_or_fold)
        if before.public.pause and session.public.pause:
            break
        if session.game.hand_number > number:
            dealt.append(session.game)
            number += 1
    return dealt, session.game


def check(session):
    assert saves.load(saves.dump(session), *saves.dump_absent(session).values()) == session
    names = [player.name for player in session.game.all_players]
    assert len(set(names)) == len(names)
    assert sum(player.net for player in session.game.all_players) == 0
    dealt, last = coming_hands(session)
    assert last.ending or not session.game.last_hand
    for person in session.game.people:
        hands = [game for game in dealt if person.id in game.dealt]
        yield (prospect := prospect_of(session.public, person.id))
        match prospect:
            case Prospect.NEXT_HAND:
                assert hands[:1] == dealt[:1]
            case Prospect.BIG_BLIND:
                assert hands or len(dealt) <= len(last.seated)
            case Prospect.LEAVING | Prospect.NEEDS_CHIPS | Prospect.NEEDS_APPROVAL:
                assert not hands
            case Prospect.NO_MORE_HANDS | Prospect.NEEDS_PLAYERS:
                assert not dealt


@pytest.mark.parametrize("games", [25, pytest.param(500, marks=pytest.mark.slow)])
def test_every_prospect_comes_true(games):
    met = {prospect for seed in range(games) for session in sessions(seed) for prospect in check(session)}
    assert met == set(Prospect) - {Prospect.FIRST_DEAL, Prospect.WITH_THE_TOURNAMENT}


def test_a_seat_in_a_clubs_tournament_is_dealt_in_as_it_goes_on():
    rng = Random(0)
    tournament = replace(tournament_moves.announce(1, 1, MODERATOR.id, Plan("Friday")), id=1)
    for person in PEOPLE:
        tournament = tournament_moves.register(tournament, user=person, rng=rng).tournament
    start = partial(tournament_moves.start, by=MODERATOR.id, rng=rng)
    (seated,) = coordination.direct(
        coordination.TournamentWithTables(tournament), start, coordination.Moment(0, 1, rng)
    ).tables.values()
    session = seated.session
    assert {prospect_of(session.public, person.id) for person in PEOPLE} == {Prospect.WITH_THE_TOURNAMENT}
    dealt = dealing.deal_hand(session, rng.sample(DECK, len(DECK)), now=0).session
    assert set(dealt.game.dealt) == {person.id for person in PEOPLE}
