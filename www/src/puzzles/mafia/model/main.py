# Mafia: try every victim each night. A day leaves no choice.
n = int(input())
first_guilt = list(map(int, input().split()))
R = [list(map(int, input().split())) for _ in range(n)]
eunjin = int(input())

# Sixteen players can take millions of calls, which is slow in Python, so answers are remembered.
# Who is alive is not enough for a key: guilt depends on which of the dead were killed at night.
known = {}


def without(alive, player):
    return tuple(i for i in alive if i != player)


def best(alive, victims, guilt):
    """The most nights that Eunjin can still see. `victims` has a bit for each player she has killed."""
    if len(alive) % 2 == 1:
        # Day. `max` takes the first of equals, so a tie goes to the lowest number.
        accused = max(alive, key=guilt.__getitem__)
        return 0 if accused == eunjin else best(without(alive, accused), victims, guilt)

    if (alive, victims) not in known:
        most = 0
        for victim in without(alive, eunjin):
            changed = [g + r for g, r in zip(guilt, R[victim])]
            most = max(most, 1 + best(without(alive, victim), victims | 1 << victim, changed))
            # Nothing beats lasting to the end.
            if most == len(alive) // 2:
                break
        known[alive, victims] = most
    return known[alive, victims]


print(best(tuple(range(n)), 0, first_guilt))
