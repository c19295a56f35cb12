directions = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def roll(board, cell, letter):
    row, col = cell
    down, right = directions[letter]
    while board[row + down][col + right] == ".":
        row += down
        col += right
    if board[row + down][col + right] == "O":
        return None
    return row, col


def solve(board, cells):
    stops = {}
    for letter in directions:
        stops[letter] = {cell: roll(board, cell, letter) for cell in cells}
    level = [(frozenset(cells), "")]
    seen = {frozenset(cells)}
    for _ in range(10):
        following = []
        for balls, path in level:
            for letter in directions:
                moved = frozenset(stops[letter][ball] for ball in balls) - {None}
                if not moved:
                    return path + letter
                if moved not in seen:
                    seen.add(moved)
                    following.append((moved, path + letter))
        level = following
    return "XHAE"


def main():
    for _ in range(int(input())):
        rows, cols = map(int, input().split())
        board = [input().strip() for _ in range(rows)]
        cells = []
        for row in range(rows):
            for col in range(cols):
                if board[row][col] == ".":
                    cells.append((row, col))
        print(solve(board, cells))


main()
