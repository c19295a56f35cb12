# Headings 0 to 3 are N, E, S, W.
LETTERS = "NESW"
DOWN = [-1, 0, 1, 0]
RIGHT = [0, 1, 0, -1]


def is_free(row, col):
  return (0 <= row < height and 0 <= col < width
          and grid[row][col] != "#")


# A state is (row, col, dir).
def solve(row, col, dir, L):
  #@begin
  # The step of each state's first visit, or -1.
  first = [-1] * (height * width * 4)
  path = []
  step = 0
  key = (row * width + col) * 4 + dir
  while first[key] < 0:
    first[key] = step
    path.append((row, col, dir))  #@record
    while not is_free(row + DOWN[dir], col + RIGHT[dir]):
      dir = (dir + 1) % 4
    row += DOWN[dir]
    col += RIGHT[dir]
    step += 1
    key = (row * width + col) * 4 + dir
  tail = first[key]  #@tail
  period = step - tail  #@period
  if L < tail:
    return path[L]  #@inTail
  rest = L - tail  #@rest
  offset = rest % period  #@offset
  folded = tail + offset  #@folded
  return path[folded]  #@answer
  #@instead # Your part: return the state after L moves.
  #@instead return row, col, dir


while True:
  height, width, L = map(int, input().split())
  if height == 0:
    break
  grid = [input().strip() for _ in range(height)]
  for row in range(height):
    for col in range(width):
      if grid[row][col] in LETTERS:
        start = row, col, LETTERS.index(grid[row][col])
  row, col, dir = solve(*start, L)
  print(row + 1, col + 1, LETTERS[dir])
