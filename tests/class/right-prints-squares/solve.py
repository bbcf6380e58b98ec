import sys


def cover(n, top, left, hole):
    if n == 1:
        return []
    h = n // 2
    tiles, centre = [], []
    for t, l in [(top, left), (top, left + h), (top + h, left), (top + h, left + h)]:
        if t <= hole[0] < t + h and l <= hole[1] < l + h:
            tiles += cover(h, t, l, hole)
        else:
            corner = (top + h - (t == top), left + h - (l == left))
            centre.append(corner)
            tiles += cover(h, t, l, corner)
    return tiles + [centre]


k, r, c = map(int, sys.argv[1:])
for number, squares in enumerate(cover(2 ** k, 0, 0, (r, c)), 1):
    print("Tromino", number, ":", *squares)
