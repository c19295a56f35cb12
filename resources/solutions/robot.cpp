#include <iostream>
#include <string>
#include <vector>
using namespace std;

// Headings 0 to 3 are N, E, S, W.
const string LETTERS = "NESW";
const int DOWN[] = {-1, 0, 1, 0};
const int RIGHT[] = {0, 1, 0, -1};
struct State { int row, col, dir; };
int height, width;
vector<string> grid;

bool isFree(int row, int col) {
  return row >= 0 && row < height &&
         col >= 0 && col < width &&
         grid[row][col] != '#';
}

State solve(int row, int col, int dir, long long L) {
  //@begin
  // The step of each state's first visit, or -1.
  vector<int> first(height * width * 4, -1);
  vector<State> path;
  int step = 0;
  int key = (row * width + col) * 4 + dir;
  while (first[key] < 0) {
    first[key] = step;
    path.push_back({row, col, dir});  //@record
    while (!isFree(row + DOWN[dir], col + RIGHT[dir]))
      dir = (dir + 1) % 4;
    row += DOWN[dir];
    col += RIGHT[dir];
    step++;
    key = (row * width + col) * 4 + dir;
  }
  int tail = first[key];  //@tail
  int period = step - tail;  //@period
  if (L < tail) {
    return path[L];  //@inTail
  }
  long long rest = L - tail;  //@rest
  int offset = rest % period;  //@offset
  int folded = tail + offset;  //@folded
  return path[folded];  //@answer
  //@instead // Your part: return the state after L moves.
  //@instead return {row, col, dir};
}

int main() {
  long long L;
  while (cin >> height >> width >> L && height > 0) {
    grid.assign(height, "");
    State start = {0, 0, 0};
    for (int row = 0; row < height; row++) {
      cin >> grid[row];
      for (int col = 0; col < width; col++)
        for (int dir = 0; dir < 4; dir++)
          if (grid[row][col] == LETTERS[dir])
            start = {row, col, dir};
    }
    State end = solve(start.row, start.col, start.dir, L);
    cout << end.row + 1 << " " << end.col + 1 << " "
         << LETTERS[end.dir] << "\n";
  }
}
