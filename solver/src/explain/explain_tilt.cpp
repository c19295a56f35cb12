#include <algorithm>
#include <chrono>
#include <utility>

#include "mazestep/explain.hpp"

namespace mazestep {
namespace {

void countLayers(const Grid& board, std::uint64_t depths, const TiltLimits& limits,
                 const std::stop_token& stop, TiltExplanation& explanation) {
    if (depths == 0) {
        explanation.layers.emplace();
        return;
    }
    TiltOptions options;
    options.limits = limits;
    options.limits.maxTilts = depths - 1;
    options.stop = stop;
    // The other half of the time is kept for the witness.
    if (options.limits.time) *options.limits.time /= 2;
    const SetSearch search(board, options);
    if (search.end() == SetSearch::End::TiltLimit) explanation.layers = search.layers();
    explanation.hasTooManySets = search.end() == SetSearch::End::TooManySets;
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
        countLayers(board, solution.lowerBound, limits, stop, explanation);
        TiltLimits left = limits;
        if (left.time) *left.time -= std::chrono::steady_clock::now() - start;
        explanation.witness = findWitness(board, solution.lowerBound, left, stop);
    }
    return explanation;
}

}  // namespace mazestep
