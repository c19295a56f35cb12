import sys

STEPS = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def is_free(grid, r, c):
    return 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != "#"


def move(grid, r, c, d):
    while not is_free(grid, r + STEPS[d][0], c + STEPS[d][1]):
        d = (d + 1) % 4
    return r + STEPS[d][0], c + STEPS[d][1], d


def walk(grid, state, moves):
    first, path = {}, []
    while state not in first:
        first[state] = len(path)
        path.append(state)
        state = move(grid, *state)
    tail = first[state]
    period = len(path) - tail
    if moves < tail:
        return path[moves]
    return path[tail + (moves - tail) % period]


while True:
    h, w, moves = map(int, sys.stdin.readline().split())
    if h == 0:
        break
    grid = [sys.stdin.readline().strip() for _ in range(h)]
    for i in range(h):
        for j in range(w):
            if grid[i][j] in "NESW":
                start = (i, j, "NESW".index(grid[i][j]))
    r, c, d = walk(grid, start, moves)
    print(r + 1, c + 1, "NESW"[d])
