#include "judge/check.hpp"

#include <algorithm>

#include "grid/grid_bits.hpp"
#include "mazestep/compass.hpp"
#include "mazestep/output.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

struct Ruling {
    Mark mark = Mark::Right;
    Message reason;
};

std::string excerpt(std::string_view text) {
    return printable(text, 60);
}

bool hasFreeCell(const Grid& board) {
    return std::ranges::any_of(GridBits::of(board).free, [](Word word) { return word != 0; });
}

Ruling ruleOnRobot(const Maze& maze, std::string_view answer) {
    const std::optional<RobotState> given = parseRobotAnswer(answer);
    if (!given)
        return {Mark::Malformed,
                Phrase::tr("'%1' is not a row, a column and a heading").with(excerpt(answer))};

    const RobotWalk walk(maze);
    const RobotState right = walk.stateAt(maze.moves);
    if (*given == right) return {};
    const std::string rightText = answerText(right);
    const std::string givenText = answerText(*given);
    const std::optional<std::uint64_t> first = firstStepIn(walk, *given);
    const auto isGivenAt = [&](std::uint64_t step) { return walk.stateAt(step) == *given; };
    if (!first)
        return {Mark::Wrong,
                Phrase::tr("the robot ends at %1, and is never at %2").with(rightText, givenText)};
    const auto wrong = [&](const Phrase& phrase) {
        return Ruling{Mark::Wrong, phrase.with(rightText, givenText, *first, walk.period())};
    };
    if (*first < walk.tail())
        return wrong(Phrase::tr("the robot ends at %1; it is at %2 only at step %3, before the cycle"));
    if (maze.moves > 0 && isGivenAt(maze.moves - 1))
        return wrong(
            Phrase::tr("the robot ends at %1; it is at %2 one move earlier (at step %3 and every %4 after)"));
    if (isGivenAt(walk.fold(maze.moves) + 1))
        return wrong(
            Phrase::tr("the robot ends at %1; it is at %2 one move later (at step %3 and every %4 after)"));
    return wrong(Phrase::tr("the robot ends at %1; it is at %2 at step %3 and every %4 steps after"));
}

Ruling undecided() {
    return {Mark::Undecided,
            Phrase::tr("the search ended at a time or memory limit, so this answer is not judged")};
}

Ruling ruleOnRefusal(const Grid& board, const CheckOptions& options) {
    // With no tilt limit, any sequence refutes XHAE: there is no need to wait for the shortest.
    std::stop_source found;
    const std::stop_callback forward(options.stop, [&] { found.request_stop(); });
    const auto stopOnceRefuted = [&](const TiltProgress& progress) {
        if (progress.upperBound && !options.limits.maxTilts) found.request_stop();
    };
    const TiltSolution solution = solveTilt(board, {options.limits, "", found.get_token(), stopOnceRefuted});
    if (solution.sequence)
        return {Mark::Wrong,
                Phrase::tr("XHAE is wrong: %1 drains the board").with(excerpt(*solution.sequence))};
    return solution.status == TiltStatus::Unknown ? undecided() : Ruling{};
}

Ruling ruleOnLength(const Grid& board, std::size_t length, const CheckOptions& options) {
    if (length == 0) return {};
    TiltLimits shorter = options.limits;
    shorter.maxTilts = length - 1;
    const TiltSolution solution = solveTilt(board, {.limits = shorter, .stop = options.stop});
    if (solution.sequence)
        return {Mark::Wrong, Phrase::tr("%1 tilts is not the shortest: %2 drains the board in %3")
                                 .with(length, excerpt(*solution.sequence), solution.sequence->size())};
    return solution.status == TiltStatus::Unknown ? undecided() : Ruling{};
}

Ruling ruleOnTilts(const Grid& board, std::string_view answer, const CheckOptions& options) {
    if (answer == "XHAE") return ruleOnRefusal(board, options);
    if (!isTiltSequence(answer))
        return {Mark::Malformed,
                Phrase::tr("'%1' is neither XHAE nor a sequence of L, R, U and D").with(excerpt(answer))};
    if (options.limits.maxTilts && answer.size() > *options.limits.maxTilts)
        return {Mark::Wrong, Phrase::tr("too many tilts: %1 has %2, and the limit is %3")
                                 .with(excerpt(answer), answer.size(), *options.limits.maxTilts)};
    const std::vector<Cell> undrained = undrainedStarts(board, answer);
    if (undrained.empty()) return options.shortest ? ruleOnLength(board, answer.size(), options) : Ruling{};
    const Cell start = undrained.front();
    const Cell end = ballsAfter(board, {start}, answer).front();
    return {Mark::Wrong, Phrase::tr("the ball that starts at row %1, column %2 is left at row %3, column %4")
                             .with(start.row + 1, start.column + 1, end.row + 1, end.column + 1)};
}

}  // namespace

std::optional<std::size_t> CheckReport::firstRejected() const {
    for (std::size_t index = 0; index < cases.size(); ++index)
        if (cases[index].mark == Mark::Wrong || cases[index].mark == Mark::Malformed) return index;
    return std::nullopt;
}

Mark CheckReport::mark() const {
    if (const std::optional<std::size_t> index = firstRejected()) return cases[*index].mark;
    if (surplus) return Mark::Malformed;
    return std::ranges::count(cases, Mark::Undecided, &CaseCheck::mark) > 0 ? Mark::Undecided : Mark::Right;
}

CaseCheck checkAnswer(Kind kind, const Maze& maze, std::string_view answer, const CheckOptions& options) {
    Ruling ruling = kind == Kind::Robot ? ruleOnRobot(maze, answer) : ruleOnTilts(maze.grid, answer, options);
    return {ruling.mark, std::string(answer), std::move(ruling.reason)};
}

CheckReport checkOutput(Kind kind, std::span<const Maze> cases, std::string_view output,
                        const CheckOptions& options) {
    std::string storage;
    std::string_view rest = decodeText(output, storage);
    CheckReport report;
    for (const Maze& maze : cases) {
        if (options.stop.stop_requested()) break;
        const int tokens = kind == Kind::Robot ? 3 : static_cast<int>(hasFreeCell(maze.grid));
        std::string answer;
        for (int count = 0; count < tokens; ++count)
            if (const std::string_view token = takeToken(rest); !token.empty())
                answer.append(count > 0 ? " " : "").append(token);
        if (tokens > 0 && answer.empty())
            report.cases.push_back(
                {Mark::Malformed, "", Phrase::tr("the output ends before this case's answer")});
        else
            report.cases.push_back(checkAnswer(kind, maze, answer, options));
    }
    if (const std::string_view extra = takeToken(rest); !extra.empty())
        report.surplus =
            Phrase::tr("the output goes on after the last answer, with '%1'").with(excerpt(extra));
    return report;
}

std::string rightAnswer(Kind kind, const Maze& maze, const TiltLimits& limits) {
    if (kind == Kind::Robot) return answerText(endState(maze));
    return answerText(solveTilt(maze.grid, {.limits = limits}));
}

}  // namespace mazestep
