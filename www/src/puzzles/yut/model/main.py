# Dice yut: give each roll to each piece in turn, and undo the move afterwards.

# Some scores appear twice, so squares go by number: 0 is the start and 1 to 20 the outer track.
# 21 to 23 lead in from 10, 24 and 25 from 20, 26 to 28 from 30, and 29 to 31 are the shared 25, 30, 35.
FINISH = 32
SCORE = [*range(0, 41, 2), 13, 16, 19, 22, 24, 28, 27, 26, 25, 30, 35, 0]
RED = [*range(1, 21), FINISH, 22, 23, 29, 25, 29, 27, 28, 29, 30, 31, 20, FINISH]
BLUE = {5: 21, 10: 24, 15: 26}

rolls = list(map(int, input().split()))
pieces = [0, 0, 0, 0]


def landing(square, roll):
    # Only the first hop of a move can take a blue arrow.
    square = BLUE.get(square, RED[square])
    for _ in range(roll - 1):
        square = RED[square]
    return square


def best(turn):
    """The most that the rolls from `turn` on can earn."""
    if turn == 10:
        return 0
    most = 0
    for piece in range(4):
        start = pieces[piece]
        if start == FINISH:
            continue
        end = landing(start, rolls[turn])
        # Only the finish holds more than one piece.
        if end != FINISH and end in pieces:
            continue
        pieces[piece] = end
        most = max(most, SCORE[end] + best(turn + 1))
        pieces[piece] = start
    return most


print(best(0))
