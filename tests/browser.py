"""The system's Chromium, so that no test downloads a browser."""

import shutil

import pytest
from playwright.async_api import BrowserType

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")

# Chromium otherwise calls home as it starts.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
]
LAUNCH = {"executable_path": CHROMIUM, "args": FLAGS}

needs_chromium = pytest.mark.skipif(CHROMIUM is None, reason="there is no chromium on PATH")


def use_system_chromium(monkeypatch):
    """For simcord's `preview.screenshot`, which takes no launch options."""
    launch = BrowserType.launch
    monkeypatch.setattr(BrowserType, "launch", lambda self, **options: launch(self, **options | LAUNCH))
