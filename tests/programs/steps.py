# Shows the board, with headers, after every tile. With --slip it forgets the smallest boards.
import sys

k = int(input("k? "))
row, column = map(int, input("hole? ").split())
n = 2**k
board = [["."] * n for _ in range(n)]
board[row][column] = "X"
count = 0


def show():
    print("    " + " ".join(f"{c:>3}" for c in range(n)))
    for r in range(n):
        print(f"{r:>2} |" + " ".join(f"{cell:>3}" for cell in board[r]))


def cover(top, left, size):
    global count
    if size <= (2 if "--slip" in sys.argv else 1):
        return
    half = size // 2
    corners = [(top + d * half, left + r * half) for d in (0, 1) for r in (0, 1)]
    count += 1
    for t, l in corners:
        if all(board[t + i][l + j] == "." for i in range(half) for j in range(half)):
            board[top + half - (t == top)][left + half - (l == left)] = count
    print(f"After tile {count}:")
    show()
    for t, l in corners:
        cover(t, l, half)


show()
cover(0, 0, n)
