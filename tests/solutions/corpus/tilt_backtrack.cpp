#include <cstdio>
#include <set>
#include <string>
using namespace std;

using BallSet = set<pair<int, int>>;
const int rowStep[4] = {0, 0, -1, 1};
const int colStep[4] = {-1, 1, 0, 0};
const char letters[] = "LRUD";
char board[12][12];
string path;

BallSet tiltAll(const BallSet& balls, int dir) {
    BallSet result;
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

bool solve(const BallSet& balls, int lastDir) {
    if (balls.empty()) return true;
    if (path.size() == 10) return false;
    for (int dir = 0; dir < 4; dir++) {
        if (dir == lastDir) continue;
        BallSet moved = tiltAll(balls, dir);
        if (moved == balls) continue;
        path.push_back(letters[dir]);
        if (solve(moved, dir)) return true;
        path.pop_back();
    }
    return false;
}

int main() {
    int tests;
    scanf("%d", &tests);
    while (tests--) {
        int rows, cols;
        scanf("%d %d", &rows, &cols);
        BallSet balls;
        for (int row = 0; row < rows; row++) {
            scanf("%s", board[row]);
            for (int col = 0; col < cols; col++)
                if (board[row][col] == '.') balls.insert({row, col});
        }
        path.clear();
        puts(solve(balls, -1) ? path.c_str() : "XHAE");
    }
    return 0;
}
