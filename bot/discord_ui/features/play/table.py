"""The table while a hand is played, and while it is paused between hands."""

from discord import ButtonStyle

from bot.discord_ui.delivery.buttons import Button, Press, Verb
from bot.discord_ui.delivery.posts import SLATE, Post
from bot.domain.scene import Scene, between_hands
from bot.domain.schedule import anyone_can_resume, has_clock
from bot.domain.session import Pause, PublicView
from bot.words import table as words
from bot.words.hand_log import wager_label
from bot.words.language import N_, _, number
from bot.words.text import bold, dotted, lines, paragraphs, relative, sentences
from engine.cash import CashGame
from engine.game import Game
from engine.rules.betting import legal_actions
from engine.rules.state import Kind, Structure
from engine.table.table import Turn

LATEST_EVENTS = 4
_PAUSES = {
    Pause.ASKED: N_("The table is paused until the host resumes it. Otherwise it closes {when}."),
    Pause.IDLE: N_(
        "The table is waiting for its players. Any of them can continue. Otherwise it closes {when}."
    ),
    Pause.UNREACHABLE: N_(
        "The table paused because I could not post here. Any player can resume it. "
        "Otherwise it closes {when}."
    ),
}


def live_table(view: PublicView, scene: Scene) -> Post:
    turn = view.game.table.to_act
    latest = [event for event in scene.hand.log if event.kind is not Kind.ANTE][-LATEST_EVENTS:]
    return Post(
        title=words.title(scene),
        body=paragraphs(
            lines(words.blinds_line(view, scene.hand), words.board_line(scene), words.pots_line(scene)),
            words.seat_lines(scene),
        ),
        fields=[
            (_("Latest"), lines(*(words.event_line(scene, event) for event in latest))),
            (_("Paused") if view.pause else _("Now"), _prompt(view, turn)),
        ],
        footer="" if view.game.settings.coaching else _("Coaching is off"),
        rows=[_actions(view, turn) if turn else [], _extras(view), _seating(view)],
    )


def paused_table(view: PublicView) -> Post:
    body = paragraphs(_pause_line(view), words.onlooker_lines(between_hands(view.game)))
    scores = [Button(_("Scores"), Press(Verb.SCORES, view.id))]
    return Post(title=_("Paused"), body=body, colour=SLATE, rows=[scores, _seating(view)])


def _prompt(view: PublicView, turn: Turn | None) -> str:
    if turn is None:
        return _pause_line(view) or _("No more betting. Dealing the rest of the board.")
    to_call = legal_actions(turn.hand).to_call
    all_in = to_call == turn.hand.seats[turn.seat].stack
    price = _("{chips} to call, which is all in") if all_in else _("{chips} to call")
    clock = _("time bank runs out {when}") if view.on_bank else _("time runs out {when}")
    timed = not view.pause and has_clock(view.game) and _chooses(turn)
    prompt = dotted(
        _("{name} to act").format(name=bold(turn.player.name)),
        price.format(chips=number(to_call)) if to_call else "",
        clock.format(when=relative(view.due)) if view.due and timed else "",
    )
    return lines(prompt, _pause_line(view))


def _pause_line(view: PublicView) -> str:
    if view.pause is None:
        return ""
    when = relative(view.due or 0)
    if _resumable(view):
        return _(_PAUSES[view.pause]).format(when=when)
    game = view.game
    return sentences(
        _("The table is waiting until two players are ready."),
        _("Anyone sitting out can press **I'm back**.") if any(p.sitting_out for p in game.people) else "",
        _("Anyone out of chips can press **Rebuy**.") if any(not p.stack for p in game.people) else "",
        _("A friend can press **Join**.") if _joinable(game) else "",
        _("Otherwise it closes {when}.").format(when=when),
    )


def _resumable(view: PublicView) -> bool:
    return view.pause is Pause.ASKED or (view.pause is not None and anyone_can_resume(view.game))


def _joinable(game: Game) -> bool:
    return game.entry_open and len(game.people) < game.settings.seats


def _chooses(turn: Turn) -> bool:
    return not (turn.player.computer or turn.player.sitting_out or turn.player.leaving)


def _actions(view: PublicView, turn: Turn) -> list[Button]:
    if not _chooses(turn) or view.pause is Pause.ASKED:
        return []

    def press(verb: Verb, amount: int = 0) -> Press:
        return Press(verb, view.id, turn.number, amount)

    legal = legal_actions(turn.hand)
    call = _("Call {chips}").format(chips=number(legal.to_call))
    label, verb = (call, Verb.CALL) if legal.to_call else (_("Check"), Verb.CHECK)
    buttons = [
        Button(_("Fold"), press(Verb.FOLD), ButtonStyle.danger),
        Button(label, press(verb), ButtonStyle.primary),
    ]
    if legal.wager and turn.hand.setup.stakes.structure is Structure.LIMIT:
        only_size = wager_label(legal.wager, legal.least)
        buttons.append(Button(only_size, press(Verb.WAGER, legal.least), ButtonStyle.success))
    elif legal.wager:
        any_size = _("Bet") if legal.wager is Kind.BET else _("Raise")
        buttons.append(Button(any_size, press(Verb.SIZE), ButtonStyle.success))
    return buttons


def _extras(view: PublicView) -> list[Button]:
    offered = [
        (_("My cards"), Verb.CARDS, True),
        (_("Hint"), Verb.HINT, view.game.settings.coaching),
        (_("Scores"), Verb.SCORES, True),
    ]
    return [Button(label, Press(verb, view.id, view.game.turn)) for label, verb, wanted in offered if wanted]


def _seating(view: PublicView) -> list[Button]:
    game, cash = view.game, isinstance(view.game, CashGame)
    offered = [
        (_("Resume"), Verb.RESUME, _resumable(view)),
        (_("I'm back"), Verb.BACK, any(person.sitting_out for person in game.people)),
        (_("Join"), Verb.JOIN, _joinable(game)),
        (_("Rebuy"), Verb.REBUY, cash),
        (_("Sit out"), Verb.SIT_OUT, cash),
        (_("Leave"), Verb.LEAVE, cash),
    ]
    return [Button(label, Press(verb, view.id)) for label, verb, wanted in offered if wanted]
