from collections import deque

# Tilts 0 to 3 are L, R, U, D.
LETTERS = "LRUD"
DOWN = [0, 0, -1, 1]
RIGHT = [-1, 1, 0, 0]


# Returns the balls that are left after one tilt.
# A ball is (row, col).
def roll(balls, tilt):
  #@begin
  after = set()
  dr, dc = DOWN[tilt], RIGHT[tilt]
  for row, col in balls:
    while grid[row + dr][col + dc] == ".":
      row, col = row + dr, col + dc
    if grid[row + dr][col + dc] != "O":
      after.add((row, col))
  return frozenset(after)
  #@instead # Your part: roll each ball to a wall or the hole.
  #@instead return balls


def solve(start):
  #@begin
  seen = {start}
  waiting = deque([(start, "")])  #@start
  while waiting:
    balls, path = waiting.popleft()  #@take
    if len(path) == 10: continue
    for tilt in range(4):
      after = roll(balls, tilt)
      longer = path + LETTERS[tilt]
      if not after: return longer  #@found
      if after in seen: continue  #@skip
      seen.add(after)
      waiting.append((after, longer))  #@add
  #@instead # Your part: find at most 10 tilts that leave no ball.
  return "XHAE"  #@giveUp


for _ in range(int(input())):
  height, width = map(int, input().split())
  grid = [input().strip() for _ in range(height)]
  start = frozenset((row, col)
                    for row in range(height)
                    for col in range(width)
                    if grid[row][col] == ".")
  print(solve(start))
