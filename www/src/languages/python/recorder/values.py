"""Turns the program's values into words, and keeps the recording's copy of each object equal to the object."""

import gc
import sys
from array import array
from itertools import count, islice
from typing import Any

from . import events
from .events import ABSENT, FILL, LEAST, LITERAL, MORE, MOST, NEW, PUT, SET, UNKNOWN, head, head_for, words
from .events import LIST_SHAPE, RECORD_SHAPE, SET_SHAPE
from .reading import Reader, is_code, is_exact, key_text, reader_of, text_of

# The most that is read of one object, and of one value with all that it holds.
MOST_PARTS = 2048
MOST_IN_ALL = 1 << 16
# A long object that has to be read again and again, as a heap has, is cut to what a screen shows.
FEW_PARTS = 64
MOST_LONG_READS = 16
MOST_CHARACTERS = 200
MOST_LITERALS = 1 << 14
# What lies deeper is first recorded as empty, and filled afterwards.
DEEPEST = 6


class Known:
    """An object that the recording has a copy of. It is held, so that no other can take its `id`."""

    __slots__ = ("it", "reader", "word", "put", "is_cut", "shown", "long_reads", "has_exact_keys")

    def __init__(self, it: Any, reader: Reader) -> None:
        self.it, self.reader = it, reader
        # It gets a word, and the first word of a `put`, when it is first written to the recording.
        self.word = self.put = self.long_reads = self.shown = 0
        self.is_cut = self.has_exact_keys = False


known: dict[int, Known] = {}
literals: dict[str, int] = {}
global_variables: dict[str, int] = {}
fresh_words = count(events.REFERENCE + events.FIRST_KEY)
CONSTANTS = {constant: next(fresh_words) for constant in (False, True, None)}
free_words: list[int] = []
unfilled: list[Known] = []
room = MOST_IN_ALL
# Roughly the cells that have become known since garbage was last looked for.
weight = 0


def define_constants() -> None:
    for constant, word in CONSTANTS.items():
        define_literal(word, repr(constant))


def word_of(value: Any) -> int:
    global room
    if type(value) is bool or value is None:
        return CONSTANTS[value]
    if not events.is_wanted:
        return UNKNOWN
    room = MOST_IN_ALL
    word = part_word(value, 0)
    while unfilled:
        write(unfilled.pop(), 0)
    return word


def variable_word(value: Any) -> int:
    if type(value) is bool:
        return CONSTANTS[value]
    entry = known.get(id(value))
    if entry and entry.word:
        return entry.word
    return ABSENT if is_code(value) else word_of(value)


def part_word(value: Any, depth: int) -> int:
    global weight
    kind = type(value)
    if kind is int and LEAST <= value <= MOST:
        return value
    if kind is bool or value is None:
        return CONSTANTS[value]
    if kind is str:
        return literal(repr(value) if len(value) <= MOST_CHARACTERS else f"{value[:MOST_CHARACTERS]!r}…")
    if entry := known.get(id(value)):
        # Without a word, it is still being read, and so it holds itself.
        return entry.word or define(entry, [])
    reader = reader_of(kind)
    if not reader or kind is type and is_code(value):
        text = text_of(value)
        return literal(text if len(text) <= 4 * MOST_CHARACTERS else f"{text[:MOST_CHARACTERS]}…")
    if reader.label and hasattr(kind, "__del__"):
        # To hold it would put off its `__del__`.
        events.gap("variable")
        return UNKNOWN

    entry = known[id(value)] = Known(value, reader)
    weight += 1 + (reader.base.__len__(value) >> 4 if reader.shape != RECORD_SHAPE else 0)
    if depth < DEEPEST:
        return write(entry, depth)
    unfilled.append(entry)
    return define(entry, [])


def key_word(key: Any) -> int:
    return key if type(key) is int and LEAST <= key <= MOST else literal(key_text(key))


