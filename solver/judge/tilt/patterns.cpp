#include <algorithm>
#include <string>

#include "judge/tilt/evidence.hpp"
#include "judge/tilt/problem.hpp"
#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

constexpr std::string_view sortedTilts = "DLRU";

bool isSequence(const Answered& answered) {
    return !answered.given.empty() && isTiltSequence(answered.given);
}

/// A right XHAE stays right however a sequence would be spelled.
AnswerTest worksAs(const std::function<std::string(std::string)>& meant) {
    return [meant](const Answered& answered) {
        return isSequence(answered) ? drainsWith(answered, meant(answered.given)) : answered.isRight();
    };
}

bool endsOnFirstDrop(const Answered& answered) {
    if (!isSequence(answered)) return false;
    const Grid& board = answered.maze.grid;
    const std::string_view given = answered.given;
    const std::size_t balls = startCells(board).size();
    return undrainedStarts(board, given).size() < balls &&
           undrainedStarts(board, given.substr(0, given.size() - 1)).size() == balls;
}

AnswerTest worksWithOneMore(bool isInFront) {
    return [isInFront](const Answered& answered) {
        return isSequence(answered) && std::ranges::any_of(sortedTilts, [&](char tilt) {
                   return drainsWith(answered, isInFront ? tilt + answered.given : answered.given + tilt);
               });
    };
}

std::string cellsText(const std::vector<Cell>& cells, std::size_t most) {
    std::string text;
    for (const Cell cell : std::span(cells).first(std::min(cells.size(), most)))
        text +=
            (text.empty() ? "" : " ") + std::to_string(cell.row + 1) + ',' + std::to_string(cell.column + 1);
    return text + (cells.size() > most ? " …" : "");
}

/// The lines are those of `mazestep-cli trace`.
std::string replayOf(const Grid& board, std::string_view sequence) {
    constexpr std::size_t mostCells = 16;
    std::vector<Cell> balls = startCells(board);
    std::string lines;
    for (std::size_t step = 0; step <= std::min(sequence.size(), 2 * judgeMaxTilts); ++step) {
        const std::string_view tilt = step == 0 ? "-" : sequence.substr(step - 1, 1);
        if (step > 0) balls = ballsAfter(board, balls, tilt);
        lines += std::to_string(step) + ' ' + std::string(tilt) + ' ' + std::to_string(balls.size()) +
                 (balls.empty() ? "" : " ") + cellsText(balls, mostCells) + '\n';
    }
    return lines;
}

}  // namespace

bool isRefusal(const Answered& answered) {
    return answered.given == "XHAE";
}

bool drainsWith(const Answered& answered, std::string_view sequence) {
    return isTiltSequence(sequence) && undrainedStarts(answered.maze.grid, sequence).empty();
}

std::vector<AnswerPattern> tiltPatterns(const Survey& survey) {
    const auto works = [](const Answered& answered) { return drainsWith(answered, answered.given); };
    const auto isOverlong = [works](const Answered& answered) {
        return answered.given.size() > judgeMaxTilts && works(answered);
    };
    const auto isNoAnswer = [](const Answered& answered) {
        return !isRefusal(answered) && !isSequence(answered);
    };
    const auto example = std::ranges::find_if(survey.wrong(), [&](const Answered& answered) {
        return !answered.given.empty() && isNoAnswer(answered);
    });
    std::vector<AnswerPattern> patterns{
        plainPattern(Phrase::tr("it prints XHAE where there is a solution"), isRefusal, 0.9),
        plainPattern(Phrase::tr("its sequence works, but has more than 10 tilts"), isOverlong, 0.5),
        plainPattern(Phrase::tr("its sequence works, but is longer than is allowed"), works, 0.5),
        plainPattern(Phrase::tr("it prints neither XHAE nor a sequence, but a word such as '%1'")
                         .with(example == survey.wrong().end() ? "" : quotable(example->given)),
                     isNoAnswer, 0.1),
        {Phrase::tr("its sequence works when it is read backward"),
         worksAs([](const std::string& given) { return std::string(given.rbegin(), given.rend()); }),
         {{"reversed_sequence", Phrase::tr("Check the order in which it prints the path. One that is traced "
                                           "from its end must be reversed.")}},
         true}};
    for (std::string meant(sortedTilts); std::ranges::next_permutation(meant).found;)
        patterns.push_back(
            {Phrase::tr("its sequence works when the letters %1 are read as %2").with(sortedTilts, meant),
             worksAs([meant](std::string sequence) {
                 for (char& tilt : sequence) tilt = meant[sortedTilts.find(tilt)];
                 return sequence;
             }),
             {{"swapped_letters",
               Phrase::tr("Check that its letters are in the order of its table of directions.")}},
             true});
    patterns.insert(
        patterns.end(),
        {{Phrase::tr("its sequence ends as soon as one ball has dropped"),
          endsOnFirstDrop,
          {{"stops_at_first_ball",
            Phrase::tr(
                "Check its test for the goal. The sequence must drop the ball from every start cell.")}},
          true},
         {Phrase::tr("its sequence would work with one more tilt at its end"), worksWithOneMore(false)},
         {Phrase::tr("its sequence would work with one more tilt in front"), worksWithOneMore(true)},
         plainPattern(
             Phrase::tr("its sequence leaves balls on the board"),
             [works](const Answered& answered) { return isSequence(answered) && !works(answered); }, 0.1),
         plainPattern(patterns.front().clause, isRefusal, 0.1)});
    return patterns;
}

