"""A tournament and the games at its tables, with nothing around them."""

from dataclasses import replace
from random import Random

from engine.cards import DECK
from engine.rules.betting import legal_actions
from engine.rules.dealer import deal_from
from engine.rules.state import Action
from engine.table.table import Table
from engine.tournament import entries
from engine.tournament.format import CLUB_TABLE, Format
from engine.tournament.progress import proceed
from engine.tournament.table import Briefing, TournamentTable
from engine.tournament.tournament import Tournament


def rules_for(seats=9, **rules):
    return Format(replace(CLUB_TABLE, seats=seats), **rules)


class Field:
    def __init__(self, rules, people, seed=0):
        self.rng, self.games, self.tournament = Random(seed), {}, Tournament(rules)
        for who in range(1, people + 1):
            self.enter(who)
        self.take(entries.begin(self.tournament, ["Mabel", "Otto"], self.rng))

    def take(self, tournament):
        self.tournament = now = proceed(tournament, self.rng)
        for number in now.tables.keys() - self.games.keys():
            settings, briefing = now.format.table_settings, Briefing.of(now, number)
            self.games[number] = TournamentTable(settings, Table(), number=number, briefing=briefing)
        followed = {number: game.following(now) for number, game in self.games.items()}
        self.games = {number: game for number, game in followed.items() if not game.ending}

    def report(self, game):
        self.games[game.number] = game
        self.take(self.tournament.report(game.number, game.table))

    def enter(self, who):
        self.take(entries.enter(self.tournament, who, f"Player {who}", self.rng))

    def wait(self, seconds):
        self.take(self.tournament.after(seconds))

    def deal(self, *numbers):
        for number in numbers or list(self.games):
            self.report(self.games[number].next_hand())

    def play(self, number, shovers=()):
        """These go all in, and the others check or fold."""
        game = self.games[number]
        deal = deal_from(self.rng.sample(DECK, len(DECK)), len(game.dealt), game.settings.house)
        while hand := game.live_hand:
            if game.actor is None:
                game = game.deal_on(deal)
                continue
            legal = legal_actions(hand)
            push = Action(legal.wager, legal.most) if legal.wager else legal.check_or_call
            game = game.act(game.actor.id, push if game.actor.id in shovers else legal.check_or_fold)
        self.report(game)

    def bust(self, number, *losers):
        """End the hand in play as though these had lost everything to another player in it."""
        game = self.games[number]
        while game.live_hand:
            game = game.act(game.actor.id, legal_actions(game.live_hand).check_or_fold)
        winner = next(player for player in game.players if player.id not in losers)
        beaten = [player for player in game.players if player.id in losers]
        paid = replace(winner, stack=winner.stack + sum(player.stack for player in beaten))
        self.report(replace(game, table=game.table.updated([paid, *(replace(p, stack=0) for p in beaten)])))

    def at(self, number):
        return [player.id for player in self.games[number].seated]

    @property
    def sizes(self):
        return {number: len(game.seated) for number, game in self.games.items()}

    def place(self, who):
        return self.tournament.find(who).place
