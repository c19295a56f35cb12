#include "cli/commands/explain_text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "mazestep/output.hpp"

namespace mazestep {
namespace {

template <typename... Arguments>
std::string sentence(fmt::format_string<Arguments...> pattern, Arguments&&... arguments) {
    return "  " + fmt::format(pattern, std::forward<Arguments>(arguments)...) + '\n';
}

std::string countOf(std::uint64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::string placeText(Cell cell) {
    return fmt::format("({}, {})", cell.row + 1, cell.column + 1);
}

/// A long list is cut short, since --json has all of it.
template <typename Item, typename Spell>
std::string listOf(const std::vector<Item>& items, const Spell& spell) {
    constexpr std::size_t mostListed = 24;
    std::string text;
    for (std::size_t index = 0; index < std::min(items.size(), mostListed); ++index)
        text += (index == 0 ? "" : index + 1 == items.size() ? " and " : ", ") + spell(items[index]);
    if (items.size() > mostListed) text += fmt::format(" and {} more", items.size() - mostListed);
    return text;
}

std::string trapSentences(Cell stuck, const TiltExplanation& explanation) {
    std::string text =
        sentence("No sequence works: a ball that starts at {} never reaches a hole.", placeText(stuck));
    if (!explanation.trap) return text + sentence("The limits ran out before its trap was mapped.");
    if (explanation.trap->size() == 1) return text + sentence("No tilt moves it.");
    return text + sentence("It can rest only on {}, and no tilt leads out of them: {}.",
                           countOf(explanation.trap->size(), "cell"), listOf(*explanation.trap, placeText));
}

std::string searchSentences(const TiltSolution& solution, const TiltExplanation& explanation) {
    const std::uint64_t lastDepth = solution.lowerBound - 1;
    const std::string depths = lastDepth == 0 ? "depth 0" : fmt::format("depths 0 to {}", lastDepth);
    std::string text;
    if (const auto& layers = explanation.layers)
        text = sentence("Breadth-first search reaches {} of balls at {}: {}.",
                        countOf(std::accumulate(layers->begin(), layers->end(), std::uint64_t{0}), "set"),
                        depths, listOf(*layers, [](std::uint64_t count) { return std::to_string(count); }));
    else if (explanation.hasTooManySets)
        text = sentence("Breadth-first search reaches more than {} sets of balls.", SetSearch::mostSets);
    else
        text = sentence("The limits ran out before the sets of balls were counted.");
    if (solution.sequence)
        return text +
               sentence("There is no empty set at {}, so {} is shortest.", depths, solution.lowerBound);
    return text + sentence("There is no empty set at {}: the board drains, but not within the limit of {}.",
                           depths, countOf(lastDepth, "tilt"));
}

std::string witnessSentence(const TiltSolution& solution, const TiltExplanation& explanation) {
    if (!explanation.witness)
        return sentence("The limits ran out before the balls that show this were found.");
    const std::string need = solution.sequence ? countOf(solution.lowerBound, "tilt")
                                               : "more than " + countOf(solution.lowerBound - 1, "tilt");
    const std::string cells = listOf(*explanation.witness, placeText);
    if (explanation.witness->size() == 1) return sentence("The ball from {} alone needs {}.", cells, need);
    return sentence("The balls from {} alone need {}, and none of them can be left out.", cells, need);
}

}  // namespace

std::string robotSentences(const Maze& maze, const RobotWalk& walk) {
    const std::uint64_t tail = walk.tail();
    const std::uint64_t repeat = tail + walk.period();
    const std::string answer = answerText(walk.stateAt(maze.moves));
    std::string text =
        sentence("The state at step {0}, {1}, was first seen at step {2}, so the period is {0} - {2} = {3}.",
                 repeat, answerText(walk.stateAt(tail)), tail, walk.period());
    if (const std::optional<std::uint64_t> step = falseReturn(walk))
        text += sentence(
            "The start's cell is on the cycle, but its heading is not: step {} has {}, and {} never "
            "comes again.",
            *step, answerText(walk.stateAt(*step)), answerText(walk.stateAt(0)));
    if (maze.moves < repeat)
        return text + sentence("L = {} comes before the repeat, and the state at that step is {}.",
                               maze.moves, answer);
    return text + sentence("L = {0} has the state of step {1} + ({0} - {1}) mod {2} = {3}, which is {4}.",
                           maze.moves, tail, walk.period(), walk.fold(maze.moves), answer);
}

std::string tiltSentences(const TiltSolution& solution, const TiltExplanation& explanation) {
    if (solution.stuck) return trapSentences(*solution.stuck, explanation);
    if (solution.status == TiltStatus::Unknown)
        return sentence("The limits ran out with no sequence found; none is shorter than {}.",
                        solution.lowerBound);
    if (solution.status == TiltStatus::Feasible)
        return sentence("The limits ran out: this sequence of {} works, and none is shorter than {}.",
                        solution.sequence->size(), solution.lowerBound);
    if (solution.lowerBound == 0) return sentence("There is no free cell, so no tilt is needed.");
    return searchSentences(solution, explanation) + witnessSentence(solution, explanation);
}

}  // namespace mazestep
