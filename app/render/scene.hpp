#pragma once

#include <memory>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "mazestep/replay.hpp"
#include "mazestep/robot.hpp"
#include "mazestep/tilt.hpp"
#include "render/cell_map.hpp"
#include "render/timeline.hpp"

namespace mazestep {

/// What to show of one case.
struct SceneSpec {
    Kind kind = Kind::Robot;
    Maze maze;
    std::optional<TiltSolution> solution;  ///< absent while unsolved or hidden
    std::string sequence;                  ///< the tilts to replay
    std::string claim;                     ///< someone's answer, to set beside the right one
    std::optional<Cell> followed;          ///< the start of one ball to follow
    bool hidesAnswer = false;
    friend bool operator==(const SceneSpec&, const SceneSpec&) = default;
};

/// A SceneSpec worked out for drawing. It never changes, so threads share it.
struct Scene {
    SceneSpec spec;
    Timeline timeline;
    CellMap cells;
    std::size_t stuckCount = 0;
    std::size_t undrainedCount = 0;  ///< of the claim

    std::optional<RobotWalk> walk;  ///< absent if the maze is unfinished
    std::optional<RobotState> answer;
    std::optional<RobotState> claimed;

    std::optional<TiltReplay> replay;
    std::vector<Cell> followedPath;  ///< its cell at each step, up to the hole
};

/// Takes time in proportion to the maze.
std::shared_ptr<const Scene> buildScene(const SceneSpec& spec, const std::stop_token& stop = {});

/// What moves in one step of a scene.
struct Moment {
    Moment(const Scene& scene, std::uint64_t atStep);

    std::uint64_t step;
    RobotState before;
    RobotState after;
    std::shared_ptr<const TiltStep> balls;  ///< never null
    int longestRoll = 0;
    std::size_t dropped = 0;
};

}  // namespace mazestep