def literal(text: str) -> int:
    word = literals.get(text)
    if not word:
        word = literals[text] = free_words.pop() if free_words else next(fresh_words)
        define_literal(word, text)
    return word


def define_literal(word: int, text: str) -> None:
    data = text.encode(errors="replace")
    words.extend((head_for(LITERAL, word), len(data), *array("i", data + bytes(-len(data) % 4))))


def define(entry: Known, contents: list[int]) -> int:
    shape, label, _, _ = entry.reader
    label_word = literal(label) if label else ABSENT
    word = entry.word = free_words.pop() if free_words else next(fresh_words)
    entry.put = head_for(PUT, word)
    words.extend([head_for(NEW, word), shape, label_word, len(contents), *contents])
    return word


def write(entry: Known, depth: int) -> int:
    contents = contents_of(entry, depth + 1)
    if not entry.word:
        return define(entry, contents)
    words.extend([head_for(FILL, entry.word), len(contents), *contents])
    return entry.word


def contents_of(entry: Known, depth: int) -> list[int]:
    global room
    shape, _, _, parts_of = entry.reader
    most = FEW_PARTS if entry.long_reads > MOST_LONG_READS else MOST_PARTS
    if room < most:
        most = room if room > 0 else 0
    parts = list(islice(parts_of(entry.it), most + 1))
    is_cut = entry.is_cut = len(parts) > most
    if is_cut:
        parts.pop()
    shown = entry.shown = len(parts)
    entry.long_reads += shown > FEW_PARTS
    room -= shown

    if shape == LIST_SHAPE:
        contents = [it if type(it) is int and LEAST <= it <= MOST else part_word(it, depth) for it in parts]
    elif shape == SET_SHAPE:
        entry.has_exact_keys = all(map(is_exact, parts))
        contents = list(map(key_word, parts))
    elif shape == RECORD_SHAPE:
        contents = [word for name, it in parts for word in (literal(name), part_word(it, depth))]
    else:
        entry.has_exact_keys = all(is_exact(key) for key, _ in parts)
        contents = [word for key, it in parts for word in (key_word(key), part_word(it, depth))]
    if is_cut:
        contents += [MORE] if shape in (LIST_SHAPE, SET_SHAPE) else [MORE, MORE]
    return contents


def reread(it: Any) -> None:
    """Anything about it may have changed."""
    global room
    if entry := known.get(id(it)):
        room = MOST_IN_ALL
        write(entry, 0)
        while unfilled:
            write(unfilled.pop(), 0)


def reread_key(entry: Known, key: Any) -> None:
    """One key of a dict or a set has been put in, changed or taken out."""
    it, base = entry.it, entry.reader.base
    if not (entry.has_exact_keys and is_exact(key)):
        return reread(it)
    at = key_word(key)
    value = ABSENT if not base.__contains__(it, key) else word_of(dict.get(it, key)) if base is dict else at
    words.extend((entry.put, at, value))


def reread_globals(namespace: dict[str, Any]) -> None:
    for name, variable in global_variables.items():
        words.extend((head(SET, variable), variable_word(namespace[name]) if name in namespace else ABSENT))


def reread_all(namespace: dict[str, Any]) -> None:
    sweep()
    for entry in list(known.values()):
        reread(entry.it)
    reread_globals(namespace)


def tidy() -> None:
    """To be called between steps, when no word is waiting to be written."""
    gc.collect(0)
    if not events.is_wanted:
        known.clear()
    if weight > len(known) // 2:
        sweep()
    if len(literals) > MOST_LITERALS:
        free_words.extend(literals.values())
        literals.clear()


def sweep() -> None:
    """Forgets what the program has. Oldest first, as an object becomes known before its parts do."""
    global weight
    weight = 0
    for identity in list(known):
        entry = known.get(identity)
        # One reference is the entry's, and one is the argument.
        if entry and entry.word and sys.getrefcount(entry.it) <= 2:
            free_words.append(entry.word)
            del known[identity]
