"""Holds the ledger to its rules over time, by sums of its own as well as the doctor's."""

from collections import Counter, defaultdict
from itertools import pairwise

from sqlalchemy import select

from bot.common.storage.schema import accounts, ledger
from bot.table.rules.bankroll.accounts import DAY
from bot.tournaments.storage.store import read_tournament
from bot.upkeep.storage.audit import discrepancies
from engine.rules.settings import Mode


class Books:
    def __init__(self):
        self.rows, self.owners = [], {}  # Owners are remembered here after the bot has forgotten them.

    async def check(self, database, session=None):
        """Nothing may be moving meanwhile."""
        async with database.read() as connection:
            rows = (await connection.execute(select(ledger).order_by(ledger.c.id))).all()
            owned = select(accounts.c.id, accounts.c.user_id).where(accounts.c.user_id.is_not(None))
            owners = dict((await connection.execute(owned)).all())
        assert rows[: len(self.rows)] == self.rows, "a row of the ledger was changed"
        await self._check_tournaments(database, rows, owners)
        staked = session and session.game.settings.bankroll
        if rows == self.rows and not staked:
            return
        self.rows, self.owners = rows, self.owners | owners
        assert await discrepancies(database) == []
        self._check_accounts()
        if staked:
            self._check_game(session, owners)

    def _check_accounts(self):
        balances, given = Counter(), defaultdict(list)
        for row in self.rows:
            balances[row.account_id] += row.chips
            assert balances[row.account_id] >= 0, "a balance was overdrawn"
            given[row.occasion, self.owners.get(row.account_id, -row.account_id)].append(row.at)
        for (occasion, _owner), times in given.items():
            for earlier, later in pairwise(times):
                assert occasion != "start" or later - earlier >= DAY, "two starting balances in a day"
                assert occasion != "top-up" or later // DAY > earlier // DAY, "two top-ups in a day"

    async def _check_tournaments(self, database, rows, owners):
        moved = defaultdict(Counter)
        for row in rows:
            if row.tournament_id:
                moved[row.tournament_id][owners.get(row.account_id)] += row.chips
        for tournament_id, chips in moved.items():
            async with database.read() as connection:
                tournament = (await read_tournament(connection, tournament_id)).tournament.state
            if tournament.ending:
                assert chips.total() == 0, "a tournament that has ended kept chips, or made some"
                continue
            still_in = {*tournament.registered, *(person.id for person in tournament.people)}
            for who in owners.values():
                bought = 1 + tournament.re_entries.get(who, 0) + (who in tournament.added_on)
                if who in still_in:
                    paid = tournament.payouts.paid_to(who) - chips[who]
                    assert paid == tournament.format.buy_in * bought, f"{who} did not pay once"
                elif not tournament.begun:
                    assert chips[who] == 0, f"{who} has paid, and is not registered"

    def _check_game(self, session, owners):
        game, moved = session.game, Counter()
        for row in self.rows:
            if row.game_id == session.id:
                moved[owners.get(row.account_id)] += row.chips
        if game.ending:
            assert moved.total() == 0, "a game that has ended kept chips, or made some"
        if game.settings.mode is Mode.TOURNAMENT:
            for person in () if game.ending else game.people:
                paid = (game.payouts.paid_to(person.id) if game.begun else 0) - moved[person.id]
                assert paid == game.settings.price, f"{person.name} did not pay once"
        elif game.begun:
            for person in (player for player in game.all_players if player.id in owners.values()):
                held = person.stack + game.reserved_for(person.id)
                on_table = held if person.seated and not game.ending else 0
                assert moved[person.id] + on_table == person.net, f"{person.name}'s rows are not their result"
