"""Describes a scene as text. It carries the whole state, so nobody needs the picture."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from itertools import groupby

from bot.common.words.hands import hand_name
from bot.common.words.language import N_, _, listing, ngettext, number, ordinal, percent
from bot.common.words.text import bold, cards, dotted, lines, paragraphs, plain, relative
from bot.table.rules.scene import Part, Scene, ScenePlayer, SeatStatus
from bot.table.rules.session import PublicView
from bot.table.words.hand_log import WriteChips, award_label, pot_label, stakes_label, tell
from bot.table.words.prompts import prompt
from bot.table.words.showdown import reason
from engine.game import Game, Rise
from engine.rules.state import BOARDS, CHOICES, Award, Event, Hand, Kind, Street
from engine.table.table import Absence

LATEST_EVENTS = 4
_MOST_WINNERS_NAMED = 3  # Nine pots with more would not fit. Each seat's line says what it won.
# Translators: facts in a player's line, like "Ada · 980 · folded". A player's gender is unknown.
_OUT_OF_THE_HAND = {Part.FOLDED: N_("folded"), Part.MUCKED: N_("mucked")}
_ABSENT = {
    SeatStatus.LEAVING: N_("leaving"),
    SeatStatus.REMOVED: N_("removed"),
    SeatStatus.SITTING_OUT: N_("sitting out"),
}
_UNCHOSEN = {
    (Absence.TIMED_OUT, Kind.CHECK): N_("Time ran out, so {name} checks"),
    (Absence.TIMED_OUT, Kind.FOLD): N_("Time ran out, so {name} folds"),
    (Absence.AWAY, Kind.CHECK): N_("{name} checks while away"),
    (Absence.AWAY, Kind.FOLD): N_("{name} folds while away"),
}
_ONLOOKERS = {
    SeatStatus.LEAVING: N_("Leaving: {names}"),
    SeatStatus.REMOVED: N_("Removed: {names}"),
    SeatStatus.OUT_OF_CHIPS: N_("Out of chips: {names}"),
    SeatStatus.SITTING_OUT: N_("Sitting out: {names}"),
    SeatStatus.WAITING_FOR_BLIND: N_("Waiting for the big blind: {names}"),
    SeatStatus.IN_NEXT_HAND: N_("In the next hand: {names}"),
}


def title(scene: Scene) -> str:
    named = _("Hand {number} · bomb pot") if scene.hand.setup.bomb_pot else _("Hand {number}")
    return named.format(number=scene.number)


def in_full(view: PublicView, scene: Scene) -> str:
    """Tells everything about a hand, in play or over, but its `pot_fields`."""
    log, heading = scene.hand.log, lines(blinds_line(view, scene.hand), board_line(scene))
    if not scene.hand.over:
        latest = [event for event in log if event.kind is not Kind.ANTE][-LATEST_EVENTS:]
        return paragraphs(
            lines(heading, pots_line(scene)),
            seat_lines(scene),
            lines(*(event_line(scene, event) for event in latest)),
            prompt(view),
        )
    # The seat lines alone would pass off a fold by the clock as the player's own.
    untold = timed_out_folds(scene) + [event for event in log if event.kind in (Kind.RETURN, Kind.RABBIT)]
    return paragraphs(
        heading,
        result_lines(scene),
        lines(*(event_line(scene, event) for event in untold), bounty_line(scene)),
    )


def timed_out_folds(scene: Scene) -> list[Event]:
    return [e for e, why in scene.unchosen.items() if why is Absence.TIMED_OUT and e.kind is Kind.FOLD]


def blinds_line(view: PublicView, hand: Hand) -> str:
    game, setup, ante = view.game, hand.setup, max(hand.setup.antes)
    if game.last_hand == game.hand_number:
        outlook = _("**last hand**")
    else:
        outlook = _next_blinds(view, rise) if not hand.over and (rise := game.next_rise) else ""
    return dotted(
        stakes_label(setup),
        *(_("straddle {chips}").format(chips=number(straddle.chips)) for straddle in setup.straddles),
        _("ante {chips}").format(chips=number(ante)) if ante and not setup.bomb_pot else "",
        _("7-2 bounty {chips}").format(chips=number(setup.seven_deuce)) if setup.seven_deuce else "",
        "" if hand.over else _next_bomb_pot(game),
        outlook,
    )


def stakes(scene: Scene) -> str:
    return stakes_label(scene.hand.setup, _chips(scene))


def bounty_line(scene: Scene) -> str:
    for player in scene.players:
        if player.bounty > 0:
            # Translators: one line of 38 letters.
            paid = _("7-2 bounty: {name} collects {chips}.")
            return paid.format(name=bold(player.name), chips=number(scene.amount(player.bounty)))
    return ""


def bounty_fact(scene: Scene, player: ScenePlayer) -> str:
    fact = _("collected {chips} for 7-2") if player.bounty > 0 else _("paid {chips} for 7-2")
    return fact.format(chips=number(scene.amount(abs(player.bounty)))) if player.bounty else ""


def board_line(scene: Scene) -> str:
    hand = scene.hand
    if len(hand.boards) == 1:
        return _("Board {cards}").format(cards=cards(hand.board)) if hand.board else ""
    named = zip((_("First board {cards}"), _("Second board {cards}")), hand.boards, strict=True)
    return lines(*(line.format(cards=cards(board)) for line, board in named if board))


def pots_line(scene: Scene) -> str:
    pots = enumerate(scene.pots)
    return dotted(
        *(pot_label(order, len(scene.pots), f"**{number(scene.amount(chips))}**") for order, chips in pots)
    )


def seat_lines(scene: Scene) -> str:
    """Lists the seats while the hand is played."""
    dead_button = not any(player.on_button for player in scene.players)
    return lines(
        *(_seat_line(scene, player) for player in scene.players),
        _("The button is at an empty seat.") if dead_button else "",
        onlooker_lines(scene.onlookers),
    )


def onlooker_lines(onlookers: Iterable[ScenePlayer]) -> str:
    groups = defaultdict(list)
    for onlooker in onlookers:
        groups[onlooker.status].append(plain(onlooker.name))
    return lines(*(_(_ONLOOKERS[status]).format(names=listing(names)) for status, names in groups.items()))


def result_lines(scene: Scene) -> str:
    """Lists each player's result once the hand is over."""
    return lines(*(_result_line(scene, player) for player in scene.players))


