"""What the checked-out code offers to its users, as plain data that can be frozen and compared."""

import dataclasses
import enum
import inspect
import json
import re
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import typer
from typer.testing import CliRunner

from bot.cli.app import app
from bot.common.config import Config
from tests.engine.history.records import BOARD, DEALT, SHOVE, phh

ARCHITECTURE = Path(__file__).parents[2] / "docs/contributors/architecture.md"
HANDS = {
    "finished.phh": phh(DEALT, SHOVE, "p1 sm -, p2 sm -", BOARD),
    "unfinished.phh": phh(DEALT),
    "illegal.phh": phh(DEALT, "p1 f"),
}
JSON_RUNS = [
    "odds AhQh --board Qs7h2c",
    "replay finished.phh",
    "replay illegal.phh",
    "hint unfinished.phh",
    "hint illegal.phh",
    "review finished.phh",
    "simulate --seats caller,all-in --games 2",
]


def slash_commands(tree):
    """Each command's options, by the words that a person types."""
    found = {}
    for command in (command.to_dict(tree) for command in tree.get_commands()):
        command.setdefault("options", [])  # An entry in a message's menu has none.
        subcommands = [option for option in command["options"] if option["type"] == 1]
        named = {f"{command['name']} {sub['name']}": sub for sub in subcommands} or {command["name"]: command}
        for name, leaf in named.items():
            found[name] = {option["name"]: _option(option) for option in leaf["options"]}
    return found


def _option(option):
    kept = {key: value for key, value in option.items() if key not in ("name", "description", "choices")}
    return kept | {"choices": [choice["value"] for choice in option.get("choices", ())]}


def flags():
    """Each subcommand's flags and arguments, and whether they must be given."""
    return {
        name: {flag: param.required for param in command.params for flag in param.opts + param.secondary_opts}
        for name, command in typer.main.get_command(app).commands.items()
    }


def json_fields():
    with TemporaryDirectory() as folder:
        for name, text in HANDS.items():
            Path(folder, name).write_text(text)
        return {run: _fields_of(run, folder) for run in JSON_RUNS}


def _fields_of(run, folder):
    words = [str(Path(folder, word)) if word in HANDS else word for word in run.split()]
    printed = CliRunner().invoke(app, [*words, "--json"], catch_exceptions=False).stdout
    first = json.loads(printed.splitlines()[0])
    nested = [f"styles.{name}" for name in first.get("styles", [{}])[0]]
    return sorted([*first, *nested])


def settings():
    return sorted(name.upper() for name in Config.model_fields)


def public_names():
    """Each name that the manual calls public, with its arguments and its members."""
    listed = ARCHITECTURE.read_text(encoding="utf-8").split("Public names")[1]
    return {
        f"{module}:{name}": _shape(getattr(import_module(module), name))
        for module, names in re.findall(r"^\| `(engine[\w.]+)` \| (.*) \|$", listed, re.M)
        for name in re.findall(r"\w+", names)
    }


def _shape(thing):
    ours = getattr(thing, "__module__", "").startswith("engine")
    if ours and isinstance(thing, enum.EnumType):
        return {"arguments": {}, "members": [f"{member.name}={member.value}" for member in thing]}
    if not ours or not callable(thing):
        return {"arguments": {}, "members": []}
    built = inspect.isfunction(thing) or dataclasses.is_dataclass(thing) or hasattr(thing, "_fields")
    parameters = inspect.signature(thing).parameters.values() if built else ()
    return {
        "arguments": {p.name: p.default is p.empty for p in parameters},  # In order, and whether required.
        "members": sorted(name for name in vars(thing) if not name.startswith("_")),
    }
