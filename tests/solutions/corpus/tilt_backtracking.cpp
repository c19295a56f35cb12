#include <cstdio>

char board[10][11];
char path[11];
int balls[11][64];
int shift[] = {-1, 1, -10, 10};

int roll(int ball, int d) {
    while (true) {
        int next = ball + shift[d];
        if (board[next / 10][next % 10] == 'O') return -1;
        if (board[next / 10][next % 10] == '#') return ball;
        ball = next;
    }
}

bool search(int depth, int count, int last) {
    if (count == 0) {
        path[depth] = 0;
        return true;
    }
    if (depth == 10) return false;
    for (int d = 0; d < 4; d++) {
        if (d == last) continue;
        bool taken[100] = {};
        int left = 0;
        for (int i = 0; i < count; i++) {
            int ball = roll(balls[depth][i], d);
            if (ball < 0 || taken[ball]) continue;
            taken[ball] = true;
            balls[depth + 1][left++] = ball;
        }
        path[depth] = "LRUD"[d];
        if (search(depth + 1, left, d)) return true;
    }
    return false;
}

int main() {
    int cases, n, m;
    scanf("%d", &cases);
    while (cases-- > 0) {
        scanf("%d %d", &n, &m);
        int count = 0;
        for (int r = 0; r < n; r++) {
            scanf("%s", board[r]);
            for (int c = 0; c < m; c++)
                if (board[r][c] == '.') balls[0][count++] = r * 10 + c;
        }
        puts(search(0, count, -1) ? path : "XHAE");
    }
}
