// Baseline for benchmarks: the usual contest solution, with a table of first visits.
// robot_baseline < mazes
#include <cstdint>
#include <iostream>
#include <string>
#include <vector>

int main() {
    std::ios::sync_with_stdio(false);
    const std::string headings = "NESW";
    const int down[] = {-1, 0, 1, 0}, right[] = {0, 1, 0, -1};
    int height, width;
    for (uint64_t moves; std::cin >> height >> width >> moves && height;) {
        std::vector<std::string> rows(height);
        int r = 0, c = 0, heading = 0;
        for (int i = 0; i < height; ++i) {
            std::cin >> rows[i];
            for (int j = 0; j < width; ++j)
                if (rows[i][j] > '.') r = i, c = j, heading = int(headings.find(rows[i][j]));
        }
        std::vector<int> firstVisit(size_t(4) * height * width, -1);
        bool lapsSkipped = false;
        for (uint64_t done = 0; done < moves; ++done) {
            int& first = firstVisit[(size_t(r) * width + c) * 4 + heading];
            if (first < 0) {
                first = int(done);
            } else if (!lapsSkipped) {
                lapsSkipped = true;
                moves = done + (moves - done) % (done - first);
                if (done == moves) break;
            }
            for (;; heading = (heading + 1) % 4) {
                const int nr = r + down[heading], nc = c + right[heading];
                if (nr < 0 || nc < 0 || nr >= height || nc >= width || rows[nr][nc] == '#') continue;
                r = nr, c = nc;
                break;
            }
        }
        std::cout << r + 1 << ' ' << c + 1 << ' ' << headings[heading] << '\n';
    }
}
