import argparse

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


parser = argparse.ArgumentParser()
parser.add_argument("-n", type=int, required=True, help="the order")
parser.add_argument("--hole", type=int, nargs=2, default=[0, 0])
args = parser.parse_args()
size = 1 << args.n
board = [[0] * size for _ in range(size)]
tile(board, 0, 0, size, *args.hole)
for line in board:
    print(line)
