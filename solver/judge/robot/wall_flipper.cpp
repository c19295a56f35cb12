#include "judge/robot/wall_flipper.hpp"

#include <algorithm>
#include <array>

#include "mazestep/compass.hpp"

namespace mazestep {

WallFlipper::WallFlipper(const Maze& maze)
    : start_(maze),
      stride_(static_cast<std::uint32_t>(maze.grid.width()) + 1),
      isFree_(placeOf({maze.grid.height() + 1, 0})),
      stepOf_(4 * isFree_.size(), unvisited),
      detourStepOf_(stepOf_) {
    for (int row = 0; row < maze.grid.height(); ++row)
        for (int column = 0; column < maze.grid.width(); ++column)
            isFree_[placeOf({row, column})] = maze.grid.at({row, column}) == Tile::Free ? 1 : 0;
    walkOn(4 * placeOf(maze.robot->cell) + static_cast<State>(maze.robot->heading));
}

Cell WallFlipper::cellAt(std::uint64_t step) const {
    const std::uint32_t place = path_[step] / 4;
    return {static_cast<int>(place / stride_) - 1, static_cast<int>(place % stride_)};
}

std::optional<Laps> WallFlipper::lapsIfFlipped(Cell cell) {
    if (!start_.grid.contains(cell)) return laps_;
    std::optional<Laps> laps;
    isFree_[placeOf(cell)] ^= 1;
    if (canLeaveStart()) {
        findForks(placeOf(cell));
        laps = followForks();
    }
    isFree_[placeOf(cell)] ^= 1;
    return laps;
}

void WallFlipper::flip(Cell cell) {
    if (!start_.grid.contains(cell)) return;
    isFree_[placeOf(cell)] ^= 1;
    findForks(placeOf(cell));
    for (; path_.size() > forks_.front().step + 1; path_.pop_back()) stepOf_[path_.back()] = unvisited;
    walkOn(next(path_.back()));
}

Maze WallFlipper::maze() const {
    Maze maze = start_;
    maze.grid = {maze.grid.height(), maze.grid.width(),
                 [&](Cell cell) { return isFree_[placeOf(cell)] != 0 ? Tile::Free : Tile::Wall; }};
    return maze;
}

std::uint32_t WallFlipper::placeOf(Cell cell) const {
    return static_cast<std::uint32_t>(cell.row + 1) * stride_ + static_cast<std::uint32_t>(cell.column);
}

std::uint32_t WallFlipper::beside(std::uint32_t place, std::uint32_t heading) const {
    return place + std::array{0 - stride_, 1U, stride_, 0 - 1U}[heading];
}

WallFlipper::State WallFlipper::next(State state) const {
    std::uint32_t heading = state % 4;
    while (isFree_[beside(state / 4, heading)] == 0) heading = (heading + 1) % 4;
    return 4 * beside(state / 4, heading) + heading;
}

bool WallFlipper::canLeaveStart() const {
    const std::uint32_t start = path_.front() / 4;
    const auto isOpen = [&](Heading way) { return isFree_[beside(start, static_cast<State>(way))] != 0; };
    return isFree_[start] != 0 && std::ranges::any_of(allHeadings, isOpen);
}

/// The flip changes the next move of a state exactly when the robot looks at the flipped cell from there.
void WallFlipper::findForks(std::uint32_t flipped) {
    forks_.assign(1, {.step = static_cast<std::uint32_t>(path_.size() - 1)});
    for (std::uint32_t towards = 0; towards < 4; ++towards) {
        const std::uint32_t from = beside(flipped, towards ^ 2);
        if (isFree_[from] == 0) continue;
        for (std::uint32_t turns = 0; turns < 4; ++turns) {
            const std::uint32_t heading = (towards - turns) % 4;
            if (turns > 0 && isFree_[beside(from, heading)] != 0) break;
            const std::uint32_t step = stepOf_[4 * from + heading];
            if (step < path_.size() - 1) forks_.push_back({.step = step});
        }
    }
    std::ranges::sort(forks_, {}, &Fork::step);
}

Laps WallFlipper::followForks() {
    Laps laps;
    std::uint32_t step = 0;
    for (State state = path_.front();; state = next(state), ++step) {
        if (const std::uint32_t old = stepOf_[state]; old != unvisited) {
            Fork& fork = *std::ranges::lower_bound(forks_, old, {}, &Fork::step);
            if (fork.joinedAt != unvisited) {
                const std::uint32_t shared = std::max(old, fork.joinedAt);
                laps.tail = fork.joinedAfter + (shared - fork.joinedAt);
                laps.period = step + (shared - old) - laps.tail;
                break;
            }
            fork.joinedAt = old;
            fork.joinedAfter = step;
            step += fork.step - old;
            state = path_[fork.step];
        } else if (detourStepOf_[state] != unvisited) {
            laps = {.tail = detourStepOf_[state], .period = step - detourStepOf_[state]};
            break;
        } else {
            detourStepOf_[state] = step;
            detour_.push_back(state);
        }
    }
    for (; !detour_.empty(); detour_.pop_back()) detourStepOf_[detour_.back()] = unvisited;
    return laps;
}

void WallFlipper::walkOn(State state) {
    for (; stepOf_[state] == unvisited; state = next(state)) {
        stepOf_[state] = static_cast<std::uint32_t>(path_.size());
        path_.push_back(state);
    }
    laps_ = {.tail = stepOf_[state], .period = path_.size() - stepOf_[state]};
}

}  // namespace mazestep
