// The one entry point to the tilt searches.
#include <limits>
#include <new>
#include <stdexcept>

#include "mazestep/compass.hpp"
#include "mazestep/tilt.hpp"
#include "tilt/bitboard_search.hpp"
#include "tilt/bound_closer.hpp"
#include "tilt/drainage.hpp"

namespace mazestep {
namespace {

SegmentGraph graphAfter(const Grid& board, const std::string& played, Budget& budget) {
    const GridBits& bits = GridBits::of(board);
    if (played.empty()) return buildSegmentGraph(bits, bits.free, budget);
    Buffer<Word> start(bits.free.size(), budget);
    for (const Cell ball : ballsAfter(board, startCells(board), played))
        setBit(start.data(), bits.indexOf(ball));
    return buildSegmentGraph(bits, {start.data(), start.size()}, budget);
}

TiltSolution solutionFrom(const Knowledge& known, std::uint64_t maxTilts, Interruption interruption) {
    // How far past the limit the search happened to get depends on timing, so it is not reported.
    if (known.lowerBound > maxTilts) return {.status = TiltStatus::OverLimit, .lowerBound = maxTilts + 1};
    if (known.isOptimal())
        return {.status = TiltStatus::Optimal, .sequence = known.best, .lowerBound = known.lowerBound};
    if (known.best && known.best->size() <= maxTilts)
        return {TiltStatus::Feasible, known.best, known.lowerBound, std::nullopt, interruption};
    return {TiltStatus::Unknown, std::nullopt, known.lowerBound, std::nullopt, interruption};
}

}  // namespace

TiltSolution solveTilt(const Grid& board, const TiltOptions& options) {
    if (!isTiltSequence(options.played)) throw std::invalid_argument("a tilt is one of L, R, U and D");
    const GridBits& bits = GridBits::of(board);
    const std::uint64_t maxTilts =
        options.limits.maxTilts.value_or(std::numeric_limits<std::uint64_t>::max());
    if (std::optional<TiltSolution> small = solveOnBitboard(bits, options.played, maxTilts))
        return std::move(*small);

    Budget budget(options.limits, options.stop);
    Knowledge known;
    Interruption interruption = Interruption::None;
    try {
        if (const std::optional<Cell> stuck = firstStuckCell(bits, budget))
            return {.status = TiltStatus::Impossible, .stuck = stuck};
        closeBounds(graphAfter(board, options.played, budget), options, maxTilts, budget, known);
    } catch (const Interrupted& interrupted) {
        interruption = interrupted.cause;
    } catch (const std::bad_alloc&) {
        interruption = Interruption::Memory;
    }
    return solutionFrom(known, maxTilts, interruption);
}

}  // namespace mazestep
