#include "puzzles/tilt/tilt_puzzle.hpp"

#include "mazestep/output.hpp"
#include "mazestep/printable.hpp"
#include "puzzles/tilt/explain/lesson_panel.hpp"
#include "puzzles/tilt/explain/search_view.hpp"
#include "puzzles/tilt/hand_play_panel.hpp"
#include "puzzles/tilt/tilt_controller.hpp"
#include "puzzles/tilt/tilt_panel.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

Outcome outcomeOf(const TiltSolution& solution) {
    if (solution.interruption == Interruption::Stop) return Outcome::Stopped;
    switch (solution.status) {
        case TiltStatus::Optimal: return Outcome::Solved;
        case TiltStatus::OverLimit: return Outcome::OverLimit;
        case TiltStatus::Impossible: return Outcome::Impossible;
        default: return Outcome::Unproved;
    }
}

}  // namespace

PuzzleTraits TiltPuzzle::traits() const {
    return {.kind = Kind::Tilt,
            .id = "tilt",
            .newKeys = "Ctrl+Shift+N",
            .pieceGlyph = "hole",
            .hasBorder = true,
            .isSearched = true};
}

PuzzleWords TiltPuzzle::words() const {
    return {.name = Text::tr("Tilt"),
            .mazeName = Text::tr("Tilt board"),
            .newMaze = Text::tr("New &tilt board"),
            .pieceName = Text::tr("Hole"),
            .editHelp = Text::tr("Drag to draw; the right button erases. Keys: arrows, Space, # . O."),
            .answerForm = Text::tr("such as LURD, or XHAE"),
            .task = Text::tr(
                "One ball lies on an unknown free cell. A tilt (L, R, U or D) rolls it until the next cell "
                "is a wall, and it drops as soon as it reaches a hole. Find a shortest sequence of tilts "
                "that drops the ball wherever it starts, or say that there is none."),
            .worksheetTitle = Text::tr("Drop the ball, wherever it starts"),
            .working = {Text::tr("Balls left after each tilt")},
            .compass = "URDL",
            .measures = {Text::tr("Length")},
            .rulesTitle = Text::tr("Tilt (Maze, BOJ 10218)"),
            .rules =
                {Text::tr(
                     "One ball lies on an unknown free cell. A tilt (L, R, U or D) rolls it until the next "
                     "cell is a wall, and it drops as soon as it reaches a hole. The answer is a sequence of "
                     "at most 10 tilts that drops the ball wherever it started, or XHAE if there is none."),
                 Text::tr("The board shows every possible ball. They do not block one another: two that stop "
                          "on one cell are one from then on. mazestep gives the first shortest sequence in "
                          "the order L, R, U, D."),
                 Text::tr("The file starts with the number of cases. Each is N M and then N rows: . is free, "
                          "# is wall and O is a hole.")},
            .sample = "1\n4 4\n#O##\n#..#       →  LU\n#..#\n####",
            .examples = {{Text::tr("Tilt: drop every ball"), "tilt.txt"},
                         {Text::tr("Tilt: two kinds of XHAE"), "tilt-xhae.txt"}}};
}

Maze TiltPuzzle::blankMaze() const {
    constexpr int side = 8;
    return {.grid = Grid(side, side, [](Cell cell) {
                return cell.row % (side - 1) == 0 || cell.column % (side - 1) == 0 ? Tile::Wall : Tile::Free;
            })};
}

Stroke TiltPuzzle::pieceStroke(const Maze& maze, Cell start, std::optional<char> letter) const {
    if (!letter) return togglingStroke(maze, start, Tile::Hole);
    return letter == 'O' ? tileStroke(Tile::Hole) : Stroke();
}

QString TiltPuzzle::lackOf(const Maze& /*maze*/) const {
    return {};  // even a board with no hole has an answer, XHAE
}

Answer TiltPuzzle::solve(const Maze& maze, const TiltOptions& options) const {
    const TiltSolution solution = solveTilt(maze.grid, options);
    return {.text = answerText(solution),
            .outcome = outcomeOf(solution),
            .measures = {solution.sequence ? solution.sequence->size() : solution.lowerBound},
            .details = solution};
}

QString TiltPuzzle::labelOf(const Answer& answer) const {
    constexpr std::size_t longestShown = 60;
    if (answer.text.empty()) return Text::tr("no tilt needed");
    const QString text = toText(printable(answer.text, longestShown));
    return solutionIn(&answer)->status == TiltStatus::Feasible ? fill(Text::tr("unproved: %1"), text) : text;
}

QString TiltPuzzle::questionOf(const Maze& /*maze*/) const {
    return Text::tr("Which tilts drop the ball into the hole, wherever it starts?");
}

QString TiltPuzzle::spelledOut(const Answer& answer) const {
    return answer.text == "XHAE" ? Text::tr("XHAE (no sequence will do)") : labelOf(answer);
}

QStringList TiltPuzzle::workedOut(const Maze& maze) const {
    return {Text::tr("Follow every possible ball at once. They do not block one another, and two on one cell "
                     "are one from then on."),
            workingOf(maze, solve(maze, {}))};
}

QString TiltPuzzle::workingOf(const Maze& maze, const Answer& answer) const {
    constexpr std::size_t mostByHand = 20;
    const std::string sequence = solutionIn(&answer)->sequence.value_or("");
    if (sequence.empty() || sequence.size() > mostByHand) return {};
    QStringList counts;
    std::vector<Cell> balls = startCells(maze.grid);
    for (const char tilt : sequence) {
        balls = ballsAfter(maze.grid, balls, {&tilt, 1});
        counts << toText(balls.size());
    }
    return fill(Text::tr("Balls left after each tilt: %1."), counts.join(", "));
}

AnimationPlan TiltPuzzle::watchPlan(const ViewRequest& request) const {
    const TiltSolution* solution = request.hidesAnswer ? nullptr : solutionIn(request.answer);
    if (solution == nullptr) return AnimationPlan::of(TiltSpec{.board = request.maze.grid});
    return AnimationPlan::of(TiltSpec{
        .board = request.maze.grid, .solution = *solution, .sequence = solution->sequence.value_or("")});
}

AnimationPlan TiltPuzzle::explainPlan(const ViewRequest& request) const {
    if (request.hidesAnswer) return watchPlan(request);
    return firstTiltLesson(lessonBoardOf(request));
}

std::unique_ptr<Explainer> TiltPuzzle::makeExplainer(Session& session) const {
    return std::make_unique<TiltExplainer>(session);
}

QWidget* TiltPuzzle::makeFigure(Session& session) const {
    return new SearchView(session);
}

std::unique_ptr<AnswerController> TiltPuzzle::makeAnswerController(Session& session) const {
    return std::make_unique<TiltController>(session);
}

QWidget* TiltPuzzle::makePanel(Mode mode, const PanelContext& context) const {
    auto& controller =
        dynamic_cast<TiltController&>(context.session.controllers().answerController(Kind::Tilt));
    if (mode == Mode::Explain) return tiltLessonPanel(context);
    if (mode == Mode::Watch) return new TiltPanel(context.session, controller);
    return mode == Mode::Try ? new HandPlayPanel(context.session, controller, context.actions[Act::Undo])
                             : nullptr;
}

}  // namespace mazestep
