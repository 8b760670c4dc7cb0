"""The recorder needs frames of its own, so Python's limit is raised, and the program is held to its own by hand."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

ROOM = 60
REWRITING_LIMIT = 5000
# With those of decorators and callbacks. Until the calls could fill the limit at this rate, it is not checked.
MOST_FRAMES_A_CALL = 16

set_real_limit, get_real_limit = sys.setrecursionlimit.__wrapped__, sys.getrecursionlimit
limit = get_real_limit()
safe_calls = limit // MOST_FRAMES_A_CALL


@contextmanager
def room_to_rewrite() -> Iterator[None]:
    set_real_limit(REWRITING_LIMIT)
    try:
        yield
    finally:
        set_real_limit(limit)


def make_room() -> None:
    set_plain_limit = sys.setrecursionlimit

    def set_limit(wanted: int) -> None:
        global limit, safe_calls
        set_plain_limit(wanted)
        limit = min(get_real_limit(), 2**31 - 1 - ROOM)
        safe_calls = limit // MOST_FRAMES_A_CALL
        set_real_limit(limit + ROOM)

    sys.setrecursionlimit, sys.getrecursionlimit = set_limit, lambda: limit
    set_real_limit(limit + ROOM)


def check() -> None:
    """Raises if the call that is being entered, two frames up, is one too many."""
    try:
        # Python refuses a limit that the present depth has reached.
        set_real_limit(limit + 3)
    except RecursionError:
        pass
    else:
        return set_real_limit(limit + ROOM)
    raise RecursionError("maximum recursion depth exceeded")
