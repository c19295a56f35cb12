#include "judge/simplify.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "judge/problem.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {
namespace {

/// A run of neighbouring rows or columns.
struct Band {
    bool rows;
    int first;
    int count;
};

std::optional<Maze> without(const Maze& maze, Band band) {
    const auto along = [&](Cell& cell) -> int& { return band.rows ? cell.row : cell.column; };
    Maze cut = maze;
    if (cut.robot) {
        int& position = along(cut.robot->cell);
        if (position >= band.first && position < band.first + band.count) return std::nullopt;
        if (position >= band.first) position -= band.count;
    }
    Cell extent{maze.grid.height(), maze.grid.width()};
    along(extent) -= band.count;
    cut.grid = Grid(extent.row, extent.column, [&](Cell cell) {
        if (along(cell) >= band.first) along(cell) += band.count;
        return maze.grid.at(cell);
    });
    return cut;
}

class Simplifier {
public:
    Simplifier(Kind kind, const Maze& maze)
        : kind_(kind),
          problem_(problemOf(kind)),
          maze_(maze),
          complexity_(complexityOf(kind, maze)),
          isLegal_(!brokenGuarantee(kind, maze)) {}

    std::vector<Maze> run() && {
        for (int count = longestSideOf(maze_) / 2; count > 0; count /= 2) {
            for (const bool rows : {true, false}) cutBands(rows, count);
            // A user's maze can be far larger than the judge's. Finer changes wait until it has shrunk.
            if (std::ssize(simpler_) * complexity_.cells > 8'000'000) return std::move(simpler_);
        }
        if (problem_.easierQuestions != nullptr) offer(problem_.easierQuestions(maze_));
        clearWalls();
        return std::move(simpler_);
    }

private:
    void offer(std::vector<Maze> mazes) {
        for (Maze& maze : mazes)
            if ((!isLegal_ || !brokenGuarantee(kind_, maze)) && complexityOf(kind_, maze) < complexity_)
                simpler_.push_back(std::move(maze));
    }

    void cutBands(bool rows, int count) {
        const int extent = rows ? maze_.grid.height() : maze_.grid.width();
        for (int first = problem_.frame; count < extent && first + count <= extent - problem_.frame;
             first += count)
            if (std::optional<Maze> cut = without(maze_, {.rows = rows, .first = first, .count = count}))
                offer(problem_.adapted(maze_, std::move(*cut)));
    }

    void clearWalls() {
        std::vector<Cell> walls;
        const int frame = problem_.frame;
        for (int row = frame; row < maze_.grid.height() - frame; ++row)
            for (Cell cell{row, frame}; cell.column < maze_.grid.width() - frame; ++cell.column)
                if (maze_.grid.at(cell) == Tile::Wall) walls.push_back(cell);
        constexpr std::size_t mostGroups = 64;
        for (std::size_t count = walls.size(); count > 0 && walls.size() / count <= mostGroups; count /= 2) {
            for (std::size_t first = 0; first < walls.size(); first += count) {
                const std::span group =
                    std::span(walls).subspan(first, std::min(count, walls.size() - first));
                offer(
                    problem_.adapted(maze_, {maze_.grid.with(group, Tile::Free), maze_.robot, maze_.moves}));
            }
        }
    }

    Kind kind_;
    const Problem& problem_;
    const Maze& maze_;
    Complexity complexity_;
    bool isLegal_;
    std::vector<Maze> simpler_;
};

}  // namespace

int longestSideOf(const Maze& maze) {
    return std::max(maze.grid.height(), maze.grid.width());
}

const Maze& hardestOf(std::span<const Maze> cases) {
    return *std::ranges::max_element(cases, {}, [](const Maze& maze) {
        return std::pair(maze.moves, maze.grid.height() * maze.grid.width());
    });
}

Complexity complexityOf(Kind kind, const Maze& maze) {
    const auto answerLength = problemOf(kind).answerLength;
    const std::size_t length = answerLength != nullptr ? answerLength(maze) : 0;
    const int side = longestSideOf(maze);
    const int cells = maze.grid.height() * maze.grid.width();
    return {.sideBeyondSmall = std::max(side - smallSide, 0),
            .answerLengthIfSmall = side <= smallSide ? length : 0,
            .longestSide = side,
            .cells = cells,
            .answerLength = length,
            .walls = cells - static_cast<int>(startCells(maze.grid).size()),
            .moves = maze.moves};
}

std::vector<Maze> simplerThan(Kind kind, const Maze& maze, std::span<const Maze> candidates,
                              const std::stop_token& stop) {
    const Complexity bound = complexityOf(kind, maze);
    std::vector<std::pair<Complexity, std::size_t>> ranked;
    for (std::size_t index = 0; index < candidates.size() && !stop.stop_requested(); ++index)
        if (const Complexity complexity = complexityOf(kind, candidates[index]); complexity < bound)
            ranked.emplace_back(complexity, index);
    std::ranges::sort(ranked);
    std::vector<Maze> simpler;
    simpler.reserve(ranked.size());
    for (const auto& [complexity, index] : ranked) simpler.push_back(candidates[index]);
    return simpler;
}

std::vector<Maze> simplerMazes(Kind kind, const Maze& maze) {
    return Simplifier(kind, maze).run();
}

}  // namespace mazestep
