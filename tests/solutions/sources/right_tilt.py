# It ends each answer with a space and CRLF, which judges allow.
import sys

words = iter(sys.stdin.read().split())
WAYS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def roll(rows, row, column, down, across):
    while rows[row][column] != "O" and rows[row + down][column + across] != "#":
        row, column = row + down, column + across
    return None if rows[row][column] == "O" else (row, column)


def solve(rows):
    start = frozenset((r, c) for r, row in enumerate(rows) for c, cell in enumerate(row) if cell == ".")
    ends = {way: {ball: roll(rows, *ball, *step) for ball in start} for way, step in WAYS.items()}
    paths = {start: ""}
    queue = [start]
    for balls in queue:
        if not balls:
            return paths[balls]
        for way in WAYS if len(paths[balls]) < 10 else ():
            after = frozenset(ends[way][ball] for ball in balls) - {None}
            if after not in paths:
                paths[after] = paths[balls] + way
                queue.append(after)
    return "XHAE"


for _ in range(int(next(words))):
    height, _ = int(next(words)), next(words)
    print(solve([next(words) for _ in range(height)]), end=" \r\n")
