#include "puzzles/robot/robot_puzzle.hpp"

#include <array>

#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "puzzles/robot/explain/robot_explainer.hpp"
#include "puzzles/robot/explain/visit_lesson.hpp"
#include "puzzles/robot/explain/visit_panel.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "puzzles/robot/robot_controller.hpp"
#include "puzzles/robot/robot_panel.hpp"
#include "puzzles/robot/robot_words.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

/// Frees the cell. Without a heading, a robot that is already there turns right, and one from elsewhere keeps
/// its own.
Maze withRobot(const Maze& maze, Cell cell, std::optional<Heading> heading) {
    if (!maze.grid.contains(cell)) return maze;
    Heading usual = Heading::East;
    if (maze.robot) usual = turnedRight(maze.robot->heading, maze.robot->cell == cell ? 1 : 0);
    return {maze.grid.with(std::array{cell}, Tile::Free), RobotState{cell, heading.value_or(usual)},
            maze.moves};
}

}  // namespace

PuzzleTraits RobotPuzzle::traits() const {
    return {.kind = Kind::Robot, .id = "robot", .newKeys = "Ctrl+N", .pieceGlyph = "robot", .hasMoves = true};
}

PuzzleWords RobotPuzzle::words() const {
    return {.name = Text::tr("Robot"),
            .mazeName = Text::tr("Robot maze"),
            .newMaze = Text::tr("New &robot maze"),
            .pieceName = Text::tr("Robot"),
            .editHelp = Text::tr("Drag to draw; the right button erases. Click the robot again to turn it. "
                                 "Keys: arrows, Space, # . N E S W."),
            .answerForm = Text::tr("row column heading, such as 1 4 W"),
            .task = Text::tr("In one move the robot turns right until the cell ahead is free, then goes one "
                             "cell ahead. The edge counts as a wall, and turns are not moves. Give the "
                             "robot's row, column and heading right after move L."),
            .worksheetTitle = Text::tr("Where does the robot end up?"),
            .working = {Text::tr("Tail"), Text::tr("Period"), Text::tr("L folds to")},
            .compass = "NESW",
            .measures = {Text::tr("Tail"), Text::tr("Period")},
            .rulesTitle = Text::tr("Robot (Infinity Maze, BOJ 13787)"),
            .rules = {Text::tr("In one move the robot turns right until the cell ahead is free, then goes "
                               "one cell ahead. The edge counts as a wall, and turns are not moves. The "
                               "answer is its row, column and heading right after move L."),
                      Text::tr("Its state is its cell and heading. The tail is the first step whose state "
                               "comes again, and the period is the number of moves until it does."),
                      Text::tr("Each case is H W L and then H rows: . is free, # is wall, and one of N E S W "
                               "is the robot. 0 0 0 ends the file.")},
            .sample = "3 3 16\nE..\n.#.        →  1 1 N\n...\n0 0 0",
            .examples = {{Text::tr("Robot: tail and cycle"), "robot.txt"},
                         {Text::tr("Robot: a long lap"), "robot-long.txt"}}};
}

Maze RobotPuzzle::blankMaze() const {
    return {.grid = Grid(8, 8, [](Cell) { return Tile::Free; }), .moves = 100};
}

Stroke RobotPuzzle::pieceStroke(const Maze& /*maze*/, Cell /*start*/, std::optional<char> letter) const {
    const std::optional<Heading> heading = letter ? headingOfLetter(*letter) : std::nullopt;
    if (letter && !heading) return {};
    return [heading](const Maze& maze, Cell from, Cell to) {
        if (from == to) return withRobot(maze, to, heading);
        // A drag carries the robot over the walls without freeing them.
        return maze.robot && maze.grid.at(to) == Tile::Free ? withRobot(maze, to, maze.robot->heading) : maze;
    };
}

QString RobotPuzzle::lackOf(const Maze& maze) const {
    return robotLack(maze);
}

Answer RobotPuzzle::solve(const Maze& maze, const TiltOptions& /*options*/) const {
    if (!canWalk(maze)) return {.outcome = Outcome::Unfinished};
    const RobotWalk walk(maze);
    return {.text = answerText(walk.stateAt(maze.moves)), .measures = {walk.tail(), walk.period()}};
}

QString RobotPuzzle::labelOf(const Answer& answer) const {
    return answer.outcome == Outcome::Unfinished ? Text::tr("unfinished") : toText(answer.text);
}

QString RobotPuzzle::questionOf(const Maze& maze) const {
    return fill(Text::tr("Where is the robot after move L = %1?"), countText(maze.moves));
}

QString RobotPuzzle::spelledOut(const Answer& answer) const {
    const std::optional<RobotState> state = parseRobotAnswer(answer.text);
    return state ? fill("%1 (%2)", answer.text, stateText(*state)) : labelOf(answer);
}

QStringList RobotPuzzle::workedOut(const Maze& maze) const {
    const RobotWalk walk(maze);
    const std::uint64_t repeat = walk.tail() + walk.period();
    QStringList states;
    for (std::uint64_t step = 0; step <= repeat; ++step) {
        const RobotState state = walk.stateAt(step);
        states << fill("%1:\u00A0(%2,\u00A0%3)\u00A0%4", step, state.cell.row + 1, state.cell.column + 1,
                       headingLetter(state.heading));
    }
    return {fill(Text::tr("L = %1. Note the cell and the heading at each step, until both come again."),
                 maze.moves),
            states.join(",  "),
            fill(Text::tr("Step %1 repeats step %2, so the tail is %2 and the period is %1 - %2 = %3."),
                 repeat, walk.tail(), walk.period()),
            fill(Text::tr("Whole laps change nothing, so L folds to step %1."),
                 placingText(walk.laps(), maze.moves))};
}

AnimationPlan RobotPuzzle::watchPlan(const ViewRequest& request) const {
    return AnimationPlan::of(RobotSpec{.maze = request.maze, .hidesAnswer = request.hidesAnswer});
}

AnimationPlan RobotPuzzle::explainPlan(const ViewRequest& request) const {
    if (request.hidesAnswer) return watchPlan(request);
    return AnimationPlan::of(VisitLessonSpec{.maze = request.maze, .limits = request.limits});
}

std::unique_ptr<Explainer> RobotPuzzle::makeExplainer(Session& session) const {
    return std::make_unique<RobotExplainer>(session);
}

std::unique_ptr<AnswerController> RobotPuzzle::makeAnswerController(Session& session) const {
    return std::make_unique<RobotController>(session);
}

QWidget* RobotPuzzle::makePanel(Mode mode, const PanelContext& context) const {
    if (mode == Mode::Explain) return visitPanel(context.session);
    return mode == Mode::Watch ? new RobotPanel(context.session, context.actions) : nullptr;
}

}  // namespace mazestep
