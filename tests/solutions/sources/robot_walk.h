/* A right robot solution for an input that is already in memory. The programs beside it differ in how they read. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void answer_all(char *text) {
    static const int down[] = {-1, 0, 1, 0}, across[] = {0, 1, 0, -1};
    static const char letters[] = "NESW";
    static long long first_seen[100][100][4];
    for (;;) {
        int height = strtol(text, &text, 10), width = strtol(text, &text, 10);
        long long moves = strtoll(text, &text, 10);
        if (height == 0) return;
        char *grid = text + 1;
        int start = strcspn(grid, letters), row = start / (width + 1), column = start % (width + 1);
        int heading = strchr(letters, grid[start]) - letters;
        text = grid + height * (width + 1);
        memset(first_seen, 0, height * sizeof first_seen[0]);
        for (long long step = 1; step <= moves; ++step) {
            for (;; heading = (heading + 1) % 4) {
                int r = row + down[heading], c = column + across[heading];
                if (r >= 0 && c >= 0 && r < height && c < width && grid[r * (width + 1) + c] != '#') break;
            }
            row += down[heading];
            column += across[heading];
            long long *seen = &first_seen[row][column][heading];
            if (*seen) moves = step + (moves - step) % (step - *seen);
            *seen = step;
        }
        printf("%d %d %c\n", row + 1, column + 1, letters[heading]);
    }
}
