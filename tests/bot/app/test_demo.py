import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress

import pytest
from playwright.async_api import TimeoutError as NotThere
from playwright.async_api import async_playwright, expect

from tests.bot.coaching.uploads.hands import FROM_MEMORY, session
from tests.browser import LAUNCH, needs_chromium

pytestmark = pytest.mark.long


@pytest.fixture
async def demo(tmp_path):
    settings = {"DATABASE_URL": "sqlite:///real.db", "HOLDEM_PACE": "0.3", "TMPDIR": str(tmp_path)}
    command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser"]
    process = await asyncio.create_subprocess_exec(
        *command, cwd=tmp_path, env=os.environ | settings, stdout=PIPE, stderr=PIPE
    )
    yield process
    if process.returncode is None:
        process.kill()
        await process.wait()


async def press_until(page, label, outcome):
    """The page drops a click that crosses an update, and the buttons come and go with the turn."""
    async with asyncio.timeout(120):
        while not await outcome.count():
            with suppress(NotThere):
                await page.get_by_role("button", name=re.compile(f"^({label})$")).last.click(timeout=1000)
            with suppress(NotThere):
                await outcome.first.wait_for(timeout=700)


@needs_chromium
async def test_a_hand_is_played_in_the_browser(demo, tmp_path):
    line = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode()
    assert "http://127.0.0.1:" in line, (await demo.stderr.read()).decode()

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        page = await browser.new_page()
        await page.goto(line.split()[-1])
        people = page.get_by_label("Viewing as").locator("option")
        await expect(people).to_contain_text(["Ada", "Ben"], timeout=30_000)

        await press_until(page, "Deal", page.get_by_text("The game has begun."))
        await press_until(page, r"Check|Call [\d,]+", page.get_by_text(re.compile(r"\w+ wins [\d,]+")))
        await press_until(page, "More", page.get_by_text(re.compile(r"Ada( \(button\))? · [\d,]+")))
        assert "Emoji" not in await page.locator("code").first.evaluate("e => getComputedStyle(e).fontFamily")
        await browser.close()

    demo.terminate()
    _, errors = await asyncio.wait_for(demo.communicate(), 30)
    assert demo.returncode == 0
    assert errors.decode().endswith("Press Ctrl+C to stop.\n")
    assert not list(tmp_path.iterdir())  # DATABASE_URL is untouched, and its own database is gone.


async def command(page, name, /, **options):
    box = page.locator("#channel-composer-input")
    await box.press_sequentially(f"/{name}")
    await page.get_by_role("option", name=re.compile(name)).first.click()
    for option, value in options.items():
        if not await (field := page.locator(f"input[data-option={option}]")).count():
            await page.locator(".command-ghost").click()
            await page.get_by_role("option", name=re.compile(f"^{option}")).first.click()
        await (field.fill(value) if isinstance(value, str) else field.set_input_files(value))
    await page.locator("#channel-composer button[type=submit]:visible").click()


@needs_chromium
async def test_threads_and_dms_can_be_opened(demo):
    line = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        page = await browser.new_page()
        await page.goto(line.split()[-1])
        place = page.get_by_label("Place", exact=True)
        await expect(page.get_by_text("Hold'em Dealer").last).to_be_visible(timeout=30_000)

        await command(page, "holdem start")
        await page.locator(".thread-summary").click()
        await expect(place.locator("option:checked")).to_have_text(
            "Thread 1: Hold'em with Ada", timeout=30_000
        )
        await press_until(page, "Deal", page.get_by_text("The game has begun."))

        await place.select_option(label="Ada's DM")
        await expect(page.get_by_text("Back to the table").last).to_be_visible(timeout=30_000)
        await place.select_option(label="#poker")
        await expect(page.get_by_text("Playing in").last).to_be_visible(timeout=30_000)
        await browser.close()


@needs_chromium
async def test_a_hand_from_memory_and_a_file_are_reviewed(demo):
    line = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        page = await browser.new_page()
        await page.goto(line.split()[-1])
        await expect(page.get_by_text("Hold'em Dealer").last).to_be_visible(timeout=30_000)

        await command(page, "holdem review", text=FROM_MEMORY)
        await expect(page.get_by_text("Hint: Bet")).to_be_visible(timeout=60_000)
        file = {"name": "hands.phhs", "mimeType": "text/plain", "buffer": session(100).encode()}
        await command(page, "holdem review", file=file)
        await expect(page.get_by_text("Your leaks, over 100 hands")).to_be_visible(timeout=120_000)
        await browser.close()


@pytest.mark.slow
@needs_chromium
async def test_a_tournaments_links_lead_to_its_tables_on_a_phone(demo):
    line = (await asyncio.wait_for(demo.stdout.readline(), 60)).decode()
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        page = await browser.new_page(viewport={"width": 390, "height": 844})
        await page.goto(line.split()[-1])
        place, messages = page.get_by_label("Place", exact=True), page.locator(".channel-message")
        await expect(page.get_by_text("Hold'em Dealer").last).to_be_visible(timeout=30_000)

        await command(page, "tournament create", name="Trial", fill_to="14", starts="in 2 hours")
        await expect(messages.filter(has_text="Nobody yet")).to_be_in_viewport(timeout=30_000)
        await press_until(page, "Register", page.get_by_text("You are registered"))
        await command(page, "tournament start")
        await page.locator(".embed-card .mention", has_text="Table 2").click(timeout=60_000)
        await expect(place.locator("option:checked")).to_contain_text("Table 2 · Trial", timeout=30_000)
        await expect(messages.last).to_be_in_viewport(timeout=30_000)
        await browser.close()
