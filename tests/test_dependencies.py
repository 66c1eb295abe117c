import ast
import re
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

ROOT = Path(__file__).parents[1]
SHIPPED = "bot", "engine", "migrations"


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import | ast.ImportFrom):
            modules = (
                [node.module] if isinstance(node, ast.ImportFrom) else [name.name for name in node.names]
            )
            yield from (module.partition(".")[0] for module in modules)


def bare(requirement):
    return re.sub(r"[-_.]", "-", re.match(r"[\w.-]+", requirement)[0].lower())


def test_whatever_the_shipped_code_imports_is_declared():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    extras = project["optional-dependencies"]
    declared = set(map(bare, project["dependencies"] + extras["demo"] + extras["postgres"]))
    imported = {
        name for package in SHIPPED for path in (ROOT / package).rglob("*.py") for name in imported_by(path)
    }
    providers = packages_distributions()
    outside = imported - {*SHIPPED, *sys.stdlib_module_names}
    assert "discord" in outside
    assert [name for name in outside if not declared & set(map(bare, providers[name]))] == []
