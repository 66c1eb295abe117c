"""Defines what Prometheus is told. No label names a person, a server or a game."""

import logging
from functools import partial

import aiohttp
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, ProcessCollector

from bot.app.client import Client
from bot.table.rules.events import HandDealt

_LAG_BUCKETS = 0.005, 0.025, 0.1, 0.25, 1, 3


def measure(client: Client) -> CollectorRegistry:
    """Sets up the metrics.

    Call it before the client logs in, which is when its requests begin to be traced.
    """
    metrics, app = CollectorRegistry(), client.app
    ProcessCollector(registry=metrics)
    counter = partial(Counter, namespace="holdem", registry=metrics)
    gauge = partial(Gauge, namespace="holdem", registry=metrics)

    gauge("connected", "Whether every shard is connected to Discord").set_function(lambda: client.connected)
    gauge("tables", "In play, as their limit counts them").set_function(lambda: app.registry.in_play)
    gauge("max_tables", "Past this, new tables are refused").set(client.config.holdem_max_tables)
    gauge("full", "Whether new tables are being turned away").set_function(lambda: app.registry.capacity.full)
    gauge("move_lag_seconds", "What a table loses at each timed move").set_function(lambda: app.lag.seconds)
    hands = counter("hands", "Hands dealt")
    app.events.listen(HandDealt, lambda _session, _event: hands.inc())
    client.http.http_trace = _tracing(counter("discord_requests", "Requests, by their answer", ["status"]))
    logging.getLogger().addHandler(_LogCounter(counter("log_messages", "Warnings and errors", ["level"])))

    late = "How late a timer fires, and so how long a click would wait"
    app.lag.on_tick = Histogram("holdem_lag_seconds", late, buckets=_LAG_BUCKETS, registry=metrics).observe
    return metrics


def _tracing(requests: Counter) -> aiohttp.TraceConfig:
    """Builds a trace of the requests to Discord.

    It sees each try, and so the rate limits that discord.py waits out.
    """

    async def answered(_session: object, _context: object, ended: aiohttp.TraceRequestEndParams) -> None:
        requests.labels(ended.response.status).inc()

    async def failed(*_details: object) -> None:
        requests.labels("none").inc()

    for status in "429", "none":  # An alert on a rise needs a zero to rise from.
        requests.labels(status)
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(answered)
    trace.on_request_exception.append(failed)
    return trace


class _LogCounter(logging.Handler):
    def __init__(self, messages: Counter) -> None:
        super().__init__(logging.WARNING)
        self._warnings, self._errors = messages.labels("warning"), messages.labels("error")

    def emit(self, record: logging.LogRecord) -> None:
        (self._errors if record.levelno >= logging.ERROR else self._warnings).inc()
