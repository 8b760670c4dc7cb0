"""What a rewritten program calls. The busiest do the common case, a small integer, by themselves."""

import re
import sys
from array import array
from collections import deque
from types import SimpleNamespace
from typing import Any

from . import depth, events, values
from .events import ABSENT, CHUNK, LEAST, LEAVE, MAP_SHAPE, MOST, THROWN, words
from .syntax import is_hidden
from .values import known, reread, variable_word, word_of

INDEXED = (list, bytearray, array, deque)
# Text for `eval` that cannot change anything.
HARMLESS = re.compile(r"[\d\s+\-*/%^&|<>=!(),.\[\]]*")

# The temporaries of code outside functions, which must not be among the program's globals.
scratch = SimpleNamespace()
# The results of a call that returned none, and of one that an exception ended.
NOTHING, RAISED = object(), object()
is_stale = False
# Those that are running.
calls = 0


def top_step(site: int) -> None:
    """A step that runs only once is sent at once, in case the program hangs in it."""
    send()
    words.append(site)
    events.hand_over(is_urgent=True)


def send() -> None:
    events.hand_over()
    values.tidy()


def enter(function: int) -> None:
    global calls
    if calls > depth.safe_calls:
        depth.check()
    calls += 1
    if len(words) > CHUNK:
        send()
    words.append(function)


def leave(result: Any) -> None:
    global calls
    calls -= 1
    word = result if type(result) is int and result >= LEAST and result <= MOST else result_word(result)
    words.append(LEAVE)
    words.append(word)


def result_word(result: Any) -> int:
    return ABSENT if result is NOTHING else THROWN if result is RAISED else word_of(result)


def assign(variable: int, value: Any) -> None:
    word = variable_word(value)
    words.append(variable)
    words.append(word)


def assigned[Value](variable: int, value: Value) -> Value:
    assign(variable, value)
    return value


def unassign(variable: int) -> None:
    words.extend((variable, ABSENT))


def updated(variable: int, value: Any) -> None:
    """After `x += y`, which changes a list in place."""
    reread(value)
    assign(variable, value)


def wrote(it: Any, key: Any) -> None:
    """After `it[key] = x`."""
    entry = known.get(id(it))
    if entry is None:
        return
    if type(key) is not int or type(it) not in INDEXED:
        return values.reread_key(entry, key) if entry.reader.shape == MAP_SHAPE else reread(it)
    index = key if key >= 0 else key + len(it)
    if index < entry.shown:
        value = it[index]
        word = value if type(value) is int and value >= LEAST and value <= MOST else word_of(value)
        words.append(entry.put)
        words.append(index)
        words.append(word)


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


def evaluated[Value](value: Value) -> Value:
    """After `eval` or `exec`, whose code is not rewritten."""
    global is_stale
    if is_stale:
        caller, is_stale = sys._getframe(1), False
        events.gap("statement", line=caller.f_lineno)
        values.reread_all(caller.f_globals)
    return value


def reread_all() -> None:
    values.reread_all(sys._getframe(1).f_globals)


def bare(names: Any) -> Any:
    """What `locals()` or `dir()` gives in a function, without our temporaries."""
    if type(names) is list:
        return [name for name in names if not is_hidden(name)]
    return {name: value for name, value in names.items() if not is_hidden(name)}
