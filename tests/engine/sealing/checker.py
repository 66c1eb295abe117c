"""A checker written from docs/contributors/proofs.md alone. It shares no code with the bot."""

import hashlib
import json


def holds(text):
    proof, raw = json.loads(text), bytes.fromhex

    def h(*parts):
        return hashlib.sha256(b"".join(parts)).digest()

    number, seals = proof["hand"].to_bytes(8, "big"), [raw(seal) for seal in proof["seals"]]
    top = h(b"\x00", number, *seals)
    for i, other in enumerate(map(raw, proof["path"])):
        top = h(b"\x01", other, top) if (proof["hand"] - 1) % 256 & 2**i else h(b"\x01", top, other)
    key = h(raw(proof["fingerprint"]), number, *(raw(cut["hash"]) for cut in proof["cuts"]))
    order = sorted(range(52), key=lambda place: h(key, bytes([place])))
    n, steps = len(proof["holes"]), [1, 2, 3, 5, 7] if proof["burns"] else [0, 1, 2, 3, 4]
    dealt = {k * n + s: hole[k] for s, hole in enumerate(proof["holes"]) for k in (0, 1)}
    dealt |= {2 * n + steps[k]: proof["board"][k] for k in range(5)}
    dealt |= {2 * n + steps[4] + 1 + steps[k]: proof["second_board"][k] for k in range(5)}
    opened = {place: entry for place, entry in dealt.items() if entry}
    return (
        top == raw(proof["fingerprint"])
        and all(c["words"] is None or h(c["words"].encode()) == raw(c["hash"]) for c in proof["cuts"])
        and all(h(raw(e["salt"]), e["card"].encode()) == seals[order[p]] for p, e in opened.items())
        and len({entry["card"] for entry in opened.values()}) == len(opened)
    )
