from pathlib import Path

from discord import AppCommandType

MANUAL = Path(__file__).parents[3] / "docs/players/playing.md"


def flattened(node):
    yield node
    for child in node.get("options", ()):
        yield from flattened(child)


def payloads(room):
    tree = room.env.bot.tree
    return [command.to_dict(tree) for command in tree.get_commands(type=AppCommandType.chat_input)]


async def test_every_command_and_option_fits_the_picker(room):
    for command in payloads(room):
        parts = list(flattened(command))
        for part in parts:
            # discord.py puts an ellipsis on a description that is missing, or that it has cut.
            assert not part["description"].endswith("…"), part["name"]
            assert len(part["description"]) <= 100, part["name"]
            assert len(part.get("options", ())) <= 25
        choices = [choice["name"] + choice["value"] for part in parts for choice in part.get("choices", ())]
        assert len("".join([*choices, *(part["name"] + part["description"] for part in parts)])) <= 4000


async def test_the_manual_names_every_command_and_table_option(room):
    holdem = next(command for command in payloads(room) if command["name"] == "holdem")
    commands = {command["name"]: command for command in holdem["options"]}
    names = [*commands, *(option["name"] for option in commands["start"]["options"])]
    manual = MANUAL.read_text(encoding="utf-8").replace("`/holdem ", "`")
    assert [name for name in names if f"`{name}`" not in manual] == []
