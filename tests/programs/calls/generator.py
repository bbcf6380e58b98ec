def cover(k, x, y, ox=0, oy=0):
    if k:
        h = 2 ** (k - 1); a, b = x // h, y // h
        yield ox + h - a, oy + h - b, 2 - a + 2 * b
        for u in 0, 1:
            for v in 0, 1:
                own = (u, v) == (a, b)
                yield from cover(k - 1, x % h if own else (h - 1) * (1 - u), y % h if own else (h - 1) * (1 - v), ox + u * h, oy + v * h)
k = int(input())
x, y = map(int, input().split())
with open("preamble.ps") as pre, open("chess.ps", "w") as f:
    f.write(pre.read())
    print(2 ** k, "D", file=f)
    for i, j, t in cover(k, x, y):
        print(i, j, "L%d" % t, file=f)
    print(x, y, "H\nshowpage", file=f)
