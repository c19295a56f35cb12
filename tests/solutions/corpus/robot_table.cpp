#include <cstdio>
#include <cstring>

char grid[105][105];
int seen[40005];
int height, width, row, column, heading;
long long moves;
const char* letters = "NESW";
int down[] = {-1, 0, 1, 0};
int across[] = {0, 1, 0, -1};

bool isFree(int r, int c) {
    return r >= 0 && r < height && c >= 0 && c < width && grid[r][c] != '#';
}

void step() {
    while (!isFree(row + down[heading], column + across[heading])) heading = (heading + 1) % 4;
    row += down[heading];
    column += across[heading];
}

int state() {
    return (row * width + column) * 4 + heading;
}

int main() {
    while (scanf("%d %d %lld", &height, &width, &moves) == 3 && height > 0) {
        for (int r = 0; r < height; r++) {
            scanf("%s", grid[r]);
            for (int c = 0; c < width; c++) {
                if (grid[r][c] < 'A') continue;
                row = r;
                column = c;
                heading = static_cast<int>(strchr(letters, grid[r][c]) - letters);
            }
        }
        memset(seen, 0, sizeof seen);
        int time = 1;
        while (moves > 0 && seen[state()] == 0) {
            seen[state()] = time++;
            step();
            moves--;
        }
        if (moves > 0) moves %= time - seen[state()];
        while (moves-- > 0) step();
        printf("%d %d %c\n", row + 1, column + 1, letters[heading]);
    }
}
