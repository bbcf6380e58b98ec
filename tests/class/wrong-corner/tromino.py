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
                tile(board, t, l, half, t, l)


k = int(input())
r, c = map(int, input().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
board[r][c] = -1
tile(board, 0, 0, n, r, c)
for line in board:
    print("\t".join(map(str, line)))
