"""Brings the saves of earlier releases up to today's form, as they are read.

To change the form, raise `FORMAT`, add a step here, and freeze new saves in the tests.
A step works on plain JSON, so that it stays right when the form moves on.
"""

from collections.abc import Callable
from typing import Any

from bot.common.storage.errors import NewerSave

FORMAT = 3

Json = dict[str, Any]


def upgraded(saved: Json) -> Json:
    if saved["format"] > FORMAT:
        raise NewerSave
    while saved["format"] < FORMAT:
        saved = _STEPS[saved["format"]](saved)
    return saved


def _from_format_1(saved: Json) -> Json:
    """Upgrades a save of format 1, which mirrored the classes of its day and kept everyone who had
    sat down.
    """
    table = saved["table"]
    public = table["public"]
    game, deal = public["game"], table["deal"] or {}
    return {
        "format": 2,
        "guild": public["guild_id"],
        "channel": public["channel_id"],
        **_picked(public, "id host pause due on_bank played moved_at"),
        **_picked(game, "begun ending last_hand hands_played turn"),
        **_picked(table, "unchosen barred"),
        **deal,
        "options": game["settings"],
        "players": [_player_from_1(player, order, table) for order, player in enumerate(game["entrants"])],
        "blind_level": game["level"],
        "markers": game["markers"] and _row(game["markers"], "button small_blind big_blind"),
        "hand": game["hand"] and _hand_from_1(game["hand"], game["dealt"]),
        "ping": table["ping"] and _row(table["ping"], "turn message_id"),
    }


def _player_from_1(player: Json, order: int, table: Json) -> Json:
    who, game = player["id"], table["public"]["game"]
    # A player got a read when the hand after their first was dealt.
    has_played = str(who) in table["reads"] or (
        who in game["dealt"] and game["hand"] and game["hand"]["awards"]
    )
    gone = "left" if player["left"] else "finished" if player["place"] else None
    seats = {
        (False, False): "playing",
        (True, False): "sitting out",
        (True, True): "missed blind",
        (False, True): "waiting for blind",
    }
    return {
        **_picked(player, "id name stack bought chair computer rebuying place"),
        "order": order,
        "seat": seats[player["away"], player["owes_blind"]],
        "leaving": player["leaving"] and not gone,
        "gone": gone,
        "newcomer": game["begun"] and not has_played,
        "bank_used": table["banks"].get(str(who)),
        "timed_out": who in table["timed_out"],
        "check_fold": who in table["check_folds"],
        "read": table["reads"].get(str(who), {}).get("beliefs"),
    }


def _hand_from_1(hand: Json, dealt: list[int]) -> Json:
    setup, awards = hand["setup"], hand["awards"]
    return {
        **_picked(hand, "log dead board street actor mucked"),
        **_picked(setup, "stacks antes matched_antes"),
        "dealt": dealt,
        "stakes": _row(setup["stakes"], "structure small_blind big_blind early_bet late_bet max_bets"),
        "blind_seats": _row(setup, "small_blind_seat big_blind_seat"),
        "seats": [_row(seat, "stack bet paid acted_at folded shown") for seat in hand["seats"]],
        "round": _row(hand["round"], "to_match full_raise bets counted"),
        "awards": awards and [_row(a["pot"], "chips seats") + _row(a, "winners shares") for a in awards],
    }


def _from_format_2(saved: Json) -> Json:
    """Format 3 only adds to it. The number keeps an older bot from dropping payouts that it does not know."""
    return saved | {"format": 3}


def _picked(fields: Json, names: str) -> Json:
    return {name: fields[name] for name in names.split()}


def _row(fields: Json, names: str) -> list[Any]:
    return [fields[name] for name in names.split()]


_STEPS: dict[int, Callable[[Json], Json]] = {1: _from_format_1, 2: _from_format_2}
