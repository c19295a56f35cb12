#include <algorithm>
#include <chrono>
#include <utility>

#include "explain/layer_count.hpp"
#include "explain/within_limits.hpp"
#include "mazestep/explain.hpp"

namespace mazestep {
namespace {

void addLayers(const Grid& board, std::uint64_t depths, TiltLimits limits, const std::stop_token& stop,
               TiltExplanation& explanation) {
    // The other half of the time is kept for the witness.
    if (limits.time) *limits.time /= 2;
    auto counted = withinLimits(limits, stop, [&](Budget& budget) {
        return countLayers(board, depths, SetSearch::mostSets, budget);
    });
    if (!counted) return;
    explanation.layers = std::move(*counted);
    explanation.hasTooManySets = !explanation.layers;
}

}  // namespace

TiltExplanation explainTilt(const Grid& board, const TiltSolution& solution, const TiltLimits& limits,
                            const std::stop_token& stop) {
    TiltExplanation explanation;
    if (solution.stuck) {
        if (std::optional<Reach> reach = reachOf(board, *solution.stuck, limits, stop)) {
            std::ranges::sort(reach->places);
            explanation.trap = std::move(reach->places);
        }
    } else if (solution.status == TiltStatus::Optimal || solution.status == TiltStatus::OverLimit) {
        const auto start = std::chrono::steady_clock::now();
        addLayers(board, solution.lowerBound, limits, stop, explanation);
        TiltLimits left = limits;
        if (left.time) *left.time -= std::chrono::steady_clock::now() - start;
        explanation.witness = findWitness(board, solution.lowerBound, left, stop);
    }
    return explanation;
}

}  // namespace mazestep
