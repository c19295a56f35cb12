// Baselines for benchmarks: `tilt_baseline bfs|ida [MAX_TILTS] < boards`. At most 65,535 free cells.
// Both print the first shortest sequence in L < R < U < D order; totals go to stderr.
// bfs is the plain baseline; ida deepens under the longest drain distance of any two balls.
#include <algorithm>
#include <cstdint>
#include <cstdio>
#include <deque>
#include <iostream>
#include <numeric>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

using Balls = std::u16string;  // sorted cell numbers; cell 0 is the hole and is left out

struct Board {
    int cells = 1;
    std::vector<char16_t> next[4];

    Balls tilt(const Balls& balls, int way) const {
        Balls after;
        for (char16_t ball : balls)
            if (next[way][ball]) after.push_back(next[way][ball]);
        std::sort(after.begin(), after.end());
        after.erase(std::unique(after.begin(), after.end()), after.end());
        return after;
    }
    Balls everywhere() const {
        Balls balls(cells - 1, 0);
        std::iota(balls.begin(), balls.end(), 1);
        return balls;
    }
};

Board readBoard() {
    int height, width;
    std::cin >> height >> width;
    std::vector<std::string> rows(height);
    for (auto& row : rows) std::cin >> row;
    Board board;
    std::vector<int> number(height * width);
    for (int i = 0; i < height * width; ++i)
        if (rows[i / width][i % width] == '.') number[i] = board.cells++;
    const int down[] = {0, 0, -1, 1}, right[] = {-1, 1, 0, 0};
    for (int way = 0; way < 4; ++way) {
        board.next[way].assign(board.cells, 0);
        for (int i = 0; i < height * width; ++i) {
            if (!number[i]) continue;
            int r = i / width, c = i % width;
            while (rows[r][c] != 'O') {
                int nr = r + down[way], nc = c + right[way];
                if (nr < 0 || nc < 0 || nr >= height || nc >= width || rows[nr][nc] == '#') break;
                r = nr, c = nc;
            }
            board.next[way][number[i]] = char16_t(number[r * width + c]);
        }
    }
    return board;
}

std::string breadthFirst(const Board& board, size_t limit, long& visited) {
    std::unordered_set<Balls> seen{board.everywhere()};
    std::deque<std::pair<Balls, std::string>> queue{{board.everywhere(), ""}};
    for (; !queue.empty(); queue.pop_front(), ++visited) {
        const auto& [balls, word] = queue.front();
        if (balls.empty()) return word;
        for (int way = 0; way < 4 && word.size() < limit; ++way) {
            Balls after = board.tilt(balls, way);
            if (seen.insert(after).second) queue.emplace_back(after, word + "LRUD"[way]);
        }
    }
    return "XHAE";
}

class Deepening {
public:
    explicit Deepening(const Board& b) : board(b), pair(size_t(b.cells) * b.cells, never) {
        std::vector<std::vector<char16_t>> before[4];
        for (int way = 0; way < 4; ++way) {
            before[way].resize(b.cells);
            for (int cell = 0; cell < b.cells; ++cell)
                before[way][b.next[way][cell]].push_back(char16_t(cell));
        }
        std::deque<std::pair<char16_t, char16_t>> queue{{0, 0}};
        for (pair[0] = 0; !queue.empty(); queue.pop_front()) {
            auto [x, y] = queue.front();
            for (int way = 0; way < 4; ++way)
                for (size_t p : before[way][x])
                    for (size_t q : before[way][y])
                        if (pair[p * b.cells + q] == never) {
                            pair[p * b.cells + q] = pair[q * b.cells + p] = pair[size_t(x) * b.cells + y] + 1;
                            queue.emplace_back(p, q);
                        }
        }
    }
    std::string solve(int limit, long& visited) {
        const int bound = *std::max_element(pair.begin(), pair.end());
        if (bound == never) return "XHAE";
        for (int depth = bound; depth <= limit; ++depth)
            if (drains(board.everywhere(), depth, visited)) return word;
        return "XHAE";
    }

private:
    bool drains(const Balls& balls, int left, long& visited) {
        if (balls.empty()) return true;
        auto known = failed.find(balls);
        if (known != failed.end() && known->second >= left) return false;
        for (size_t i = 0; i < balls.size(); ++i)
            for (size_t j = 0; j <= i; ++j)
                if (pair[size_t(balls[i]) * board.cells + balls[j]] > left) return false;
        ++visited;
        for (int way = 0; way < 4; ++way) {
            if (!word.empty() && word.back() == "LRUD"[way]) continue;
            word.push_back("LRUD"[way]);
            if (drains(board.tilt(balls, way), left - 1, visited)) return true;
            word.pop_back();
        }
        failed[balls] = left;
        return false;
    }
    static constexpr uint16_t never = 65535;
    const Board& board;
    std::vector<uint16_t> pair;
    std::unordered_map<Balls, int> failed;
    std::string word;
};

int main(int argc, char** argv) {
    const bool plain = std::string(argv[1]) == "bfs";
    const int limit = argc > 2 ? std::stoi(argv[2]) : 60000;
    std::ios::sync_with_stdio(false);
    int count;
    long visited = 0;
    for (std::cin >> count; count--;) {
        const Board board = readBoard();
        const std::string word =
            plain ? breadthFirst(board, limit, visited) : Deepening(board).solve(limit, visited);
        std::puts(word.c_str());
    }
    std::fprintf(stderr, "visited %ld sets\n", visited);
}
