"""The table while a hand is played. Its text carries the whole state."""

from discord import ButtonStyle

from bot.discord_ui.buttons import Button, Press, Verb
from bot.discord_ui.posts import SLATE, Post
from bot.discord_ui.text import bold, cards, hole, lines, listing, paragraphs, plain, relative
from bot.storage.records import Pause, PublicView
from bot.tables.schedule import has_clock
from engine.history.telling import count, percent, pot_name, tell, wager_label
from engine.odds.all_in import chances
from engine.rules.betting import legal_actions
from engine.rules.blinds import stakes_at
from engine.rules.game import Entrant, Game
from engine.rules.pots import cut_pots
from engine.rules.seating import entry_open
from engine.rules.state import Hand, Kind, Structure

LATEST = 4


def live_table(view: PublicView) -> Post:
    game, hand = view.game, view.game.live_hand
    assert hand is not None
    names = [plain(player.name) for player in game.players]
    latest = [tell(event, names, cards) for event in hand.log if event.kind is not Kind.ANTE][-LATEST:]
    return Post(
        title=f"Hand {game.hand_number}",
        body=paragraphs(
            lines(blinds_line(view, hand), board_line(hand), _pots_line(hand)),
            lines(*(_seat_line(game, hand, seat) for seat in range(len(hand.seats))), _onlookers(game)),
        ),
        fields=[("Latest", lines(*latest)), ("Paused" if view.pause else "Now", _prompt(view, hand))],
        footer="" if game.settings.coaching else "Coaching is off",
        rows=[_actions(view, hand), _extras(view), _seating(view)],
    )


def paused_table(view: PublicView) -> Post:
    body = paragraphs(_pause_line(view), _onlookers(view.game))
    scores = [Button("Scores", Press(Verb.SCORES, view.id))]
    return Post(title="Paused", body=body, colour=SLATE, rows=[scores, _seating(view)])


def blinds_line(view: PublicView, hand: Hand) -> str:
    game, stakes = view.game, hand.setup.stakes
    parts = [f"Blinds {stakes.small_blind:,}/{stakes.big_blind:,}"]
    if ante := max(hand.setup.antes):
        parts.append(f"ante {ante:,}")
    if game.last_hand == game.hand_number:
        parts.append("**last hand**")
    elif not game.cash and not hand.over:
        higher = stakes_at(game.settings, game.level + 1)
        parts.append(f"rise to {higher.small_blind:,}/{higher.big_blind:,} {_rise(view)}")
    return " · ".join(parts)


def board_line(hand: Hand) -> str:
    return f"Board {cards(hand.board)}" if hand.board else ""


def _rise(view: PublicView) -> str:
    game, settings = view.game, view.game.settings
    if not settings.minutes_per_level:
        left = (game.level + 1) * settings.hands_per_level - game.hands_played
        return "next hand" if left == 1 else f"in {left} hands"
    seconds = (game.level + 1) * settings.minutes_per_level * 60 - view.played
    if seconds <= 0:
        return "next hand"
    return (
        f"after {count(round(seconds / 60), 'minute')} more"
        if view.pause
        else relative(view.moved_at + seconds)
    )


def _pots_line(hand: Hand) -> str:
    pots = cut_pots(hand)
    return " · ".join(f"{pot_name(order, len(pots))} **{pot.chips:,}**" for order, pot in enumerate(pots))


def _seat_line(game: Game, hand: Hand, index: int) -> str:
    player, seat = game.players[index], hand.seats[index]
    chance = chances(hand).get(index)
    name = f"▸ {bold(player.name)}" if index == hand.actor else plain(player.name)
    parts = [
        name + " (button)" * game.on_button(player),
        "all in" if seat.all_in else f"{seat.stack:,}",
        f"bet {seat.bet:,}" if seat.bet else "",
        hole(seat.shown),
        "" if chance is None else f"**{percent(chance)}**",
        "folded" * seat.folded,
        "leaving" if player.leaving else "sitting out" * player.away,
    ]
    return " · ".join(filter(None, parts))


