"""Follows the changes that are made for the program, by a built-in method or a function of the library."""

import bisect
import builtins
import collections
import heapq
import operator
import queue
import random
from collections.abc import Callable
from functools import partial, wraps
from types import BuiltinMethodType, MethodDescriptorType, MethodType, MethodWrapperType, WrapperDescriptorType
from typing import Any

from .events import INSERT, LIST_SHAPE, REMOVE, head_for, words
from .reading import reader_of
from .syntax import is_rewritten
from .values import Known, known, reread, reread_key, word_of

IN_PLACE = [f"i{name}" for name in ("add", "sub", "mul", "or", "and", "xor")]
# These only add to an object, and so do not read it.
ADDERS = {"append", "appendleft", "add", "extend", "extendleft", "insert", "clear"}
BY_KEY = {"add", "discard", "remove", "pop", "setdefault"}
METHODS = {
    *ADDERS,
    *BY_KEY,
    *("popleft", "popitem", "sort", "reverse", "rotate", "update", "subtract", "resize", "byteswap"),
    *("difference_update", "intersection_update", "symmetric_difference_update", "fromlist", "frombytes", "fromfile"),
    *(f"__{name}__" for name in ("init", "setitem", "delitem", "setattr", "delattr", *IN_PLACE)),
}
# Each changes its first argument.
FUNCTIONS = {
    heapq: [name for name in dir(heapq) if name.lstrip("_").startswith("heap")],
    bisect: ["insort", "insort_left", "insort_right"],
    operator: ["setitem", "delitem", "iconcat", *IN_PLACE],
    random: ["shuffle"],
    builtins: ["setattr", "delattr"],
}


def spied(method: Any) -> Any:
    """Stands in for an attribute whose name is one of `METHODS`."""
    kind = type(method)
    if kind is MethodDescriptorType or kind is WrapperDescriptorType:
        return changing_first(method)
    is_built_in = kind is BuiltinMethodType or kind is MethodWrapperType
    is_foreign = is_built_in or kind is MethodType and not is_rewritten(getattr(method, "__code__", None))
    return partial(call_method, method) if is_foreign and reader_of(type(method.__self__)) else method


def call_method(method: Any, /, *arguments: Any, **named: Any) -> Any:
    it = method.__self__
    try:
        result = method(*arguments, **named)
    except BaseException:
        reread(it)
        raise
    if entry := known.get(id(it)):
        name = method.__name__
        if entry.reader.shape == LIST_SHAPE:
            follow_row(entry, name, arguments)
        elif name in BY_KEY and arguments:
            reread_key(entry, arguments[0])
        else:
            reread(it)
    return result


def follow_row(entry: Known, name: str, arguments: tuple) -> None:
    """Stacks and queues change at their ends, which takes no reading."""
    it, base, word = entry.it, entry.reader.base, entry.word
    length = base.__len__(it)
    growth = length - entry.shown
    if entry.is_cut:
        is_at_the_end = name == "append" or name == "pop" and not arguments
        return None if is_at_the_end and base is list and growth > 0 else reread(it)
    if name == "append" and growth == 1:
        words.extend((entry.put, length - 1, word_of(base.__getitem__(it, -1))))
    elif name == "appendleft" and growth == 1:
        words.extend((head_for(INSERT, word), 0, word_of(arguments[0])))
    elif name == "popleft" and growth == -1:
        words.extend((head_for(REMOVE, word), 0))
    elif name == "pop" and growth == -1 and all(type(index) is int for index in arguments):
        words.extend((head_for(REMOVE, word), arguments[0] % entry.shown if arguments else length))
    else:
        return reread(it)
    entry.shown = length


def changing_first(function: Callable) -> Callable:
    @wraps(function)
    def changing(*arguments: Any, **named: Any) -> Any:
        try:
            return function(*arguments, **named)
        finally:
            for it in arguments[:1] or named.values():
                reread(it)

    return changing


def changing_queue(method: Callable) -> Callable:
    """A `Queue` keeps its items in a deque or a list of its own."""

    @wraps(method)
    def changing(self: queue.Queue, *item: Any) -> Any:
        try:
            return method(self, *item)
        finally:
            reread(self.queue)

    return changing


class defaultdict(collections.defaultdict):
    """To read one is to write to it."""

    __slots__ = ()
    __module__ = "collections"

    def __missing__(self, key: Any) -> Any:
        value = super().__missing__(key)
        if entry := known.get(id(self)):
            reread_key(entry, key)
        return value


def spy_on_library() -> None:
    for module, names in FUNCTIONS.items():
        vars(module).update({name: changing_first(getattr(module, name)) for name in names})
    shuffle = random.Random.shuffle
    random.Random.shuffle = lambda self, x: changing_first(partial(shuffle, self))(x)
    for kind in (queue.Queue, queue.LifoQueue, queue.PriorityQueue):
        kind._put, kind._get = changing_queue(kind._put), changing_queue(kind._get)
    collections.defaultdict = defaultdict
