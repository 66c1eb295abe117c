"""Finds the messages that go where Discord allows only so many characters, by the calls that they go into."""

import ast
from collections.abc import Iterator
from pathlib import Path

_BUTTON = "A button, so keep it short. At most 80 characters."
_DESCRIPTION = "A description. At most 100 characters."
_IN_A_FORM = "In a form. At most 45 characters."
# By function, and then by the argument's place or name. None stands for any name.
_NOTES: dict[str, dict[int | str | None, str]] = {
    "Button": {0: _BUTTON},
    "command": {1: _DESCRIPTION},
    "message_command": {0: "In a message's menu. At most 32 characters."},
    "describe": {None: _DESCRIPTION},
    "TableOption": {1: _DESCRIPTION, "label": _IN_A_FORM},
    "Modal": {"title": _IN_A_FORM},
    "Label": {"text": _IN_A_FORM, "description": _DESCRIPTION},
    "short_form": {"title": _IN_A_FORM, "label": _IN_A_FORM, "description": _DESCRIPTION},
    "TextInput": {"placeholder": _DESCRIPTION},
}


def limits_in(file: Path) -> Iterator[tuple[str, str]]:
    """Yields each text, with a note for its translator.

    A `Translators:` comment can state any other limit.
    """
    module = ast.parse(file.read_bytes())
    constants = _assigned(module.body)
    for statement in module.body:
        for scope in statement.body if isinstance(statement, ast.ClassDef) else [statement]:
            nodes = list(ast.walk(scope))
            names = constants | _assigned(nodes)
            for call in (node for node in nodes if isinstance(node, ast.Call)):
                notes = _NOTES.get(ast.unparse(call.func).partition("[")[0].rpartition(".")[2], {})
                for key, argument in [*enumerate(call.args), *((k.arg, k.value) for k in call.keywords)]:
                    if note := notes.get(key, notes.get(None)):
                        # A table of labels may hold each one's explanation too.
                        texts = (t for t in _texts(argument, names) if note != _BUTTON or not t.endswith("."))
                        yield from ((text, note) for text in texts)


def _assigned(nodes: list[ast.AST] | list[ast.stmt]) -> dict[str, ast.expr]:
    return {ast.unparse(node.targets[0]): node.value for node in nodes if isinstance(node, ast.Assign)}


def _texts(expression: ast.expr, names: dict[str, ast.expr]) -> Iterator[str]:
    for node in ast.walk(expression):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield node.value
        elif isinstance(node, ast.Name) and node.id in names:
            yield from _texts(names[node.id], {name: it for name, it in names.items() if name != node.id})
