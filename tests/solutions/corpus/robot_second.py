import sys

compass = "NESW"
steps = [(-1, 0), (0, 1), (1, 0), (0, -1)]


def advance(free, state):
    row, col, facing = state
    while (row + steps[facing][0], col + steps[facing][1]) not in free:
        facing = (facing + 1) % 4
    return row + steps[facing][0], col + steps[facing][1], facing


def simulate(free, state, moves):
    seen = {}
    while moves > 0 and state not in seen:
        seen[state] = moves
        state = advance(free, state)
        moves -= 1
    if moves > 0:
        moves %= seen[state] - moves
    for _ in range(moves):
        state = advance(free, state)
    return state


def main():
    while True:
        height, width, moves = map(int, sys.stdin.readline().split())
        if height == 0:
            break
        free = set()
        for row in range(height):
            line = sys.stdin.readline().strip()
            for col, symbol in enumerate(line):
                if symbol != "#":
                    free.add((row, col))
                if symbol in compass:
                    start = (row, col, compass.index(symbol))
        row, col, facing = simulate(free, start, moves)
        print(row + 1, col + 1, compass[facing])


main()
