"""`python launch.py PORT run`: the `holdem` command, with Discord's addresses on loopback."""

import os
import sys

from bot.cli import main

if __name__ == "__main__":
    # The process that grades reads this file again, and under the real command it has no discord.py.
    import discord
    from yarl import URL

    from bot.common import lag
    from engine.tournament import clock

    place = f"127.0.0.1:{int(sys.argv.pop(1))}"
    discord.http.Route.BASE = f"http://{place}/api/v10"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(f"ws://{place}/gateway")
    discord.Asset.BASE = f"http://{place}/cdn"
    clock.MINUTE = int(os.environ.get("STANDIN_MINUTE", clock.MINUTE))  # Of a tournament's levels and breaks.
    # A test of something else must not be turned away because its machine is busy.
    if limits := os.environ.get("STANDIN_LAG_LIMITS"):
        lag.BEHIND = lag.FULL = float(limits)
    main()
