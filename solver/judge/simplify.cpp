#include "judge/simplify.hpp"

#include <algorithm>
#include <set>

#include "judge/guarantees.hpp"
#include "mazestep/robot.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {
namespace {

/// Rows or columns from `first`, `count` of them.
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
    Simplifier(Kind kind, const Maze& maze) : kind_(kind), maze_(maze), complexity_(complexityOf(maze)) {}

    std::vector<Maze> run() && {
        const int longest = std::max(maze_.grid.height(), maze_.grid.width());
        for (int count = longest / 2; count > 0; count /= 2)
            for (const bool rows : {true, false}) cutBands(rows, count);
        if (kind_ == Kind::Robot) lowerMoves();
        clearWalls();
        return std::move(simpler_);
    }

private:
    void offer(Maze maze) {
        if (kind_ == Kind::Tilt) maze.grid = withoutPockets(maze.grid);
        if (isJudgeLegal(kind_, maze) && complexityOf(maze) < complexity_)
            simpler_.push_back(std::move(maze));
    }

    /// A fault often depends on where in the lap L falls, which a change to the maze shifts.
    void offerWithSamePhase(Maze maze) {
        offer(maze);
        if (!canWalk(maze)) return;
        const RobotWalk before(maze_);
        const RobotWalk after(maze);
        if (maze.moves < before.tail() ||
            (before.tail() == after.tail() && before.period() == after.period()))
            return;
        const std::uint64_t laps =
            std::min((maze.moves - before.tail()) / before.period(), judgeMaxMoves / after.period() - 1);
        maze.moves = after.tail() + laps * after.period() + (before.fold(maze.moves) - before.tail());
        offer(std::move(maze));
    }

    void cutBands(bool rows, int count) {
        const int extent = rows ? maze_.grid.height() : maze_.grid.width();
        const int border = kind_ == Kind::Tilt ? 1 : 0;
        for (int first = border; count < extent && first + count <= extent - border; first += count)
            if (std::optional<Maze> cut = without(maze_, {rows, first, count}))
                offerWithSamePhase(std::move(*cut));
    }

    void lowerMoves() {
        const RobotWalk walk(maze_);
        std::set<std::uint64_t> moves{maze_.moves - 1};
        for (std::uint64_t small = 1; small <= 12; ++small) moves.insert(small);
        for (std::uint64_t laps = 0; laps < 4; ++laps)
            moves.insert(walk.fold(maze_.moves) + laps * walk.period());
        for (std::uint64_t power = 16; power < maze_.moves; power *= 2) moves.insert({power, power + 1});
        for (const std::uint64_t count : moves) offer({maze_.grid, maze_.robot, count});
    }

    void clearWalls() {
        std::vector<Cell> walls;
        for (int row = 0; row < maze_.grid.height(); ++row)
            for (Cell cell{row, 0}; cell.column < maze_.grid.width(); ++cell.column)
                if (maze_.grid.at(cell) == Tile::Wall &&
                    (kind_ == Kind::Robot || !isOnBorder(maze_.grid, cell)))
                    walls.push_back(cell);
        constexpr std::size_t mostGroups = 64;
        for (std::size_t count = walls.size(); count > 0 && walls.size() / count <= mostGroups; count /= 2) {
            for (std::size_t first = 0; first < walls.size(); first += count) {
                const std::span group =
                    std::span(walls).subspan(first, std::min(count, walls.size() - first));
                offerWithSamePhase({maze_.grid.with(group, Tile::Free), maze_.robot, maze_.moves});
            }
        }
    }

    Kind kind_;
    const Maze& maze_;
    Complexity complexity_;
    std::vector<Maze> simpler_;
};

}  // namespace

Complexity complexityOf(const Maze& maze) {
    const int cells = maze.grid.height() * maze.grid.width();
    const auto walls = cells - static_cast<int>(startCells(maze.grid).size());
    return {std::max(maze.grid.height(), maze.grid.width()), cells, walls, maze.moves};
}

std::vector<Maze> simplerMazes(Kind kind, const Maze& maze) {
    return Simplifier(kind, maze).run();
}

}  // namespace mazestep