def _onlookers(game: Game) -> str:
    def status(entrant: Entrant) -> str:
        if not entrant.stack:
            return "Out of chips"
        if entrant.away:
            return "Sitting out"
        return "Waiting for the big blind" if entrant.owes_blind and game.live_hand else "In the next hand"

    groups: dict[str, list[str]] = {}
    for entrant in game.seated:
        if not game.live_hand or entrant.id not in game.dealt:
            groups.setdefault(status(entrant), []).append(plain(entrant.name))
    dead = game.live_hand and not any(map(game.on_button, game.players))
    return lines(
        "The button is at an empty seat." if dead else "",
        *(f"{how}: {listing(names)}" for how, names in groups.items()),
    )


def _prompt(view: PublicView, hand: Hand) -> str:
    actor = view.game.actor
    if actor is None:
        return _pause_line(view) or "No more betting. Dealing the rest of the board."
    to_call = legal_actions(hand).to_call
    prompt = f"{bold(actor.name)} to act" + (f" · {to_call:,} to call" if to_call else "")
    if hand.actor is not None and to_call == hand.seats[hand.actor].stack:
        prompt += ", which is all in"
    if view.due and not view.pause and has_clock(view.game) and _chooses(actor):
        prompt += f" · {'time bank' if view.on_bank else 'time'} runs out {relative(view.due)}"
    return lines(prompt, _pause_line(view))


def _pause_line(view: PublicView) -> str:
    if view.pause is None:
        return ""
    cause = {
        Pause.ASKED: "The table is paused until the host resumes it.",
        Pause.IDLE: "The table is waiting for its players. Any of them can continue.",
        Pause.UNREACHABLE: "The table paused because I could not post here. Any player can resume it.",
    }[view.pause]
    return f"{cause} Otherwise it closes {relative(view.due or 0)}."


def _chooses(actor: Entrant) -> bool:
    return not (actor.computer or actor.away or actor.leaving)


def _actions(view: PublicView, hand: Hand) -> list[Button]:
    actor = view.game.actor
    if actor is None or not _chooses(actor) or view.pause is Pause.ASKED:
        return []

    def press(verb: Verb, number: int = 0) -> Press:
        return Press(verb, view.id, view.game.turn, number)

    legal = legal_actions(hand)
    label, verb = (f"Call {legal.to_call:,}", Verb.CALL) if legal.to_call else ("Check", Verb.CHECK)
    buttons = [
        Button("Fold", press(Verb.FOLD), ButtonStyle.danger),
        Button(label, press(verb), ButtonStyle.primary),
    ]
    if legal.wager and hand.setup.stakes.structure is Structure.LIMIT:
        buttons.append(
            Button(wager_label(legal.wager, legal.least), press(Verb.WAGER, legal.least), ButtonStyle.success)
        )
    elif legal.wager:
        buttons.append(Button(legal.wager.capitalize(), press(Verb.SIZE), ButtonStyle.success))
    return buttons


def _extras(view: PublicView) -> list[Button]:
    offered = {"My cards": Verb.CARDS, "Hint": Verb.HINT, "Scores": Verb.SCORES}
    if not view.game.settings.coaching:
        del offered["Hint"]
    return [Button(label, Press(verb, view.id, view.game.turn)) for label, verb in offered.items()]


def _seating(view: PublicView) -> list[Button]:
    game = view.game
    offered = [
        ("Resume", Verb.RESUME, view.pause is not None),
        ("I'm back", Verb.BACK, any(person.away for person in game.people)),
        ("Join", Verb.JOIN, entry_open(game) and len(game.people) < game.settings.seats),
        ("Rebuy", Verb.REBUY, game.cash),
        ("Sit out", Verb.SIT_OUT, game.cash),
        ("Leave", Verb.LEAVE, game.cash),
    ]
    return [Button(label, Press(verb, view.id)) for label, verb, wanted in offered if wanted]
