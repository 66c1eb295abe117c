"""Says what a person is told about their seat, worded from the state that their request left it in."""

from bot.common.settings.preferences import Preferences
from bot.common.words.language import N_, _, number
from bot.common.words.text import bold, sentences
from bot.table.rules.play.prospects import Prospect, prospect_of
from bot.table.rules.session import PublicView
from bot.table.words.bankroll import on_leaving, paid_in
from engine.game import Game
from engine.table.names import unnumbered
from engine.table.seats import PlayerId

_NOW = N_("Your stack is {chips}.")
PROSPECTS = {
    Prospect.LEAVING: N_("You will leave when this hand ends."),
    Prospect.FIRST_DEAL: N_("Play begins when someone presses **Deal**."),
    Prospect.IN_THIS_HAND: N_("You are in this hand."),
    Prospect.NO_MORE_HANDS: N_("No more hands will be dealt in this game."),
    Prospect.NEEDS_APPROVAL: N_("You are dealt in once the host approves your buy-in."),
    Prospect.NEEDS_CHIPS: N_("You are out of chips. Press **Rebuy** to be dealt in."),
    Prospect.SITTING_OUT: N_("You are sitting out. Press **I'm back** to be dealt in."),
    Prospect.WITH_THE_TOURNAMENT: N_("You are dealt in as the tournament goes on."),
    Prospect.NEEDS_PLAYERS: N_("The next hand is dealt when another player is ready."),
    Prospect.AFTER_THE_PAUSE: N_("The table is paused until the host resumes it."),
    Prospect.BIG_BLIND: N_("You are dealt in at your next big blind."),
    Prospect.NEXT_HAND: N_("You are dealt in from the next hand."),
}


def prospect(view: PublicView, person_id: int) -> str:
    return _(PROSPECTS[prospect_of(view, person_id)])


def where_cards_come(own: Preferences) -> str:
    if own.dms and not own.dms_closed_until:
        return _("Your cards come by DM, which `/holdem settings` can turn off.")
    return _("Your cards come under the table, where only you can see them.")


def joined(view: PublicView, person_id: int, own: Preferences) -> str:
    seat, paid = _("You have a seat."), _brought(view.game, PlayerId(person_id))
    return sentences(
        seat, prospect(view, person_id), renamed(view.game, person_id), paid, where_cards_come(own)
    )


def renamed(game: Game, person_id: int) -> str:
    person = game.find(person_id)
    if person is None or person.name == unnumbered(person.name):
        return ""
    return _("Another player has your name, so you play as {name}.").format(name=bold(person.name))


def left(game: Game, person_id: int) -> str:
    if game.table.find(person_id) is None:
        return sentences(_("You have left the table."), on_leaving(game, person_id))
    meanwhile = _("Until then your hand checks or folds.") if person_id in game.dealt else ""
    return sentences(_(PROSPECTS[Prospect.LEAVING]), meanwhile, on_leaving(game, person_id))


def removed(game: Game, person_id: int, by: int) -> str:
    """Confirms a removal to whoever made it."""
    if game.table.find(person_id):
        sentence = _("<@{person}> will leave when this hand ends, and cannot join this game again.")
    else:
        sentence = _("<@{person}> has left the table, and cannot join this game again.")
    forfeit = _("As you have removed an opponent, this game gives you no win on the leaderboard.")
    return sentences(sentence.format(person=person_id), forfeit if by in game.removers else "")


def sat_out() -> str:
    return _("You are sitting out, so your turns check or fold. Press **I'm back** to play again.")


def sitting_out_next() -> str:
    return _("You play this hand out, and sit out from the next. Press **I'm back** to stay in.")


def came_back(view: PublicView, person_id: int) -> str:
    return sentences(_("Welcome back."), prospect(view, person_id))


def rebought(view: PublicView, person_id: int) -> str:
    game = view.game
    if not (told := _rebuy_to_come(game, PlayerId(person_id))):
        stack = game.table.player(person_id).stack
        usual = stack == game.settings.chips
        told = (_("Your stack is back to {chips}.") if usual else _(_NOW)).format(chips=number(stack))
    return sentences(told, prospect(view, person_id))


def _brought(game: Game, person_id: PlayerId) -> str:
    settings, person = game.settings, game.table.find(person_id)
    chosen = settings.has_buy_in_range and not settings.bankroll and person and person.stack
    stack = _(_NOW).format(chips=number(person.stack)) if person and chosen else paid_in(game, person_id)
    return _rebuy_to_come(game, person_id) or stack


def _rebuy_to_come(game: Game, person_id: PlayerId) -> str:
    if (rebuy := game.rebuy_of(person_id)) is None:
        return ""
    if not rebuy.approved:
        asked = _("You have asked the host for a stack of {chips}.").format(chips=number(rebuy.stack))
        held = _("You have paid {chips} from your bankroll, which goes back if they decline.")
        return sentences(asked, held.format(chips=number(rebuy.paid)) if rebuy.paid else "")
    if rebuy.paid:
        return _(
            "You have paid {chips} from your bankroll, to join your stack when this hand ends. "
            "Any that would take it over the table's limit goes back."
        ).format(chips=number(rebuy.paid))
    topped_up = _("Your stack will be topped up to {chips} when this hand ends, if it is short of that.")
    return topped_up.format(chips=number(rebuy.stack))
