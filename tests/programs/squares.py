# Returns a list of tiles, each a tuple of three squares, and prints it the way that is named.
import json
import pprint
import sys


def cover(top, left, size, hole):
    if size == 1:
        return []
    half = size // 2
    tile, rest = [], []
    for t in (top, top + half):
        for l in (left, left + half):
            gap = hole
            if not (t <= hole[0] < t + half and l <= hole[1] < l + half):
                gap = (top + half - (t == top), left + half - (l == left))
                tile.append(gap)
            rest += cover(t, l, half, gap)
    return [tuple(tile)] + rest


k = int(input("Order: "))
hole = tuple(map(int, input("Hole: ").split()))
tiles = cover(0, 0, 2**k, hole)
board = [[None] * 2**k for _ in range(2**k)]
for number, tile in enumerate(tiles):
    for r, c in tile:
        board[r][c] = number

way = sys.argv[1]
if way == "list":
    print(tiles)
elif way == "pretty":
    pprint.pprint(tiles)
elif way == "log":
    for number, tile in enumerate(tiles, 1):
        print(f"Placing tromino {number} at {tile[0]}, {tile[1]} and {tile[2]}")
    pprint.pprint(board, width=30)
elif way == "json":
    print(json.dumps({"size": 2**k, "board": board}, indent=2))
elif way == "colours":
    for row in board:
        print(" ".join("X" if n is None else f"\033[{31 + n % 7}m#\033[0m" for n in row))
elif way == "crash":
    print(board[2**k])
