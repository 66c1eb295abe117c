"""What a release left in its channels, as plain data that can be put back into a simulated Discord."""

import json
import sqlite3
from contextlib import closing

from discord.utils import snowflake_time
from simcord.backend.models import Message

_KEPT = "id", "channel_id", "content", "timestamp", "flags", "embeds", "components"


def posted(room):
    """The bot's public messages in the room's server, and the threads that they are in."""
    backend = room.env.backend
    places = [channel for channel in backend.channels.values() if channel.guild_id == room.guild.id]
    every = (message for place in places for message in backend.messages.get(place.id, {}).values())
    own = (m for m in every if m.author_id == room.env.bot.user.id and not m.is_ephemeral and not m.type)
    return {
        "time": room.env.now().timestamp(),
        "threads": [{"id": t.id, "parent": t.parent_id, "name": t.name} for t in places if t.thread_metadata],
        "messages": [{name: getattr(message, name) for name in _KEPT} for message in own],
    }


async def put_back(room, left):
    backend, bot_id = room.env.backend, room.env.bot.user.id
    await room.wait(left["time"] + 1 - room.env.now().timestamp())
    for thread in left["threads"]:
        backend.create_thread(
            thread["parent"], thread["name"], bot_id, message_id=thread["id"], broadcast=False
        )
    for message in left["messages"]:
        backend.messages.setdefault(message["channel_id"], {})[message["id"]] = Message(
            author_id=bot_id, **message
        )


def left_by(release, channels, database):
    """The first release was frozen with one button of each live table, and not with its messages."""
    if (frozen := release.with_name("posted.json")).exists():
        return json.loads(frozen.read_text(encoding="utf-8"))
    games, tables = json.loads(release.read_text(encoding="utf-8"))["games"], []
    with closing(sqlite3.connect(database)) as connection:
        live = dict(connection.execute("SELECT channel_id, message_id FROM games WHERE NOT published"))
    for name, channel in channels.items():
        if channel.id in live:
            button = {"type": 2, "style": 1, "label": "Call", "custom_id": games[name]["turn"]["button"]}
            when, rows = snowflake_time(live[channel.id]), [{"type": 1, "components": [button]}]
            place = {"id": live[channel.id], "channel_id": channel.id}
            tables.append(place | {"timestamp": when.isoformat(), "components": rows})
    return {"time": snowflake_time(max(live.values())).timestamp(), "threads": [], "messages": tables}
