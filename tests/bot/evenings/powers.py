"""No use of a host's or director's power raises anyone's chips plus their stack's value.

Every save is held to that, since a stop or a removal takes effect in a later one, when its hand ends.
"""

from bot.table.rules.bankroll.positions import Position, positions_in_tournament
from bot.table.storage.games import Games
from bot.tournaments.storage.store import StoredTournaments
from engine.game import Ending
from engine.tournament.sit_and_go import SitAndGo
from tests.engine.odds.test_icm import by_the_definition

ODD_CHIP = 1.001


def assert_hand_is_played(before, after):
    """At one table. It is neither voided, nor folded for someone because they are removed."""
    if (hand := before.table.in_play) is None:
        return
    assert not after.ending or after.hands_played == hand.number, "a hand with chips at stake was voided"
    for seat in hand.hand.live:
        player = hand.players[seat]
        if player.id in after.removed - before.removed and (now := after.table.find(player.id)):
            assert now.leaving == player.leaving, f"{player.name} may not play their hand"


def assert_deal_was_agreed(before, after):
    offer = before.talks.open_offer
    assert offer.amounts.keys() == {player.id for player in before.seated}, "a deal left someone out"
    assert len(offer.agreed) == len(offer.amounts) - 1, "a deal was made without everyone"
    paid = {who: after.payouts.paid_to(who) - before.payouts.paid_to(who) for who in offer.amounts}
    assert paid == offer.amounts, "a deal paid other figures than it showed"


def assert_nobody_gains(before, after):
    """From a prize pool, by anything but the cards, an entry, a deal, or a player's own choice to leave."""
    if after.ended_in_a_deal and not before.ending:
        assert_deal_was_agreed(before, after)
        return
    stacks = {p.id: after.find(p.id).stack for p in before.seated if p.id in before.pool.paid_in}
    still_in = {who: chips for who, chips in stacks.items() if chips}
    gave_up = any(after.find(who).left and who not in after.removed for who in still_in)
    if before.ending or gave_up or after.pool.chips > before.pool.chips:
        return
    was, now = (
        _worth(before, still_in),
        _worth(after, {w: c for w, c in still_in.items() if w not in after.former}),
    )
    # Each payout is in whole chips, and several removals and an ending may fall due in one save.
    paid_out = after.payouts.cashed_out.keys() - before.payouts.cashed_out.keys()
    payouts = max(1, len(paid_out & after.removed) + bool(paid_out - after.removed))
    payouts *= 2 if before.format.bounty else 1
    for who in still_in:
        assert abs(now[who] - was[who]) < payouts * ODD_CHIP, (
            f"{who} was worth {was[who]}, and is worth {now[who]}"
        )
    for who, paid in before.pool.paid_in.items():
        assert positions_in_tournament(after).get(who, Position()).paid == paid, f"{who} was refunded"


def assert_stacks_are_their_owners(before, after):
    """In a cash game, chips come and go only by buy-ins that were asked for, and blinds only with a deal."""
    assert (after.stacks_changed, after.stack_changes) == (False, {}), "a host changed a stack"
    assert not any(player.computer for player in after.seated), "a computer brought chips from nowhere"
    if after.settings.big_blind != before.settings.big_blind:
        assert after.hand_number > before.hand_number, "the blinds changed within a hand"
    if after.hands_played == before.hands_played:
        assert all(after.find(p.id).net == p.net for p in before.all_players), (
            "a result changed between hands"
        )


def _worth(tournament, stacks):
    open_prizes = [prize for prize in tournament.pool.prizes[: len(stacks)] if prize]
    values = dict(zip(stacks, by_the_definition(list(stacks.values()), open_prizes), strict=True))
    # Bounties that were won are by the cards. The open ones, and the winner's own, go by chips.
    heads = sum(tournament.heads.get(who, 0) for who in stacks)
    for who, stack in stacks.items():
        values[who] += heads * stack / sum(stacks.values())
    for who, won in tournament.payouts.bounties.items():
        player = tournament.find(who)
        kept = tournament.ending is Ending.PLAYED_OUT and player.stack and not player.left
        values[who] = values.get(who, 0) - won + (tournament.bounty_on(who) if kept else 0)
    positions = positions_in_tournament(tournament)
    chips = {who: positions.get(who, Position()) for who in tournament.bought}
    return {who: each.prize - each.paid + values.get(who, 0) for who, each in chips.items()}


class Powers:
    def __init__(self, monkeypatch):
        self.games, self.tournaments = [], []
        prepare, save = Games.prepare, StoredTournaments.save

        def note_game(games, seen, change):
            self.games.append((seen.session, change.session))
            return prepare(games, seen, change)

        def note_tournament(tournaments, seen, change, *rest):
            if change.of_tournament:
                self.tournaments.append((seen, change))
            return save(tournaments, seen, change, *rest)

        monkeypatch.setattr(Games, "prepare", note_game)
        monkeypatch.setattr(StoredTournaments, "save", note_tournament)

    async def __call__(self, _changed):
        games, tournaments, self.games, self.tournaments = self.games, self.tournaments, [], []
        for before, after in games:
            if before.game.settings.bankroll:
                assert_hand_is_played(before.game, after.game)
                if before.game.allows_rebuys:
                    assert_stacks_are_their_owners(before.game, after.game)
                if isinstance(before.game, SitAndGo):
                    assert_nobody_gains(before.game.tournament, after.game.tournament)
        for seen, change in tournaments:
            if seen.tournament.state.format.buy_in:
                for number in change.tables.keys() & seen.tables.keys():
                    assert_hand_is_played(
                        seen.tables[number].session.game, change.tables[number].session.game
                    )
                assert_nobody_gains(seen.tournament.state, change.of_tournament.tournament.state)
