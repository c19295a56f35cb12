#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int rowStep[4] = {-1, 0, 1, 0};
const int colStep[4] = {0, 1, 0, -1};
const string compass = "NESW";
int height, width;
vector<string> maze;

bool isFree(int row, int col) {
    if (row < 0 || row >= height) return false;
    if (col < 0 || col >= width) return false;
    return maze[row][col] != '#';
}

int moveOnce(int state) {
    int dir = state % 4;
    int row = state / 4 / width;
    int col = state / 4 % width;
    while (!isFree(row + rowStep[dir], col + colStep[dir])) {
        dir = (dir + 1) % 4;
    }
    row += rowStep[dir];
    col += colStep[dir];
    return (row * width + col) * 4 + dir;
}

// NOLINTNEXTLINE(readability-function-cognitive-complexity): it is as a learner writes it
int main() {
    long long moves;
    while (cin >> height >> width >> moves) {
        if (height == 0) break;
        maze.assign(height, "");
        int state = 0;
        for (int row = 0; row < height; row++) {
            cin >> maze[row];
            for (int col = 0; col < width; col++) {
                size_t dir = compass.find(maze[row][col]);
                if (dir != string::npos) state = (row * width + col) * 4 + dir;
            }
        }
        int total = height * width * 4;
        vector<int> jump(total);
        for (int from = 0; from < total; from++) {
            int row = from / 4 / width, col = from / 4 % width;
            bool canMove = false;
            for (int dir = 0; dir < 4; dir++) {
                if (isFree(row + rowStep[dir], col + colStep[dir])) canMove = true;
            }
            jump[from] = canMove ? moveOnce(from) : from;
        }
        while (moves > 0) {
            if (moves % 2 == 1) state = jump[state];
            vector<int> twice(total);
            for (int from = 0; from < total; from++) twice[from] = jump[jump[from]];
            jump = twice;
            moves /= 2;
        }
        cout << state / 4 / width + 1 << " " << state / 4 % width + 1 << " " << compass[state % 4] << "\n";
    }
}
