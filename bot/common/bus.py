"""Hands events to whoever listens for their type."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Any, Generic, TypeVar

Subject = TypeVar("Subject")
Heard = TypeVar("Heard")


class Bus(Generic[Subject]):
    """Passes events to their listeners.

    A listener gets the event and what it happened to. It must not wait: slow work goes to `Background`.
    """

    def __init__(self, around: Callable[[Subject], AbstractContextManager[object]] = nullcontext) -> None:
        """Listeners are called within `around`, which sets their language."""
        self._around = around
        self._listeners: defaultdict[type, list[Callable[[Subject, Any], None]]] = defaultdict(list)

    def listen(self, kind: type[Heard], listener: Callable[[Subject, Heard], None]) -> None:
        self._listeners[kind].append(listener)

    def tell(self, subject: Subject, events: Iterable[object]) -> None:
        with self._around(subject):
            for event in events:
                for listener in self._listeners[type(event)]:
                    listener(subject, event)
