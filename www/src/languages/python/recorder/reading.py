"""Looks into the program's values without running any of its code: only the built-in types' own methods are used."""

from array import array
from collections import deque
from collections.abc import Callable, Iterable
from enum import Enum
from functools import cache
from queue import Queue
from types import BuiltinFunctionType, FunctionType, MemberDescriptorType, ModuleType, SimpleNamespace
from typing import Any, NamedTuple

from .events import LIST_SHAPE, MAP_SHAPE, RECORD_SHAPE, SET_SHAPE

# Python refuses to write out an integer that is much longer.
MOST_BITS = 2000
SCALARS = (bool, int, float, complex, str, bytes, range, type(None))
ROWS = (list, tuple, deque, array, bytearray)


class Reader(NamedTuple):
    shape: int
    label: str | None
    # The built-in type that it is, or extends.
    base: type
    # Cells, members, or pairs of a key and a value.
    parts: Callable[[Any], Iterable]


def is_learners(kind: type) -> bool:
    return vars(kind).get("__module__") == "__main__"


@cache
def reader_of(kind: type) -> Reader | None:
    """There is none for what has no parts to show."""
    label = None if kind in (list, dict) else kind.__name__
    if issubclass(kind, tuple) and hasattr(kind, "_fields"):
        return Reader(RECORD_SHAPE, label, tuple, lambda row: zip(kind._fields, tuple.__iter__(row)))
    for base in (*ROWS, set, frozenset):
        if issubclass(kind, base):
            return Reader(LIST_SHAPE if base in ROWS else SET_SHAPE, label, base, base.__iter__)
    if issubclass(kind, dict):
        return Reader(MAP_SHAPE, label, dict, dict.items)
    if issubclass(kind, Queue):
        return Reader(RECORD_SHAPE, label, object, lambda it: [field for field in fields(it) if field[0] == "queue"])
    if kind is type:
        return Reader(RECORD_SHAPE, "class", type, class_fields)
    if kind is SimpleNamespace or is_learners(kind) and not issubclass(kind, (*SCALARS, Enum, BaseException, type)):
        return Reader(RECORD_SHAPE, label, object, fields)
    return None


def fields(instance: object) -> Iterable[tuple[str, object]]:
    for name, slot in slots_of(type(instance)):
        try:
            yield name, slot.__get__(instance)
        except AttributeError:
            pass
    if type(instance).__dictoffset__:
        yield from object.__getattribute__(instance, "__dict__").items()


@cache
def slots_of(kind: type) -> list[tuple[str, MemberDescriptorType]]:
    members = [member for base in kind.__mro__ if is_learners(base) for member in vars(base).items()]
    return [(name, member) for name, member in members if type(member) is MemberDescriptorType]


def class_fields(kind: type) -> list[tuple[str, object]]:
    members = vars(kind).items() if is_learners(kind) else ()
    return [(name, it) for name, it in members if not name.startswith("_") and not hasattr(type(it), "__get__")]


def is_code(value: object) -> bool:
    """Functions, modules and classes that hold no data are not shown as variables."""
    kind = type(value)
    if not callable(value):
        return kind is ModuleType
    return not class_fields(value) if kind is type else not is_learners(kind)


def text_of(value: Any) -> str:
    """As Python writes it, or else what kind of thing it is."""
    kind = type(value)
    if issubclass(kind, Enum):
        return f"{kind.__name__}.{value._name_}"
    if issubclass(kind, int) and int.bit_length(value) > MOST_BITS:
        return f"<int of {int.bit_length(value)} bits>"
    for base in SCALARS:
        if issubclass(kind, base):
            return base.__repr__(value)
    if kind.__module__ in ("decimal", "fractions") and kind.__name__ in ("Decimal", "Fraction"):
        return repr(value)
    return f"<function {value.__name__}>" if kind in (FunctionType, BuiltinFunctionType) else f"<{kind.__name__}>"


def key_text(key: Any) -> str:
    """Keys that differ must read differently."""
    kind = type(key)
    if issubclass(kind, tuple):
        parts = [key_text(part) for part in tuple.__iter__(key)]
        return f"({', '.join(parts)}{',' * (len(parts) == 1)})"
    if kind is frozenset:
        return f"frozenset({{{', '.join(sorted(map(key_text, key)))}}})"
    text = text_of(key)
    return f"{text[:-1]} at {id(key):#x}>" if text.startswith("<") else text


def is_exact(key: Any) -> bool:
    """Whether it reads the same as any other such key that equals it. `True` does not, for it equals 1."""
    kind = type(key)
    if kind is int:
        return key.bit_length() <= MOST_BITS
    return kind is str or key is None or kind is tuple and all(map(is_exact, key))
