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


k = int(input("Enter k: "))
row = int(input("Missing row: "))
col = int(input("Missing column: "))
n = 2 ** k
board = [[0] * n for _ in range(n)]
board[row][col] = "X"
tile(board, 0, 0, n, row, col)
print()
for line in board:
    print(" ".join(str(v).rjust(4) for v in line))
