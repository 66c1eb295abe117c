"""Builds a chart of starting hands, with the buttons that turn to its neighbours."""

from itertools import groupby

from bot.common.words.language import N_, _, fixed, ngettext, percent
from bot.common.words.text import dotted, lines, sentences
from bot.discord_io.outgoing.buttons import Button, Press
from bot.discord_io.outgoing.posts import SLATE, Attachment, Post
from bot.practice.rules.chart import (
    BIG_BLIND,
    BUTTON,
    CUTOFF,
    HIJACK,
    LOJACK,
    SMALL_BLIND,
    Cell,
    Chart,
    ChartSpot,
    Play,
    chart_of,
)
from bot.practice.starting_hands.picture import draw_starting_hands
from engine.rules.settings import MAX_SEATS

DEPTHS = 5, 8, 10, 15, 20, 30, 50, 100, 200  # What the buttons step through, in big blinds.
SEAT_NAMES = {
    LOJACK: N_("Lojack"),
    HIJACK: N_("Hijack"),
    CUTOFF: N_("Cutoff"),
    # Translators: the dealer's seat.
    BUTTON: N_("Button"),
    SMALL_BLIND: N_("Small blind"),
    BIG_BLIND: N_("Big blind"),
}
_PLAYS = {Play.ALL_IN: N_("All in"), Play.RAISE: N_("Raise"), Play.CALL: N_("Call"), Play.FOLD: N_("Fold")}
_SHARES = {
    Play.ALL_IN: N_("All in **{share}**"),
    Play.RAISE: N_("Raise to {size} big blinds **{share}**"),
    Play.CALL: N_("Call **{share}**"),
    Play.FOLD: N_("Fold **{share}**"),
}
_WORTH_NAMING = 0.005  # Of all deals.


class ShowChart(Press, custom_id="0:0:chart:{spot}"):
    """Turns to another chart."""

    spot: int  # The depth, then the players and the place in two digits each.


def as_number(spot: ChartSpot) -> int:
    return spot.depth * 10_000 + spot.players * 100 + spot.place


def from_number(number: int) -> ChartSpot:
    return ChartSpot(players=number // 100 % 100, place=number % 100, depth=number // 10_000)


def chart_post(spot: ChartSpot, *, as_text: bool) -> Post:
    chart = chart_of(spot)
    ranges = [
        _("{play}: {hands}").format(play=_(_PLAYS[play]), hands=hands)
        for play in (Play.ALL_IN, Play.RAISE, Play.CALL)
        if (hands := in_notation(chart, play))
    ]
    picture = draw_starting_hands(chart, {play: _(name) for play, name in _PLAYS.items()})
    return Post(
        title=_("{seat} · {players} players · {depth} big blinds").format(
            seat=_seat_name(spot), players=spot.players, depth=spot.depth
        ),
        body=lines(_situation(chart), _shares(chart), *(ranges if as_text else ())),
        footer=_("s is one suit, o is two, and T is ten. Two marks mean that sound play mixes both."),
        colour=SLATE,
        picture=Attachment("chart.png", picture, lines(*ranges, _("Fold the rest."))),
        rows=_neighbours(spot),
    )


def in_notation(chart: Chart, play: Play) -> str:
    """Returns the hands that mostly make this play, as `/holdem odds` reads them: `AA-77, AKs-A9s`."""
    rows, size = chart.rows, len(chart.rows)
    pairs = [rows[n][n] for n in range(size)]
    suited = [rows[n][n + 1 :] for n in range(size)]
    offsuit = [[row[n] for row in rows[n + 1 :]] for n in range(size)]
    runs = (run for cells in (pairs, *suited, *offsuit) for run in _runs(cells, play))
    return ", ".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def _runs(cells: list[Cell], play: Play) -> list[list[str]]:
    alike = groupby(cells, key=lambda cell: cell.play)
    return [[cell.shape for cell in run] for made, run in alike if made is play]


def _seat_name(spot: ChartSpot) -> str:
    if spot.players == 2 and spot.place == SMALL_BLIND:
        return _(SEAT_NAMES[BUTTON])
    if spot.place == spot.players - 1 and spot.place > CUTOFF:
        return _("First to act")
    return _(SEAT_NAMES[spot.place]) if spot.place in SEAT_NAMES else _("Early seat")


def _situation(chart: Chart) -> str:
    spot = chart.spot
    if spot.place == BIG_BLIND:
        if chart.facing >= spot.depth:
            return _("The button has gone all in, and nobody else is in.")
        raised = _("The button has raised to {size} big blinds, and nobody else is in.")
        return raised.format(size=_size(chart.facing))
    behind = ngettext("{count} player acts after you.", "{count} players act after you.", spot.place)
    return sentences(_("Nobody has called or raised."), behind.format(count=spot.place))


def _shares(chart: Chart) -> str:
    return dotted(
        *(
            _(_SHARES[play]).format(share=percent(share), size=_size(chart.raise_to or 0))
            for play, share in chart.shares.items()
            if share >= _WORTH_NAMING
        )
    )


def _size(big_blinds: float) -> str:
    return fixed(big_blinds, next((n for n in (0, 1) if round(big_blinds, n) == big_blinds), 2))


def _neighbours(spot: ChartSpot) -> list[list[Button]]:
    def turn_to(label: str, **changes: int) -> Button:
        other = spot._replace(**changes)
        exists = 2 <= other.players <= MAX_SEATS and 0 <= other.place < other.players
        return Button(
            label,
            ShowChart(as_number(other if exists else spot)),
            enabled=exists and other != spot,
        )

    shorter = max((depth for depth in DEPTHS if depth < spot.depth), default=spot.depth)
    deeper = min((depth for depth in DEPTHS if depth > spot.depth), default=spot.depth)
    return [
        [turn_to(_("Earlier seat"), place=spot.place + 1), turn_to(_("Later seat"), place=spot.place - 1)],
        [turn_to(_("Shorter stacks"), depth=shorter), turn_to(_("Deeper stacks"), depth=deeper)],
        [
            turn_to(_("Fewer players"), players=spot.players - 1, place=min(spot.place, spot.players - 2)),
            turn_to(_("More players"), players=spot.players + 1),
        ],
    ]
