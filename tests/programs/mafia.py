import sys
import threading

sys.setrecursionlimit(10**6)
n, *rest, me = map(int, open(0).read().split())
r = [rest[n + i * n :][:n] for i in range(n)]
seen = set()
best = 0


def go(alive, victims, guilt):
    global best
    if len(alive) % 2 and len(alive) > 1:
        alive = alive - {min(alive, key=lambda i: (-guilt[i], i))}
    if me not in alive or len(alive) == 1:
        best = max(best, len(victims))
        if best == n // 2:
            print(best)
            exit()
    elif (alive, victims) not in seen:
        seen.add((alive, victims))
        for i in alive - {me}:
            go(alive - {i}, victims | {i}, [g + d for g, d in zip(guilt, r[i])])


def main():
    go(frozenset(range(n)), frozenset(), rest[:n])
    sys.stdout.write(f"{best}\n")


if __name__ == "__main__":
    threading.stack_size(1 << 26)
    threading.Thread(target=main).start()
