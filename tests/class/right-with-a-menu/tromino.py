count = 0


def tile(board, top, left, size, r, c):
    global count
    if size == 1:
        return
    count += 1
    number, half = count, size // 2
    for i in (0, 1):
        for j in (0, 1):
            t, l = top + i * half, left + j * half
            if t <= r < t + half and l <= c < l + half:
                tile(board, t, l, half, r, c)
            else:
                a, b = top + half - 1 + i, left + half - 1 + j
                board[a][b] = number
                tile(board, t, l, half, a, b)


while True:
    n = int(input("Size of the board (0 to quit): "))
    if n == 0:
        break
    r, c = map(int, input("Hole: ").split())
    board = [["*"] * n for _ in range(n)]
    tile(board, 0, 0, n, r, c)
    print()
    for line in board:
        print("".join(f"{v:>5}" for v in line))