def event_line(scene: Scene, event: Event) -> str:
    if absence := scene.unchosen.get(event):
        return _(_UNCHOSEN[absence, event.kind]).format(name=_names(scene)[event.seat])
    return tell(event, _names(scene), cards, _chips(scene))


def street_lines(scene: Scene) -> Iterator[str]:
    """Tells each street on a line. The picture shows who folded without playing."""
    played = {event.seat for event in scene.hand.log if event.kind in CHOICES - {Kind.FOLD}}
    played |= {seat for seat, player in enumerate(scene.players) if player.hole}
    told = [
        event
        for event in scene.hand.log
        if event.kind in BOARDS
        or (event.kind in CHOICES and (event.street > Street.PREFLOP or event.seat in played))
    ]
    for _street, events in groupby(told, key=lambda event: event.street):
        yield dotted(*(event_line(scene, event) for event in events))


def pot_fields(scene: Scene) -> list[tuple[str, str]]:
    """Lists each pot, with who won it and why."""
    hand = scene.hand
    return [
        (
            award_label(hand, award, _chips(scene)),
            f"{winners(scene, award)} {reason(hand, award, _names(scene))}",
        )
        for award in hand.awards or ()
    ]


def _chips(scene: Scene) -> WriteChips:
    return lambda chips: number(scene.amount(chips))


def _names(scene: Scene) -> list[str]:
    return [plain(player.name) for player in scene.players]


def _next_bomb_pot(game: Game) -> str:
    if game.next_bomb_pot is None:
        return ""
    hands = game.next_bomb_pot - game.hand_number
    return ngettext("bomb pot next hand", "bomb pot in {hands} hands", hands).format(hands=hands)


