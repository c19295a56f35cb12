#include <bits/stdc++.h>
using namespace std;

const int levels = 60;
const string letters = "NESW";
const int down[] = {-1, 0, 1, 0};
const int across[] = {0, 1, 0, -1};

int nextState(const vector<string>& grid, int r, int c, int d) {
    int h = static_cast<int>(grid.size());
    int w = static_cast<int>(grid[0].size());
    for (int turns = 0; turns < 4; turns++) {
        int y = r + down[d];
        int x = c + across[d];
        if (y >= 0 && x >= 0 && y < h && x < w && grid[y][x] != '#') return (y * w + x) * 4 + d;
        d = (d + 1) % 4;
    }
    return (r * w + c) * 4 + d;
}

int main() {
    int h, w;
    long long moves;
    while (cin >> h >> w >> moves && h != 0) {
        vector<string> grid(h);
        for (string& line : grid) cin >> line;
        vector<int> jump(h * w * 4L);
        int at = 0;
        for (int s = 0; s < h * w * 4; s++) {
            jump[s] = nextState(grid, s / 4 / w, s / 4 % w, s % 4);
            if (grid[s / 4 / w][s / 4 % w] == letters[s % 4]) at = s;
        }
        for (int k = 0; k < levels; k++) {
            if (moves & (1LL << k)) at = jump[at];
            vector<int> twice(jump.size());
            for (size_t s = 0; s < jump.size(); s++) twice[s] = jump[jump[s]];
            jump = twice;
        }
        cout << at / 4 / w + 1 << ' ' << at / 4 % w + 1 << ' ' << letters[at % 4] << '\n';
    }
}
