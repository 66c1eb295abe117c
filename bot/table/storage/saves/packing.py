"""Packs a snapshot into as few bytes as will do, for finished hands, which are many.

It is JSON through zlib, with two savings that keep a hand of ten players under 2 KB. zlib is told the usual
words beforehand, and the numbers in the reads follow the JSON as bytes, with only their count left in their
place: first every high byte, as those are much alike, and then every low one.
"""

import json
import zlib
from itertools import islice

from bot.table.storage.saves.upgrades import Json

# Stored hands cannot be opened without exactly these bytes, so they never change.
_USUAL_WORDS = (
    b'"mode":"cash","structure":"pot-limit","house":"cardroom","ante":"equal","seat":"sitting out",'
    b'"gone":"left","gone":"finished","place":"ending":"played out","last_hand":"bank_used":"unchosen":['
    b'"mucked":["muck",3,["ante",0,"timed_out":true,"blind_level":"ping":['
    b'{"format":2,"id":"guild":"channel":"host":"options":{"mode":"tournament","structure":"no-limit",'
    b'"house":"simple","ante":"none","doubled_late_bets":false,"chips":1000,"small_blind":10,"big_blind":20,'
    b'"hands_per_level":5,"minutes_per_level":0,"seats":10,"computers":3,"clock":60,"coaching":true,'
    b'"difficulty":"normal"},"players":[{"id":-1,"name":"Mabel","name":"Otto","name":"June","order":1,'
    b'"stack":1000,"bought":1000,"chair":1,"computer":true,"read":{"calls":[8],"enters":[8],"bets":[8],'
    b'"opens":[8],"raises":[8],"reraises":[8],"shoves":[8],"defends":[8],"sticks":[8]}}],"hands_played":'
    b'"turn":"markers":["hand":{"dealt":["stakes":["no-limit",10,20,20,20,4],"stacks":["blind_seats":[0,1],'
    b'"antes":[0,0,0,0],"matched_antes":false,"seats":[[0,0,null,true,[]],[0,0,null,false,[]]],"round":[0,20,'
    b'"log":[["small blind",0,0,10,10,false,[]],["big blind",0,1,20,20,false,[]],["fold",0,2,0,0,false,[]],'
    b'["raise",0,["call",0,["board",1,-1,0,0,false,[["check",1,0,0,0,false,[]],["bet",["return",["show",3,'
    b'"street":3,"awards":[["holes":[[]],"board":[],"due":"played":"moved_at":'
)
_END_OF_JSON = b"\0"  # JSON never holds one, and the first release's hands have nothing after their JSON.
_BYTE = 256


def deflate(snapshot: Json) -> bytes:
    """Compresses a snapshot, which is used up in doing so."""
    chances: list[int] = []
    for read in _reads(snapshot):
        for trait, belief in read.items():
            chances += belief
            read[trait] = [len(belief)]
    text = json.dumps(snapshot, separators=(",", ":"), ensure_ascii=False).encode()
    packer = zlib.compressobj(zdict=_USUAL_WORDS)
    high, low = bytes(chance // _BYTE for chance in chances), bytes(chance % _BYTE for chance in chances)
    # Each part has a block of its own, or it would lengthen the codes for the others.
    blocks = [packer.compress(part) + packer.flush(zlib.Z_BLOCK) for part in (text + _END_OF_JSON, high)]
    return b"".join([*blocks, packer.compress(low), packer.flush()])


def inflate(packed: bytes) -> Json:
    unpacker = zlib.decompressobj(zdict=_USUAL_WORDS)
    text, _, numbers = unpacker.decompress(packed).partition(_END_OF_JSON)
    if not unpacker.eof:
        raise ValueError("cut short")
    snapshot: Json = json.loads(text)
    half = len(numbers) // 2
    chances = (high * _BYTE + low for high, low in zip(numbers[:half], numbers[half:], strict=True))
    for read in _reads(snapshot):
        for trait, (count,) in read.items():
            read[trait] = list(islice(chances, count))
    return snapshot


def _reads(snapshot: Json) -> list[Json]:
    return [player["read"] for player in snapshot.get("players", ()) if "read" in player]
