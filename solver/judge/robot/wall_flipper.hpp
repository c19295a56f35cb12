#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mazestep/robot.hpp"

namespace mazestep {

/// Tells what flipping one cell between wall and free would do to a walk. It follows only the part of the new
/// walk that the old one lacks, so a try costs far less than a new RobotWalk. It takes 33 bytes a cell.
class WallFlipper {
public:
    /// The robot must be able to walk.
    explicit WallFlipper(const Maze& maze);

    Laps laps() const { return laps_; }
    /// `step` is less than tail + period.
    Cell cellAt(std::uint64_t step) const;
    /// Gives nothing if the robot could not walk then. A cell just outside the grid stays wall.
    std::optional<Laps> lapsIfFlipped(Cell cell);
    /// lapsIfFlipped() must allow it.
    void flip(Cell cell);
    Maze maze() const;

private:
    /// Four times the index of a cell in `isFree_`, plus the heading.
    using State = std::uint32_t;
    static constexpr std::uint32_t unvisited = ~std::uint32_t{0};

    /// The last step of a part of the old walk that a flip leaves as it is.
    struct Fork {
        std::uint32_t step;
        std::uint32_t joinedAt = unvisited;  ///< the old step at which the new walk enters this part
        std::uint32_t joinedAfter = 0;       ///< and its own step then
    };

    std::uint32_t placeOf(Cell cell) const;
    std::uint32_t beside(std::uint32_t place, std::uint32_t heading) const;
    State next(State state) const;
    bool canLeaveStart() const;
    void findForks(std::uint32_t flipped);
    Laps followForks();
    void walkOn(State state);

    Maze start_;
    std::uint32_t stride_;
    std::vector<std::uint8_t> isFree_;  ///< ringed by wall
    std::vector<State> path_;
    std::vector<std::uint32_t> stepOf_;  ///< by state
    Laps laps_;

    std::vector<Fork> forks_;
    std::vector<State> detour_;
    std::vector<std::uint32_t> detourStepOf_;
};

}  // namespace mazestep
