import shutil


def place(f, size, x0, y0, hx, hy):
    if size == 1:
        return
    s = size // 2
    right, up = hx >= x0 + s, hy >= y0 + s
    kind = {(0, 0): 2, (1, 0): 1, (1, 1): 3, (0, 1): 4}[right, up]
    f.write(f"{x0 + s - right} {y0 + s - up} L{kind}\n")
    for a in (0, 1):
        for b in (0, 1):
            hole = (hx, hy) if (a, b) == (right, up) else (x0 + s - 1 + a, y0 + s - 1 + b)
            place(f, s, x0 + a * s, y0 + b * s, *hole)


k = int(input("k = "))
x, y = [int(v) for v in input("hole (x,y) = ").split(",")]
shutil.copy("preamble.ps", "chess.ps")
with open("chess.ps", "a") as f:
    f.write(f"{2 ** k} D\n")
    place(f, 2 ** k, 0, 0, x, y)
    f.write(f"{x} {y} H\nshowpage\n")
