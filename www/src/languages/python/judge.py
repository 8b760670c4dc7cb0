"""Runs /judge/main.py on /judge/input as `python3 main.py < input` would."""

import collections  # Imported once here, these cost a program nothing.
import copy
import functools
import heapq
import importlib
import io
import itertools
import json
import math
import os
import sys
import threading
import traceback
import types

SOURCE = "main.py"


def leave(code: int = 0) -> None:
    raise SystemExit(code)


def run_in_place(thread: threading.Thread) -> None:
    """Programs start a thread to get a deeper stack. There are no threads here, and no need."""
    try:
        thread.run()
    except SystemExit:
        pass


threading.Thread.start = run_in_place
threading.Thread.join = lambda thread, timeout=None: None
threading.stack_size = lambda size=0: 0
os._exit = leave
sys.modules["resource"] = types.SimpleNamespace(
    setrlimit=lambda *_: None, getrlimit=lambda _: (-1, -1), RLIMIT_STACK=3, RLIMIT_AS=9, RLIM_INFINITY=-1
)
# Recursion through C uses the browser's small stack, so lru_cache must be the one written in Python.
sys.modules["_functools"] = None
importlib.reload(functools)
os.remove("/dev/stdin")
os.symlink("/judge/input", "/dev/stdin")


def reset_files() -> None:
    """The file system lives outside the memory that is rolled back between cases."""
    os.closerange(3, 64)
    for name in os.listdir():
        if os.path.isfile(name):
            os.remove(name)
    for number, path in enumerate(["/judge/input", "/dev/stdout", "/dev/stderr"]):
        opened = os.open(path, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    sys.stdin = sys.__stdin__ = open(0, closefd=False)
    sys.stdout = sys.__stdout__ = open(1, "w", buffering=1, closefd=False)


def describe(error: BaseException) -> str:
    frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == SOURCE]
    return "".join(traceback.format_list(frames[-3:]) + traceback.format_exception_only(error))


def execute() -> tuple[str, str]:
    try:
        with open("/judge/main.py", encoding="utf-8") as file:
            code = compile(file.read(), SOURCE, "exec")
    except (SyntaxError, ValueError) as error:
        return "notCompiled", describe(error)

    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = SOURCE
    try:
        exec(code, main.__dict__)
    except SystemExit as exit:
        if exit.code:
            return "crashed", f"exit({exit.code!r})"
    except MemoryError:
        return "outOfMemory", ""
    except OverflowError as error:
        # A length past 32 bits, for which the judge's Python would raise MemoryError.
        return ("askedTooMuch", "") if "index-sized" in str(error) else ("crashed", describe(error))
    except FileNotFoundError as error:
        return "missingFile", str(error.filename)
    except BaseException as error:
        return "crashed", describe(error)

    # Python flushes on its way out: sys.stdout, and any file that the program made of its own.
    for stream in [sys.stdout, sys.__stdout__, *main.__dict__.values()]:
        if isinstance(stream, io.IOBase) and not stream.closed:
            stream.flush()
    return "printed", ""


def judge() -> str:
    reset_files()
    return json.dumps(execute())
