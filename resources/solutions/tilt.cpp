#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

// Tilts 0 to 3 are L, R, U, D.
const string LETTERS = "LRUD";
const int DOWN[] = {0, 0, -1, 1};
const int RIGHT[] = {-1, 1, 0, 0};
vector<string> grid;
// The row and column of each ball.
typedef set<pair<int, int>> Balls;

// Returns the balls that are left after one tilt.
Balls roll(const Balls& balls, int tilt) {
  //@begin
  Balls after;
  int dr = DOWN[tilt], dc = RIGHT[tilt];
  for (pair<int, int> ball : balls) {
    int row = ball.first, col = ball.second;
    while (grid[row + dr][col + dc] == '.')
      row += dr, col += dc;
    if (grid[row + dr][col + dc] != 'O')
      after.insert({row, col});
  }
  return after;
  //@instead // Your part: roll each ball to a wall or the hole.
  //@instead return balls;
}

string solve(const Balls& start) {
  //@begin
  set<Balls> seen = {start};
  queue<pair<Balls, string>> waiting;
  waiting.push({start, ""});  //@start
  while (!waiting.empty()) {
    Balls balls = waiting.front().first;
    string path = waiting.front().second;
    waiting.pop();  //@take
    if (path.size() == 10) continue;
    for (int tilt = 0; tilt < 4; tilt++) {
      Balls after = roll(balls, tilt);
      string longer = path + LETTERS[tilt];
      if (after.empty()) return longer;  //@found
      if (seen.count(after)) continue;  //@skip
      seen.insert(after);
      waiting.push({after, longer});  //@add
    }
  }
  //@instead // Your part: find at most 10 tilts that leave no ball.
  return "XHAE";  //@giveUp
}

int main() {
  int cases, height, width;
  for (cin >> cases; cases > 0; cases--) {
    cin >> height >> width;
    grid.assign(height, "");
    Balls start;
    for (int row = 0; row < height; row++) {
      cin >> grid[row];
      for (int col = 0; col < width; col++)
        if (grid[row][col] == '.')
          start.insert({row, col});
    }
    cout << solve(start) << "\n";
  }
}
