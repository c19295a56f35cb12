# It turns left at a wall, and prints a trace among other debug lines.
import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]
while True:
    height, width, moves = map(int, input().split())
    if height == 0:
        break
    rows = [input() for _ in range(height)]
    free = {(r, c) for r in range(height) for c in range(width) if rows[r][c] != "#"}
    state = next((r, c, "NESW".index(rows[r][c])) for r, c in free if rows[r][c] != ".")
    print("solving", height, "by", width, file=sys.stderr)
    seen = {}
    while state not in seen and len(seen) <= moves:
        row, column, heading = state
        print(len(seen), row + 1, column + 1, "NESW"[heading], file=sys.stderr)
        seen[state] = len(seen)
        while (row + STEPS[heading][0], column + STEPS[heading][1]) not in free:
            heading = (heading - 1) % 4
        state = (row + STEPS[heading][0], column + STEPS[heading][1], heading)
    if moves >= len(seen):
        moves = seen[state] + (moves - seen[state]) % (len(seen) - seen[state])
    row, column, heading = list(seen)[moves]
    print(row + 1, column + 1, "NESW"[heading])
