#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int rowStep[4] = {-1, 0, 1, 0};
const int colStep[4] = {0, 1, 0, -1};
const string compass = "NESW";
int height, width;
vector<string> maze;

bool isOpen(int row, int col) {
    if (row < 0 || row >= height || col < 0 || col >= width) return false;
    return maze[row][col] != '#';
}

int encode(int row, int col, int dir) {
    return (row * width + col) * 4 + dir;
}

int advanceOnce(int row, int col, int dir) {
    for (int turns = 0; turns < 4; turns++) {
        int facing = (dir + turns) % 4;
        int nextRow = row + rowStep[facing];
        int nextCol = col + colStep[facing];
        if (isOpen(nextRow, nextCol)) return encode(nextRow, nextCol, facing);
    }
    return encode(row, col, dir);
}

int main() {
    long long moves;
    while (cin >> height >> width >> moves && height > 0) {
        maze.assign(height, "");
        for (string& line : maze) cin >> line;
        vector<int> jump(height * width * 4);
        int state = 0;
        for (int row = 0; row < height; row++) {
            for (int col = 0; col < width; col++) {
                size_t found = compass.find(maze[row][col]);
                if (found != string::npos) state = encode(row, col, found);
                for (int dir = 0; dir < 4; dir++) jump[encode(row, col, dir)] = advanceOnce(row, col, dir);
            }
        }
        for (int bit = 0; bit < 60; bit++) {
            if (moves & (1LL << bit)) state = jump[state];
            vector<int> doubled(jump.size());
            for (size_t from = 0; from < jump.size(); from++) doubled[from] = jump[jump[from]];
            jump = doubled;
        }
        int cell = state / 4;
        cout << cell / width + 1 << " " << cell % width + 1 << " " << compass[state % 4] << "\n";
    }
    return 0;
}
