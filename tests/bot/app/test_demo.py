import asyncio
import os
import re
import sys
from asyncio.subprocess import PIPE
from contextlib import asynccontextmanager, suppress
from stat import S_IMODE

import pytest
from playwright.async_api import TimeoutError as NotThere
from playwright.async_api import async_playwright, expect

from tests.bot.coaching.uploads.hands import FROM_MEMORY, session
from tests.browser import LAUNCH, needs_chromium

pytestmark = pytest.mark.long

PHONE, DESKTOP = {"width": 390, "height": 844}, {"width": 1280, "height": 720}
GOING_ALONG = r"Check|Call [\d,]+"
OR_REBUYING = f"{GOING_ALONG}|Rebuy"  # Calling can lose the whole stack in any hand.
PATIENCE = 60_000


@pytest.fixture
async def browser():
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(**LAUNCH)
        yield browser
        await browser.close()


@pytest.fixture
def demo(tmp_path, browser):
    @asynccontextmanager
    async def run(*flags, killed=False):
        """Gives a function that opens a page. The demo must stop with no error."""
        settings = {"DATABASE_URL": "sqlite:///real.db", "HOLDEM_PACE": "0.3"}
        command = [sys.executable, "-m", "bot.cli", "demo", "--no-browser", *flags]
        process = await asyncio.create_subprocess_exec(
            *command, cwd=tmp_path, env=os.environ | settings, stdout=PIPE, stderr=PIPE
        )

        async def visit(size=DESKTOP):
            page = await browser.new_page(viewport=size, has_touch=size is PHONE)
            page.set_default_timeout(PATIENCE)
            await page.goto(line.split()[-1])
            await page.get_by_text("Hold'em Dealer").last.wait_for()
            return page

        try:
            line = (await asyncio.wait_for(process.stdout.readline(), 120)).decode()
            assert "http://127.0.0.1:" in line, (await process.stderr.read()).decode()
            yield visit
            for context in browser.contexts:
                await context.close()
            if not killed:
                process.terminate()
                _, errors = await asyncio.wait_for(process.communicate(), 30)
                assert errors.decode().endswith("Press Ctrl+C to stop.\n"), errors.decode()
                assert process.returncode == 0
        finally:
            if process.returncode is None:
                process.kill()
                await process.wait()

    return run


def button(page, label):
    return page.locator("#channel-timeline").get_by_role("button", name=re.compile(f"^({label})$")).last


def says(page, text):
    return page.locator("#channel-timeline").get_by_text(text).last


async def press_until(page, label, outcome):
    """The buttons come and go with the turn."""
    async with asyncio.timeout(120):
        while not await outcome.count():
            with suppress(NotThere):
                await button(page, label).click(timeout=1000)
            with suppress(NotThere):
                await outcome.first.wait_for(timeout=700)


async def be(page, name):
    await page.get_by_label("Viewing as").select_option(label=name)
    await expect(page.get_by_label("Viewing as").locator("option:checked")).to_have_text(
        name, timeout=PATIENCE
    )
    await drawn(page)


async def drawn(page):
    await page.locator("#preview-app[aria-busy=false]").wait_for()


async def choose(page, menu, choice):
    await expect(button(page, "Close|Back")).to_be_enabled(timeout=PATIENCE)
    await page.locator(".select-trigger").nth(menu).click()
    await page.locator(".select-option:visible", has_text=choice).first.click()


async def tap_in_place(page, target):
    """Playwright's own tap would scroll to it first."""
    box = await target.bounding_box()
    await page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


@needs_chromium
async def test_on_a_phone_the_cards_and_the_table_stay_in_sight_hand_after_hand(demo):
    async with demo() as visit:
        page = await visit(PHONE)
        await button(page, "Deal").tap()
        messages, turns = page.locator(".channel-message"), 0
        table = messages.filter(has=page.get_by_role("button", name="My cards")).last
        fold, check = (table.get_by_role("button", name=name, exact=True) for name in ("Fold", "Check"))
        while turns < 6 or not await says(page, "Hand 4").count():
            await expect(fold).to_be_enabled(timeout=PATIENCE)
            await page.locator(".channel-message:last-child", has_text="your turn").wait_for()
            await drawn(page)
            for message in table, messages.last:
                await expect(message.locator(".media-lightbox-trigger")).to_be_in_viewport(
                    ratio=0.99, timeout=500
                )
            tapped = await (check if await check.count() else fold).element_handle()
            await tap_in_place(page, tapped)
            await tapped.wait_for_element_state("hidden")
            turns += 1
        assert "Emoji" not in await page.locator("code").first.evaluate("e => getComputedStyle(e).fontFamily")

        # Someone who has scrolled up to read is left there, until they ask for something.
        await page.mouse.move(200, 400)
        await page.mouse.wheel(0, -5000)
        await expect(messages.first).to_be_in_viewport()
        other = await visit()
        await command(other, "holdem pause")
        await says(page, "paused").wait_for()
        await expect(messages.first).to_be_in_viewport()
        await button(page, "More").evaluate("e => e.click()")
        await expect(button(page, "Close")).to_be_in_viewport(timeout=PATIENCE)
        await button(page, "Dismiss").tap()
        await expect(button(page, "Close")).to_be_hidden()


