"""Calls that do not simply begin and end: a generator's, and one whose variables other functions set."""

import sys
from collections.abc import Mapping
from types import GeneratorType
from typing import Any

from . import events
from .events import CHUNK, ENTER, LEAVE, SET, head, words
from .hooks import NOTHING, assign, result_word, send
from .syntax import is_rewritten


def begin(step: int) -> None:
    if len(words) > CHUNK:
        send()
    words.append(step)


class Resumable:
    """A generator's call. Each stretch that it runs for is recorded as a call of its own."""

    # The one that has just begun a `yield from`, for the generator that it waits for to find.
    delegating: "Resumable | None" = None

    def __init__(self, function: int, variables: tuple[tuple[str, int], ...]) -> None:
        self.function, self.variables = function, variables
        self.locals: Mapping[str, Any] = sys._getframe(1).f_locals
        self.outer, Resumable.delegating = Resumable.delegating, None
        self.is_running = False

    def chain(self) -> list["Resumable"]:
        """Itself, and those that wait for it with `yield from`."""
        calls = [self]
        while calls[-1].outer:
            calls.append(calls[-1].outer)
        return calls

    def resume[Value](self, sent: Value = None) -> Value:
        Resumable.delegating = None
        if not self.is_running:
            for call in reversed(self.chain()):
                call.reenter()
        return sent

    def reenter(self) -> None:
        if not self.is_running:
            self.is_running = True
            begin(head(ENTER, self.function))
            for name, variable in self.variables:
                if name in self.locals:
                    assign(head(SET, variable), self.locals[name])

    def step(self, site: int) -> None:
        """An exception that is thrown into it resumes it at some other step."""
        self.resume()
        begin(site)

    def pause[Value](self, value: Value) -> Value:
        for call in self.chain():
            call.stop(value)
        return value

    def delegate[Source](self, source: Source) -> Source:
        is_ours = type(source) is GeneratorType and is_rewritten(source.gi_code)
        if is_ours and source.gi_frame and not source.gi_suspended:
            Resumable.delegating = self
        else:
            self.pause(NOTHING)
        return source

    def stop(self, result: Any) -> None:
        if self.is_running:
            self.is_running = False
            words.extend((LEAVE, result_word(result)))

    def end(self, result: Any) -> None:
        self.stop(result)
        self.locals = {}


class Closure:
    """A call whose variables are set by functions inside it. The recording can only be told of the nearest call's."""

    running: dict[int, list["Closure"]] = {}

    def __init__(self, function: int) -> None:
        self.calls = Closure.running.setdefault(function, [])
        self.calls.append(self)
        self.untold: dict[int, Any] = {}

    def assign(self, variable: int, value: Any, name: str) -> None:
        if self.calls and self.calls[-1] is self:
            return assign(variable, value)
        if self in self.calls:
            events.gap("variable", name)
            self.untold[variable] = value

    def end(self) -> None:
        self.calls.remove(self)
        while self.calls and self.calls[-1].untold:
            assign(*self.calls[-1].untold.popitem())
