import sys

headings = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
right_of = {"N": "E", "E": "S", "S": "W", "W": "N"}


def step(maze, state):
    row, col, facing = state
    while True:
        row_step, col_step = headings[facing]
        next_row, next_col = row + row_step, col + col_step
        inside = 0 <= next_row < len(maze) and 0 <= next_col < len(maze[0])
        if inside and maze[next_row][next_col] != "#":
            return next_row, next_col, facing
        facing = right_of[facing]


def find_robot(maze):
    for row, line in enumerate(maze):
        for col, symbol in enumerate(line):
            if symbol in headings:
                return row, col, symbol


def walk(maze, remaining):
    state = find_robot(maze)
    marker, since_marker, window = state, 0, 1
    while remaining > 0:
        state = step(maze, state)
        remaining -= 1
        since_marker += 1
        if state == marker:
            remaining %= since_marker
        elif since_marker == window:
            marker, since_marker = state, 0
            window *= 2
    return state


def main():
    while True:
        height, width, moves = map(int, sys.stdin.readline().split())
        if height == 0:
            break
        maze = [sys.stdin.readline().strip() for _ in range(height)]
        row, col, facing = walk(maze, moves)
        print(row + 1, col + 1, facing)


main()