std::vector<Fact> sequenceFacts(const Survey& survey) {
    std::vector<Fact> facts;
    if (const Answered* failure = survey.failure(); failure != nullptr && isSequence(*failure)) {
        const Grid& board = failure->maze.grid;
        if (const std::vector<Cell> left = undrainedStarts(board, failure->given); !left.empty())
            facts.push_back(
                {Phrase::tr("On the failing board, %1 leaves the ball from these starts, %2 of %3: %4.")
                     .with(quotable(failure->given), left.size(), startCells(board).size(),
                           cellsText(left, 8))});
    }
    std::vector<std::string> sequences;
    std::size_t longer = 0;
    for (const std::vector<Answered>* answers : {&survey.wrong(), &survey.right()})
        for (const Answered& answered : *answers) {
            if (isSequence(answered)) sequences.push_back(answered.given);
            if (isSequence(answered) && answered.isRight() &&
                answered.given.size() > optimumOf(answered.maze))
                ++longer;
        }
    if (sequences.size() < 20) return facts;
    const auto countOf = [&](const auto& test) { return std::ranges::count_if(sequences, test); };
    // A quarter of all boards have their hole on that side, so no right program can do without a letter.
    for (const char tilt : sortedTilts) {
        const auto needsItFirst = [tilt](const Answered& answered) {
            return rightAnswer(Kind::Tilt, answered.maze, {}).starts_with(tilt);
        };
        if (countOf([tilt](const std::string& sequence) {
                return sequence.find(tilt) != std::string::npos;
            }) == 0)
            facts.push_back({Phrase::tr("None of its %1 sequences has the letter %2.")
                                 .with(sequences.size(), std::string(1, tilt))});
        else if (countOf([tilt](const std::string& sequence) { return sequence.starts_with(tilt); }) == 0 &&
                 survey.allWrong(needsItFirst))
            facts.push_back({Phrase::tr("None of its %1 sequences starts with %2.")
                                 .with(sequences.size(), std::string(1, tilt))});
    }
    if (10 * longer > sequences.size() && survey.allWrong(isRefusal) && facts.empty())
        facts.push_back(
            {Phrase::tr(
                 "%1 of its %2 sequences are longer than the shortest, as those of a depth-first search are.")
                 .with(longer, sequences.size())});
    return facts;
}

NextStep tiltNextStep(const Maze& maze, const std::string& given, const Trace& /*trace*/,
                      const TestOptions& options) {
    const TiltSolution solution =
        solveTilt(maze.grid, {.limits = options.check.limits, .stop = options.check.stop});
    if (solution.status == TiltStatus::Optimal)
        return {Phrase::tr("It missed %1, the shortest sequence for this board. Make your program apply "
                           "these tilts, and compare its balls after each one with the replay.")
                    .with(quotable(*solution.sequence)),
                replayOf(maze.grid, *solution.sequence), true};
    if (given.empty() || !isTiltSequence(given))
        return {
            Phrase::tr("Run it on this board alone, and check that its search ends and prints XHAE if it "
                       "finds no sequence.")};
    return {Phrase::tr("Make your program apply its own sequence %1, and compare its balls after each tilt "
                       "with the replay.")
                .with(quotable(given)),
            replayOf(maze.grid, given)};
}

}  // namespace mazestep
