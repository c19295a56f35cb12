#include <array>

#include "puzzles/robot/robot_puzzle.hpp"
#include "puzzles/tilt/tilt_puzzle.hpp"

namespace mazestep {

std::span<const Puzzle* const> puzzles() {
    static const RobotPuzzle robot;
    static const TiltPuzzle tilt;
    static const std::array<const Puzzle*, 2> table{&robot, &tilt};
    return table;
}

}  // namespace mazestep
