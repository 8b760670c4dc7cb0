"""What a rewritten program calls. The first few run at every step, so they do the common case by themselves."""

import re
import sys
from collections.abc import Mapping
from types import GeneratorType, SimpleNamespace
from typing import Any

from . import depth, events, values
from .events import ABSENT, ENTER, LEAST, LEAVE, LIST_SHAPE, MAP_SHAPE, MOST, PUT, SET, THROWN, head, head_for, words
from .mutators import spied
from .syntax import is_hidden
from .values import known, reread, variable_word, word_of

__all__ = [
    *("step", "turn", "top_step", "enter", "leave", "assign", "assigned", "unassign", "updated", "wrote", "reread"),
    *("deleted", "updated_item", "updated_field", "spied", "inspect", "unseen", "bare", "Resumable", "Closure"),
    *("scratch", "NOTHING", "RAISED"),
]

CHUNK = 1 << 15
# Text for `eval` that cannot change anything.
HARMLESS = re.compile(r"[\d\s+\-*/%^&|<>=!(),.\[\]]*")

# The temporaries of code outside functions, which must not be among the program's globals.
scratch = SimpleNamespace()
# The results of a call that returned none, and of one that an exception ended.
NOTHING, RAISED = object(), object()
is_stale = False

step = words.append


def turn(site: int) -> None:
    """The step of a loop. Any long run has these or calls, so only they need look at how much has gathered."""
    if len(words) > CHUNK:
        send()
    words.append(site)


def top_step(site: int) -> None:
    """A step that runs only once is sent at once, in case the program hangs in it."""
    send()
    words.append(site)
    events.hand_over(is_urgent=True)


def send() -> None:
    events.hand_over()
    values.tidy()


def enter(function: int) -> None:
    depth.check()
    if len(words) > CHUNK:
        send()
    words.append(function)


def leave(result: Any) -> None:
    if type(result) is not int or not LEAST <= result <= MOST:
        result = ABSENT if result is NOTHING else THROWN if result is RAISED else word_of(result)
    words.extend((LEAVE, result))


def assign(variable: int, value: Any) -> None:
    words.extend((variable, value if type(value) is int and LEAST <= value <= MOST else variable_word(value)))


def assigned[Value](variable: int, value: Value) -> Value:
    assign(variable, value)
    return value


def unassign(variable: int) -> None:
    words.extend((variable, ABSENT))


def updated(variable: int, value: Any) -> None:
    """After `x += y`, which changes a list in place."""
    if type(value) is int and LEAST <= value <= MOST:
        return words.extend((variable, value))
    reread(value)
    assign(variable, value)


def wrote(it: Any, key: Any) -> None:
    """After `it[key] = x`."""
    entry = known.get(id(it))
    if not entry:
        return
    shape, _, base, _ = entry.reader
    if shape == MAP_SHAPE:
        values.reread_key(entry, key)
    elif shape != LIST_SHAPE or type(key) is not int or type(it) is not base:
        reread(it)
    elif (index := key if key >= 0 else key + len(it)) < entry.shown:
        value = it[index]
        word = value if type(value) is int and LEAST <= value <= MOST else word_of(value)
        words.extend((head_for(PUT, entry.word), index, word))


def deleted(it: Any, key: Any) -> None:
    """After `del it[key]`."""
    entry = known.get(id(it))
    values.reread_key(entry, key) if entry and entry.reader.shape == MAP_SHAPE else reread(it)


def updated_item(it: Any, key: Any, value: Any) -> None:
    """After `it[key] += x`."""
    if type(value) is not int:
        reread(value)
    wrote(it, key)


def updated_field(it: Any, value: Any) -> None:
    """After `it.field += x`."""
    reread(value)
    reread(it)


def inspect[Code](code: Code) -> Code:
    """Sees what is about to be given to `eval` or `exec`."""
    global is_stale
    is_stale |= not (type(code) is str and HARMLESS.fullmatch(code))
    return code


def unseen[Value](value: Value = None, *, is_sure: bool = False) -> Value:
    """After code that was not rewritten, and may have changed anything."""
    global is_stale
    if is_stale or is_sure:
        caller = sys._getframe(1)
        is_stale = False
        events.gap("statement", line=caller.f_lineno)
        values.reread_all(caller.f_globals)
    return value


def bare(names: Any) -> Any:
    """What `locals()` or `dir()` gives in a function, without our temporaries."""
    if type(names) is list:
        return [name for name in names if not is_hidden(name)]
    return {name: value for name, value in names.items() if not is_hidden(name)}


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
            turn(head(ENTER, self.function))
            for name, variable in self.variables:
                if name in self.locals:
                    assign(head(SET, variable), self.locals[name])

    def step(self, site: int) -> None:
        """An exception that is thrown into it resumes it at some other step."""
        self.resume()
        turn(site)

    def pause[Value](self, value: Value) -> Value:
        for call in self.chain():
            call.stop(value)
        return value

    def delegate[Source](self, source: Source) -> Source:
        is_ours = type(source) is GeneratorType and any(map(is_hidden, source.gi_code.co_varnames))
        if is_ours and source.gi_frame and not source.gi_suspended:
            Resumable.delegating = self
        else:
            self.pause(NOTHING)
        return source

    def stop(self, result: Any) -> None:
        if self.is_running:
            self.is_running = False
            leave(result)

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