@needs_chromium
async def test_two_pages_drop_no_click_and_go_their_own_ways(demo):
    async with demo() as visit:
        ada, other = await visit(), await visit()
        people = other.get_by_label("Viewing as").locator("option")
        await expect(people).to_have_text(["Ada", "Ben", "Cy", "Dee", "Eli", "Flo"])
        await be(other, "Ben")
        await ada.route("**/api/state", lambda route: route.abort())  # So she has missed Ben's joining.
        await button(other, "Join").click()
        await other.locator(".embed-card", has_text="Ben").wait_for()
        await button(ada, "Deal").click()
        await says(other, "The game has begun.").wait_for()
        await ada.unroute("**/api/state")
        await says(other, re.compile("in (5[0-6]|4.) seconds")).wait_for()  # The clock counts down.

        await other.get_by_label("Place", exact=True).select_option(label="Ben's DM")
        await says(other, re.compile(r"Hand \d+ in #poker")).wait_for()
        await button(ada, "More").click()
        await button(ada, "Close").wait_for()
        await other.get_by_label("Place", exact=True).select_option(label="#poker")
        await expect(other.get_by_label("Viewing as").locator("option:checked")).to_have_text("Ben")


@needs_chromium
async def test_a_game_is_set_up_by_menus_and_kept_until_a_fresh_start(demo, tmp_path):
    async with demo() as visit:
        page = await visit(PHONE)
        await button(page, "Settings").click()
        await choose(page, 0, "Kind of game")
        await button(page, "Back").click()
        await button(page, "Close").wait_for()
        await choose(page, 0, "Kind of game")  # The same choice again.
        await says(page, "A tournament is played to the last chip").wait_for()
        await choose(page, 0, "cash game")
        await page.locator(".channel-message", has_text="Cash game").first.wait_for()
        await button(page, "Deal").click()
        await page.locator(".channel-message:last-child", has_text="your turn").wait_for()
        cards = await page.locator(".channel-message:last-child code").all_inner_texts()

    folder = tmp_path / "holdem-demo"
    assert list(tmp_path.iterdir()) == [folder]  # DATABASE_URL is untouched.
    assert [S_IMODE(each.stat().st_mode) for each in (folder, *folder.glob("*.db"))] == [0o700, 0o600, 0o600]

    async with demo(killed=True) as visit:
        page = await visit(PHONE)
        await drawn(page)
        assert not await page.locator(".media-unavailable").count()
        await button(page, "My cards").tap()
        await says(page, "your turn").wait_for()
        assert await page.locator(".channel-message:last-child code").all_inner_texts() == cards
        await press_until(page, OR_REBUYING, says(page, "Your cards in hand 2"))

    async with demo() as visit:
        await press_until(page := await visit(), OR_REBUYING, says(page, re.compile("^Hand [3-9]$")))

    async with demo("--fresh") as visit:
        await expect((await visit()).get_by_role("button", name="Deal", exact=True)).to_be_visible()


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
    async with demo() as visit:
        page = await visit()
        place = page.get_by_label("Place", exact=True)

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


@needs_chromium
async def test_a_hand_from_memory_and_a_file_are_reviewed(demo):
    async with demo() as visit:
        page = await visit()

        await command(page, "holdem review", text=FROM_MEMORY)
        await expect(page.get_by_text("Hint: Bet")).to_be_visible(timeout=60_000)
        file = {"name": "hands.phhs", "mimeType": "text/plain", "buffer": session(100).encode()}
        await command(page, "holdem review", file=file)
        await expect(page.get_by_text("Your leaks, over 100 hands")).to_be_visible(timeout=120_000)


@pytest.mark.slow
@needs_chromium
async def test_a_tournaments_links_lead_to_its_tables_on_a_phone(demo):
    async with demo() as visit:
        page = await visit(PHONE)
        place, messages = page.get_by_label("Place", exact=True), page.locator(".channel-message")

        await command(page, "tournament create", name="Trial", fill_to="14", starts="in 2 hours")
        await expect(messages.filter(has_text="Nobody yet")).to_be_in_viewport(timeout=30_000)
        await press_until(page, "Register", page.get_by_text("You are registered"))
        await command(page, "tournament start")
        await page.locator(".embed-card .mention", has_text="Table 2").click(timeout=60_000)
        await expect(place.locator("option:checked")).to_contain_text("Table 2 · Trial", timeout=30_000)
        await expect(messages.last).to_be_in_viewport(timeout=30_000)
