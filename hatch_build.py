"""Puts each language's catalogue into the wheel, compiled."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface

CATALOGUES = "bot/common/words/catalogues"


class CompileCatalogues(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = TemporaryDirectory()
        if version == "editable":  # It reads the checkout's own files.
            return
        for source in Path(self.root, CATALOGUES).glob("*.po"):
            compiled = Path(self._scratch.name, f"{source.stem}.mo")
            with source.open("rb") as text, compiled.open("wb") as binary:
                write_mo(binary, read_po(text, abort_invalid=True))
            build_data["force_include"][str(compiled)] = f"{CATALOGUES}/{compiled.name}"

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
