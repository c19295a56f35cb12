#include "tilt/drainage.hpp"

#include <algorithm>
#include <deque>

#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

/// Floods backwards from the holes. A cell drains if it rolls to one that does,
/// and each stretch is walked once from each of its ends.
Buffer<Word> stuckBits(const GridBits& bits, Budget& budget) {
    Buffer<Word> stuck(bits.free.size(), budget);
    std::ranges::copy(bits.free, stuck.data());
    Pacer pacer(budget);
    std::pmr::deque<std::uint32_t> pending(&budget);
    const auto drainInto = [&](std::size_t end, std::size_t step) {
        pacer.spend(1);
        for (std::size_t at = end - step; bits.isFree(at); at -= step) {
            if (!testBit(stuck.data(), at)) continue;
            clearBit(stuck.data(), at);
            pending.push_back(static_cast<std::uint32_t>(at));
        }
    };
    forEachBit(bits.holes, [&](std::size_t hole) {
        for (const Heading heading : allHeadings) drainInto(hole, indexStep(heading, bits.stride));
    });
    for (; !pending.empty(); pending.pop_front()) {
        pacer.spend(1);
        for (const Heading heading : allHeadings) {
            const std::size_t step = indexStep(heading, bits.stride);
            if (bits.isWall(pending.front() + step)) drainInto(pending.front(), step);
        }
    }
    return stuck;
}

}  // namespace

std::optional<Cell> firstStuckCell(const GridBits& bits, std::span<const Word> cells, Budget& budget) {
    const Buffer<Word> stuck = stuckBits(bits, budget);
    for (std::size_t word = 0; word < stuck.size(); ++word)
        if (const Word found = stuck[word] & cells[word]; found != 0)
            return bits.cellAt(word * wordBits + static_cast<std::size_t>(std::countr_zero(found)));
    return std::nullopt;
}

std::vector<Cell> stuckCells(const Grid& board) {
    const GridBits& bits = GridBits::of(board);
    return withoutLimits([&](Budget& budget) { return bits.cellsOf(stuckBits(bits, budget).span()); });
}

}  // namespace mazestep
