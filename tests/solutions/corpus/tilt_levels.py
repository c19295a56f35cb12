TILTS = {"L": (0, -1), "R": (0, 1), "U": (-1, 0), "D": (1, 0)}


def roll(board, r, c, tilt):
    down, across = TILTS[tilt]
    while board[r + down][c + across] == ".":
        r, c = r + down, c + across
    if board[r + down][c + across] == "O":
        return None
    return r, c


def solve(board, n, m):
    start = frozenset((r, c) for r in range(n) for c in range(m) if board[r][c] == ".")
    level, seen = [(start, "")], {start}
    for _ in range(10):
        following = []
        for balls, path in level:
            for tilt in "LRUD":
                after = frozenset(roll(board, r, c, tilt) for r, c in balls) - {None}
                if not after:
                    return path + tilt
                if after not in seen:
                    seen.add(after)
                    following.append((after, path + tilt))
        level = following
    return "XHAE"


for _ in range(int(input())):
    n, m = map(int, input().split())
    print(solve([input() for _ in range(n)], n, m))
