#include <iostream>
#include <set>
#include <string>
#include <vector>
using namespace std;

using Balls = set<pair<int, int>>;
const int rowStep[4] = {0, 0, -1, 1};
const int colStep[4] = {-1, 1, 0, 0};
const string letters = "LRUD";
vector<string> board;
string path;

Balls tilt(const Balls& balls, int dir) {
    Balls result;
    for (auto ball : balls) {
        int row = ball.first, col = ball.second;
        while (board[row][col] != 'O' && board[row + rowStep[dir]][col + colStep[dir]] != '#') {
            row += rowStep[dir];
            col += colStep[dir];
        }
        if (board[row][col] != 'O') result.insert({row, col});
    }
    return result;
}

bool solve(const Balls& balls, int lastDir) {
    if (balls.empty()) return true;
    if (path.size() == 10) return false;
    for (int dir = 0; dir < 4; dir++) {
        if (dir == lastDir) continue;
        Balls moved = tilt(balls, dir);
        if (moved == balls) continue;
        path.push_back(letters[dir]);
        if (solve(moved, dir)) return true;
        path.pop_back();
    }
    return false;
}

int main() {
    int tests;
    cin >> tests;
    while (tests--) {
        int rows, cols;
        cin >> rows >> cols;
        board.resize(rows);
        for (auto& line : board) cin >> line;
        Balls balls;
        for (int row = 1; row < rows - 1; row++) {
            for (int col = 1; col < cols - 1; col++) {
                if (board[row][col] == '.') balls.insert({row, col});
            }
        }
        path = "";
        bool found = solve(balls, -1);
        cout << (found ? path : "XHAE") << "\n";
    }
}
