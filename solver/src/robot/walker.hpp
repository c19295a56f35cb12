#pragma once

#include <algorithm>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "grid/grid_bits.hpp"
#include "mazestep/compass.hpp"

namespace mazestep {

/// A robot that covers a straight stretch at a time.
class Walker {
public:
    Walker(const GridBits& bits, RobotState state)
        : bits_(&bits), index_(bits.indexOf(state.cell)), heading_(state.heading) {}

    RobotState state() const { return {bits_->cellAt(index_), heading_}; }
    bool sameState(const Walker& other) const { return index_ == other.index_ && heading_ == other.heading_; }

    /// Turns right until the way is free, and tells how many moves then go straight ahead.
    std::uint64_t aim() {
        if (straight_ == 0) {
            while (!bits_->isFree(index_ + step())) heading_ = turnedRight(heading_);
            straight_ = measureStretch();
        }
        return straight_;
    }

    /// `moves` is at most what aim() gave.
    void goStraight(std::uint64_t moves) {
        index_ += step() * moves;
        straight_ -= moves;
    }

    void walk(std::uint64_t moves) {
        while (moves > 0) {
            const std::uint64_t stretch = std::min(moves, aim());
            goStraight(stretch);
            moves -= stretch;
        }
    }

private:
    std::size_t step() const { return indexStep(heading_, bits_->stride); }

    std::size_t measureStretch() const {
        if (heading_ == Heading::East) return firstWallFrom(index_) - index_ - 1;
        if (heading_ == Heading::West) return index_ - lastWallUpTo(index_) - 1;
        const std::size_t delta = step();
        std::size_t moves = 1;
        for (std::size_t next = index_ + 2 * delta; bits_->isFree(next); next += delta) ++moves;
        return moves;
    }

    std::size_t firstWallFrom(std::size_t index) const {
        std::size_t word = index / wordBits;
        Word walls = ~bits_->free[word] & (~Word{0} << (index % wordBits));
        while (walls == 0) walls = ~bits_->free[++word];
        return word * wordBits + static_cast<std::size_t>(std::countr_zero(walls));
    }

    std::size_t lastWallUpTo(std::size_t index) const {
        std::size_t word = index / wordBits;
        Word walls = ~bits_->free[word] & (~Word{0} >> (wordBits - 1 - index % wordBits));
        while (walls == 0) walls = ~bits_->free[--word];
        return word * wordBits + wordBits - 1 - static_cast<std::size_t>(std::countl_zero(walls));
    }

    const GridBits* bits_;
    std::size_t index_;
    Heading heading_;
    std::uint64_t straight_ = 0;
};

}  // namespace mazestep
