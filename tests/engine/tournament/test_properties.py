"""Seeded tournaments of any size, with hands that overlap and everything that people can do meanwhile."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from math import ceil
from random import Random

import pytest

from engine.game import Ending
from engine.rules.errors import Refused
from engine.rules.settings import Ante, House
from engine.tournament import entries
from engine.tournament.format import CLUB_TABLE, MAX_ENTRANTS, Format
from engine.tournament.progress import proceed
from engine.tournament.tournament import Hold
from tests.engine.tournament.field import Field


def any_rules(rng, people):
    table = {"seats": rng.randint(2, 10), "house": rng.choice(list(House)), "ante": rng.choice(list(Ante))}
    if people > 40:
        table["seats"] = max(6, table["seats"])
    late = rng.choice([0, 1, 2])
    rules = Format(
        replace(CLUB_TABLE, minutes_per_level=1, **table),
        fill_to=rng.choice([0, 0, min(MAX_ENTRANTS, people + 3)]),
        late_levels=late,
        re_entries=late and rng.randint(0, 2),
        add_on=late and rng.choice([0, 500]),
        break_every=rng.choice([0, 2]),
        break_minutes=1,
        paid_places=rng.choice([0, rng.randint(1, people)]),
    )
    rules.check()
    return rules


class RandomField(Field):
    """It keeps its own count of the chips granted, and checks the rules after every move."""

    def __init__(self, people, seed):
        self.granted = None
        super().__init__(any_rules(Random(seed), people), people, seed)
        rules = self.tournament.format
        self.granted, self.seen = max(people, rules.fill_to) * rules.settings.chips, Counter()

    def take(self, tournament):
        before = self.tournament
        super().take(tournament)
        if self.granted is not None:
            now, rules = self.tournament, self.tournament.format
            new_entries = now.entries - before.entries
            self.granted += (
                new_entries * rules.settings.chips + len(now.added_on - before.added_on) * rules.add_on
            )
            self.check_chips()
            self.check_seats_and_places()
            if not now.ending:
                self.check_balance()
                self.check_nobody_left_a_hand(tournament)
                assert proceed(now, self.rng) == now

    def check_chips(self):
        now = self.tournament
        assert now.chips + sum(out.player.stack for out in now.former.values()) == self.granted
        assert all(out.left or not out.player.stack for out in now.former.values()) or now.ending

    def check_seats_and_places(self):
        now = self.tournament
        seated = [player.id for game in self.games.values() for player in game.seated]
        assert sorted([*seated, *now.former]) == sorted(now.bought)
        for game in self.games.values():
            assert len({player.chair for player in game.seated}) == len(game.seated) <= now.settings.seats
        places = sorted(out.place for out in now.former.values())
        assert places == [len(seated) + 1 + places.index(place) for place in places]

    def check_balance(self):
        """Only a hand in play, a round on the bubble, or the wait for a final table excuses it."""
        now, sizes = self.tournament, self.sizes
        idle = [number for number, game in self.games.items() if not game.live_hand]
        if now.round:
            assert len(now.seated) + len(now.round.out) == now.paid_places + 1
        elif now.final_table_due:
            assert not now.between_hands
        elif idle:
            assert len(sizes) == max(1, ceil(len(now.seated) / now.settings.seats))
            assert max(sizes[number] for number in idle) - min(sizes.values()) <= 1

    def check_nobody_left_a_hand(self, before):
        for number, table in before.tables.items():
            if table.in_play:
                assert set(table.in_play.dealt) <= set(self.at(number))

    def step(self):
        rng, now = self.rng, self.tournament
        if rng.random() < 0.25:
            with suppress(Refused):
                self.meddle()
            return
        free = [number for number, game in self.games.items() if not game.hold]
        if not free:
            self.seen[now.standstill] += 1
            self.end_the_standstill()
        elif (game := self.games[number := rng.choice(free)]).live_hand:
            self.play(number, {who for who in game.dealt if rng.random() < 0.3})
            self.wait(rng.uniform(0, 20) / len(self.sizes or [1]))
        else:
            self.seen["hand for hand"] += now.round is not None
            self.deal(number)
            assert self.games[number].hand.setup.stakes == now.stakes

    def end_the_standstill(self):
        now = self.tournament
        assert now.standstill, "every table is waiting for another"
        if now.standstill is Hold.PAUSED:
            self.take(now.resume())
        elif now.standstill is Hold.BREAK:
            self.wait(25)
        elif now.standstill is Hold.EVERYONE_AWAY:
            self.report(self.games[now.table_of(now.people[0].id)].come_back(now.people[0].id))
        else:
            self.enter(next(filter(now.may_re_enter, now.former)))

    def meddle(self):
        rng, now = self.rng, self.tournament
        anyone, player = rng.choice(list(now.bought)), rng.choice(now.people or now.seated or [None])
        game = player and not player.computer and self.games[now.table_of(player.id)]
        moves = {
            lambda: self.enter(max(now.bought) + 1): 10,
            lambda: self.enter(abs(anyone)): 20,
            lambda: self.take(entries.add_on(now, anyone)): 30,
            lambda: game and self.report(game.sit_out(player.id)): 6,
            lambda: game and self.report(game.come_back(player.id)): 10,
            lambda: game and self.report(game.leave(player.id)): 2,
            lambda: self.take(now.remove(anyone)): 1,
            lambda: self.take(now.pause()): 2,
            lambda: self.take(now.resume()): 20,
            lambda: self.take(now.pass_over(rng.choice(list(self.games)))): 1,
        }
        rng.choices(list(moves), list(moves.values()))[0]()


def played_out(people, seed):
    field = RandomField(people, seed)
    for _ in range(100 * people + 1000):
        if field.tournament.ending:
            break
        field.step()
    assert field.tournament.ending is Ending.PLAYED_OUT
    assert not field.games
    assert field.tournament.standings()[0].place == 1
    return field.seen


def test_small_fields_keep_the_rules_through_every_kind_of_wait():
    seen = sum((played_out(people, seed=people) for people in range(2, 22)), Counter())
    assert all(seen[wait] for wait in ("hand for hand", Hold.BREAK, Hold.PAUSED))


@pytest.mark.parametrize("people", [64, MAX_ENTRANTS])
def test_large_fields_keep_the_rules(people):
    played_out(people, seed=people)


@pytest.mark.slow
@pytest.mark.parametrize("people", range(2, MAX_ENTRANTS + 1))
def test_every_size_of_field_keeps_the_rules(people):
    for seed in range(max(1, 100 // people)):
        played_out(people, seed=1000 * people + seed)
