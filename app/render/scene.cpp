#include "render/scene.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

Scene robotScene(const SceneSpec& spec) {
    std::optional<RobotWalk> walk;
    if (canWalk(spec.maze)) walk.emplace(spec.maze);
    const RobotWalk* shown = walk && !spec.hidesAnswer ? &*walk : nullptr;
    Scene scene{.spec = spec,
                .cells = CellMap(spec.maze.grid, shown, {}, 0),
                .claimed = parseRobotAnswer(spec.claim)};
    if (walk) scene.timeline = {.goal = spec.maze.moves, .isEndless = true};
    if (shown != nullptr) {
        scene.timeline.tail = shown->tail();
        scene.timeline.period = shown->period();
        scene.answer = shown->stateAt(spec.maze.moves);
    }
    scene.walk = std::move(walk);
    return scene;
}

std::vector<Cell> pathOfBall(const Grid& board, Cell start, const std::string& sequence) {
    if (board.at(start) != Tile::Free) return {};
    std::vector<Cell> path{start};
    for (std::size_t step = 0; step < sequence.size() && board.at(path.back()) == Tile::Free; ++step)
        path.push_back(rollBalls(board, std::span(path).last(1), sequence[step]).front());
    return path;
}

Scene tiltScene(const SceneSpec& spec, const std::stop_token& stop) {
    const Grid& board = spec.maze.grid;
    const bool replaysClaim = !spec.claim.empty() && spec.claim == spec.sequence;
    std::vector<Cell> marked;
    if (replaysClaim)
        marked = undrainedStarts(board, spec.claim);
    else if (spec.solution && spec.solution->stuck)
        marked = stuckCells(board);
    return {.spec = spec,
            .timeline = {.goal = spec.sequence.size()},
            .cells = CellMap(board, nullptr, marked, replaysClaim ? undrainedCode : stuckCode),
            .stuckCount = replaysClaim ? 0 : marked.size(),
            .undrainedCount = replaysClaim ? marked.size() : 0,
            .replay = TiltReplay(board, startCells(board), spec.sequence, stop),
            .followedPath =
                spec.followed ? pathOfBall(board, *spec.followed, spec.sequence) : std::vector<Cell>()};
}

}  // namespace

std::shared_ptr<const Scene> buildScene(const SceneSpec& spec, const std::stop_token& stop) {
    return std::make_shared<const Scene>(spec.kind == Kind::Robot ? robotScene(spec) : tiltScene(spec, stop));
}

Moment::Moment(const Scene& scene, std::uint64_t atStep) : step(std::min(atStep, scene.timeline.last())) {
    before = after = scene.spec.maze.robot.value_or(RobotState{});
    if (scene.walk && step > 0) {
        before = scene.walk->stateAt(step - 1);
        after = scene.walk->stateAt(step);
    }
    balls = scene.replay ? scene.replay->stepAt(step) : std::make_shared<const TiltStep>();
    for (std::size_t ball = 0; ball < balls->from.size(); ++ball) {
        const Cell from = balls->from[ball];
        const Cell to = balls->to[ball];
        longestRoll = std::max(longestRoll, rollLength(from, to));
        dropped += scene.spec.maze.grid.at(to) == Tile::Free ? 0 : 1;
    }
}

}  // namespace mazestep
