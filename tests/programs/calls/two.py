def cover(k, x, y):
    if k == 0:
        return []
    h = 2 ** (k - 1)
    a, b = x // h, y // h
    out = [(i + a * h, j + b * h, t) for i, j, t in cover(k - 1, x % h, y % h)]
    corner = cover(k - 1, 0, 0)
    for u in (0, 1):
        for v in (0, 1):
            if (u, v) != (a, b):
                out += [(h + i if u else h - 1 - i, h + j if v else h - 1 - j, ((t - 1) ^ (1 - u) ^ 2 * (1 - v)) + 1) for i, j, t in corner]
    return out + [(h - a, h - b, 2 - a + 2 * b)]

k = int(input())
x, y = map(int, input().split())
with open("preamble.ps") as pre, open("chess.ps", "w") as f:
    f.write(pre.read())
    print(2 ** k, "D", file=f)
    for i, j, t in cover(k, x, y):
        print(i, j, "L%d" % t, file=f)
    print(x, y, "H\nshowpage", file=f)
