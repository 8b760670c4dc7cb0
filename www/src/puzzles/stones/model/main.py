# Stones: a move takes 1 or 3, both odd, so every move flips the parity of the pile.
# The pile ends at 0, which is even: the first player makes the last move exactly when N is odd.
n = int(input())
print("SK" if n % 2 == 1 else "CY")
