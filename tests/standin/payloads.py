"""Messages as Discord gives them to a bot, where simcord gives more."""

CDN = "https://cdn.discordapp.com/attachments"
_UPLOAD = "attachment://"


def as_discord_gives(payload):
    """A file that an embed shows is left out of `attachments`, and the embed gets its address.

    The payload is an answer or an event. The stored message keeps its files, for tests to read.
    """
    if isinstance(payload, list):
        return list(map(as_discord_gives, payload))
    if not isinstance(payload, dict):
        return payload
    inner = {key: as_discord_gives(payload[key]) for key in ("resource", "message") if key in payload}
    if not (payload.get("attachments") and payload.get("embeds")):
        return payload | inner
    files, used, embeds = {file["filename"]: file for file in payload["attachments"]}, set(), []
    for embed in map(dict, payload["embeds"]):
        for part in {"image", "thumbnail"} & embed.keys():
            if (name := embed[part]["url"].removeprefix(_UPLOAD)) in files:
                used.add(name)
                embed[part] = {"url": f"{CDN}/{payload['channel_id']}/{files[name]['id']}/{name}?ex=1&hm=2&"}
        embeds.append(embed)
    attachments = [file for file in payload["attachments"] if file["filename"] not in used]
    return payload | {"embeds": embeds, "attachments": attachments}
