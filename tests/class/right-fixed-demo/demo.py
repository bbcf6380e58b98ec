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


if __name__ == "__main__":
    board = [[0] * 8 for _ in range(8)]
    board[0][0] = -1
    print("Before:")
    for line in board:
        print(line)
    tile(board, 0, 0, 8, 0, 0)
    print("After:")
    for line in board:
        print(line)