def _next_blinds(view: PublicView, rise: Rise) -> str:
    if rise.stakes is None:
        # Translators: this and each "rise to" follow "Blinds 10/20 · ".
        return _("they rise no further")
    blinds = f"{number(rise.stakes.small_blind)}/{number(rise.stakes.big_blind)}"
    if rise.in_hands is not None:
        return _rise_in_hands(blinds, rise.in_hands)
    if rise.at_minute is not None:
        return _rise_in_seconds(view, blinds, 60 * rise.at_minute - view.played)
    if view.clock_ends is None:
        return ""
    if view.clock_ends <= view.moved_at:
        return _("rise to {blinds} after this hand").format(blinds=blinds)
    return _("rise to {blinds} {when}").format(blinds=blinds, when=relative(view.clock_ends))


def _rise_in_hands(blinds: str, hands: int) -> str:
    phrase = ngettext("rise to {blinds} next hand", "rise to {blinds} in {hands} hands", hands)
    return phrase.format(blinds=blinds, hands=hands)


def _rise_in_seconds(view: PublicView, blinds: str, seconds: float) -> str:
    if seconds <= 0:
        return _rise_in_hands(blinds, 1)
    if view.pause:
        minutes = round(seconds / 60)
        return ngettext(
            "rise to {blinds} after {minutes} minute more",
            "rise to {blinds} after {minutes} minutes more",
            minutes,
        ).format(blinds=blinds, minutes=minutes)
    # Translators: everywhere, Discord writes a countdown like "in 5 minutes" for {when}.
    return _("rise to {blinds} {when}").format(blinds=blinds, when=relative(view.moved_at + seconds))


def _seat_line(scene: Scene, player: ScenePlayer) -> str:
    name = f"▸ {bold(player.name)}" if player.part is Part.TO_ACT else plain(player.name)
    return dotted(
        _("{name} (button)").format(name=name) if player.on_button else name,
        _("all in") if player.part is Part.ALL_IN else number(scene.amount(player.stack)),
        # Translators: past tense: has put in that much.
        _("bet {chips}").format(chips=number(scene.amount(player.bet))) if player.bet else "",
        cards(player.shown),
        "" if player.chance is None else f"**{percent(player.chance)}**",
        out_of_the_hand(player),
        _(_ABSENT[player.status]) if player.status in _ABSENT else "",
    )


def out_of_the_hand(player: ScenePlayer) -> str:
    return _(_OUT_OF_THE_HAND[player.part]) if player.part in _OUT_OF_THE_HAND else ""


def _result_line(scene: Scene, player: ScenePlayer) -> str:
    facts = dotted(
        bold(player.name) if player.won else plain(player.name),
        number(player.stack),
        _("won {chips}").format(chips=number(player.won)) if player.won else "",
        bounty_fact(scene, player) if player.bounty < 0 else "",
        out_of_the_hand(player),
        fate(player),
        cards(player.shown),
    )
    held = [(hand_name(strength), cards(five)) for strength, five in player.made]
    return lines(facts, *(f"└ {name}: {five}" if five else f"└ {name}" for name, five in held))


def fate(player: ScenePlayer) -> str:
    if player.status is SeatStatus.REMOVED:
        return _("removed")
    if player.gone and player.gone.left:
        # Translators: has left the game.
        return _("left")
    if player.stack:
        return ""
    if player.gone and player.gone.place:
        # Translators: knocked out. {place} is like "4th".
        return _("out in {place} place").format(place=ordinal(player.gone.place))
    return _("out of chips")


def winners(scene: Scene, award: Award) -> str:
    if len(award.winners) > _MOST_WINNERS_NAMED:
        return _("{count} players share it.").format(count=len(award.winners))
    wins = [
        _("{name} wins {chips}").format(
            name=bold(scene.players[seat].name), chips=number(scene.amount(share))
        )
        for seat, share in zip(award.winners, award.shares, strict=True)
    ]
    return f"{listing(wins)}."
