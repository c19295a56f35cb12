#include "cli/commands/tilt/tilt_explanation.hpp"

#include <algorithm>
#include <chrono>
#include <numeric>

#include "cli/commands/sentence.hpp"
#include "cli/commands/solve_json.hpp"
#include "mazestep/explain.hpp"
#include "mazestep/output.hpp"

namespace mazestep {
namespace {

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

nlohmann::ordered_json cellListJson(const std::optional<std::vector<Cell>>& cells) {
    if (!cells) return nullptr;
    auto list = nlohmann::ordered_json::array();
    for (const Cell cell : *cells) list.push_back(cellJson(cell));
    return list;
}

}  // namespace

CaseText explainTiltCase(const CaseJob& job, bool asJson) {
    const auto start = std::chrono::steady_clock::now();
    const TiltSolution solution = job.options.solve(job.maze.grid, job.number, job.status, job.stop);
    // The time limit is for each board, so the explanation gets what the answer left.
    TiltLimits left = job.options.limits;
    if (left.time) *left.time -= std::chrono::steady_clock::now() - start;
    job.status.show(fmt::format("case {}: explaining", job.number));
    const TiltExplanation explanation = explainTilt(job.maze.grid, solution, left, job.stop);
    const bool isProved = !isUnproved(solution);
    if (!asJson)
        return {.text = fmt::format("Case {}: {}{}", job.number, answerText(solution),
                                    tiltSentences(solution, explanation)),
                .isProved = isProved};
    nlohmann::ordered_json object = tiltJson(job.number, solution);
    object["layers"] = explanation.layers ? nlohmann::ordered_json(*explanation.layers) : nullptr;
    object["witness"] = cellListJson(explanation.witness);
    object["trap"] = cellListJson(explanation.trap);
    return {.text = object.dump(), .isProved = isProved};
}

}  // namespace mazestep
