from contextlib import nullcontext
from dataclasses import dataclass
from functools import lru_cache

best = 0


@dataclass
class Piece:
    at: int
    path: list


class Slotted:
    __slots__ = ("x",)


class Tally:
    played = 0


class Game:
    def __init__(self):
        self.pieces = [Piece(0, []), Piece(1, [])]

    def pop(self, turn):
        Tally.played += 1
        piece = self.pieces[turn]
        piece.at += 2
        piece.path += [turn]
        # ? piece turn Tally


def solve(n, *more, best=5):
    total, seen = 0, [False] * n

    @lru_cache(None)
    def visit(i):
        global late
        nonlocal total
        total += i
        seen[i] = late = True
        if (below := i - 1) >= 0:
            visit(below)
        # ? i below total seen late best

    visit(n - 1)
    doubled = [last := 2 * total for total in range(2)]
    # ? total more doubled last
    return total


def outer(n, bump_caller):
    mine = 0

    def bump():
        nonlocal mine
        mine += 1

    bump_caller()
    # ? n mine
    if n:
        outer(n - 1, bump)
    # ? n mine


def arrangements(left, chosen):
    if not left:
        yield chosen
    for x in left:
        chosen.append(x)
        yield from arrangements(left - {x}, chosen)
        chosen.pop()
        # ? x chosen left


def adder():
    total = 0
    while True:
        try:
            total += yield total
        except KeyError:
            total = -1
        # ? total


game, slotted = Game(), Slotted()
game.pop(0), game.pop(1)
slotted.x = 1
setattr(game, "extra", slotted)
game.__dict__["other"] = 2
# ? game
solve(3, "more")
outer(2, lambda: None)
for found in arrangements({1, 2}, []):
    # ? found
    pass
running = adder()
next(running), running.send(4), running.throw(KeyError), running.close()
exec("best = 9; found.append(input())")
globals()["late"] = 0
# ? best found late
with nullcontext(1) as one, nullcontext([one]) as (two,):
    match [one, two, 3]:
        case [first, *others] if first > 5:
            pass
        case _:
            # ? one two first others
            pass
