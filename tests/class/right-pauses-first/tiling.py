import itertools

ids = itertools.count(1)


def show(b):
    for row in b:
        print("".join("%4s" % v for v in row))


def solve(b, r0, c0, n, hr, hc):
    if n < 2:
        return
    m = n // 2
    t = next(ids)
    for r, c in itertools.product((r0, r0 + m), (c0, c0 + m)):
        if r <= hr < r + m and c <= hc < c + m:
            solve(b, r, c, m, hr, hc)
        else:
            cr = r0 + m - (r == r0)
            cc = c0 + m - (c == c0)
            b[cr][cc] = t
            solve(b, r, c, m, cr, cc)


k = int(input("k? "))
hr, hc = map(int, input("row and column of the missing square? ").split())
board = [[0] * 2**k for _ in range(2**k)]
board[hr][hc] = -1
print("\nBefore:")
show(board)
input("Press Enter to tile it...")
solve(board, 0, 0, 2**k, hr, hc)
print("\nAfter:")
show(board)
