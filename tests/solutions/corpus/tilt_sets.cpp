#include <bits/stdc++.h>
using namespace std;

char board[12][12];
const char* letters = "LRUD";
int down[] = {0, 0, -1, 1};
int across[] = {-1, 1, 0, 0};

set<int> tilted(const set<int>& balls, int d) {
    set<int> after;
    for (int ball : balls) {
        int r = ball / 10;
        int c = ball % 10;
        while (board[r + down[d]][c + across[d]] == '.') r += down[d], c += across[d];
        if (board[r + down[d]][c + across[d]] != 'O') after.insert(r * 10 + c);
    }
    return after;
}

string solve(const set<int>& start) {
    set<set<int>> seen;
    queue<pair<set<int>, string>> waiting;
    waiting.emplace(start, "");
    while (!waiting.empty()) {
        auto [balls, path] = waiting.front();
        waiting.pop();
        if (balls.empty()) return path;
        if (path.size() == 10) continue;
        for (int d = 0; d < 4; d++) {
            set<int> after = tilted(balls, d);
            if (seen.insert(after).second) waiting.emplace(after, path + letters[d]);
        }
    }
    return "XHAE";
}

int main() {
    int cases, n, m;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        cin >> n >> m;
        set<int> start;
        for (int r = 0; r < n; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < m; c++)
                if (board[r][c] == '.') start.insert(r * 10 + c);
        }
        cout << solve(start) << '\n';
    }
}
