directions = {"L": (0, -1), "U": (-1, 0), "R": (0, 1), "D": (1, 0)}


def roll(board, row, col, letter):
    row_step, col_step = directions[letter]
    while True:
        ahead = board[row + row_step][col + col_step]
        if ahead == "O":
            return None
        if ahead == "#":
            return row, col
        row += row_step
        col += col_step


def search(balls, budget, landing, failed):
    if not balls:
        return ""
    if budget == 0 or failed.get(balls, 0) >= budget:
        return None
    for letter in directions:
        moved = frozenset(landing[letter][ball] for ball in balls) - {None}
        rest = search(moved, budget - 1, landing, failed)
        if rest is not None:
            return letter + rest
    failed[balls] = budget
    return None


def solve_case():
    rows, cols = map(int, input().split())
    board = [input().strip() for _ in range(rows)]
    starts = []
    for row in range(1, rows - 1):
        for col in range(1, cols - 1):
            if board[row][col] == ".":
                starts.append((row, col))
    landing = {}
    for letter in directions:
        landing[letter] = {ball: roll(board, *ball, letter) for ball in starts}
    answer = search(frozenset(starts), 10, landing, {})
    print("XHAE" if answer is None else answer)


for _ in range(int(input())):
    solve_case()
