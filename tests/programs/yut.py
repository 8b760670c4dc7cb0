import sys
from functools import lru_cache

input = sys.stdin.readline
dice = list(map(int, input().split()))

red = {s: s + 2 for s in range(0, 40, 2)}
for way in ([113, 116, 119, 125], [122, 124, 125], [128, 127, 126, 125, 130, 135, 40, 100, 100]):
    red.update(zip(way, way[1:]))
blue = {10: 113, 20: 122, 30: 128}


@lru_cache(None)
def most(turn, pieces):
    if turn == 10:
        return 0
    best = 0
    for k, at in enumerate(pieces):
        if at == 100:
            continue
        at = blue.get(at, red[at])
        for _ in range(dice[turn] - 1):
            at = red[at]
        if at == 100 or at not in pieces:
            best = max(best, at % 100 + most(turn + 1, tuple(sorted(pieces[:k] + (at,) + pieces[k + 1 :]))))
    return best


print(most(0, (0, 0, 0, 0)))
