#include "tilt/bitboard_search.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <string_view>

#include "tilt/bits128.hpp"

namespace mazestep {
namespace {

using Bits = Bits128;
constexpr std::size_t boardBits = 128;
constexpr std::string_view letters = "LRUD";

Bits load(const GridBits& bits, const std::vector<Word>& plane) {
    const std::size_t first = bits.origin / wordBits;
    return plane.empty() ? Bits{} : Bits{plane[first]} | (Bits{plane[first + 1]} << wordBits);
}

/// Applies either tilt along one axis by doubling shifts (a Kogge-Stone fill). "Low" is L or U.
class AxisRules {
public:
    AxisRules(Bits free, Bits holes, std::size_t step, int length) : step_(step) {
        lowStops_ = free & ~((free | holes) << step);
        highStops_ = free & ~((free | holes) >> step);
        besideHoleLow_ = free & (holes << step);
        besideHoleHigh_ = free & (holes >> step);
        Bits low = free;
        Bits high = free;
        // Another round is needed only if some run of free cells is longer than its shift.
        for (; (1 << rounds_) < length && (low & (free >> (step << rounds_))) != 0; ++rounds_) {
            clearLow_[rounds_] = low;
            clearHigh_[rounds_] = high;
            low &= low >> (step << rounds_);
            high &= high << (step << rounds_);
        }
    }

    Bits tiltLow(Bits balls) const { return spreadLow(balls) & lowStops_; }
    Bits tiltHigh(Bits balls) const { return spreadHigh(balls) & highStops_; }
    /// Finds the cells that one tilt takes into a hole or onto `targets`.
    Bits feeders(Bits targets) const {
        return spreadHigh((targets & lowStops_) | besideHoleLow_) |
               spreadLow((targets & highStops_) | besideHoleHigh_);
    }

private:
    Bits spreadLow(Bits balls) const {
        for (std::size_t round = 0; round < rounds_; ++round)
            balls |= clearLow_[round] & (balls >> (step_ << round));
        return balls;
    }
    Bits spreadHigh(Bits balls) const {
        for (std::size_t round = 0; round < rounds_; ++round)
            balls |= clearHigh_[round] & (balls << (step_ << round));
        return balls;
    }

    std::size_t step_;
    std::size_t rounds_ = 0;
    Bits lowStops_, highStops_, besideHoleLow_, besideHoleHigh_;
    std::array<Bits, 7> clearLow_, clearHigh_;
};

/// Searches breadth-first in the order L < R < U < D, so the first empty set has the first shortest sequence.
class BitboardSearch {
public:
    BitboardSearch(const GridBits& bits, Bits free, Bits holes)
        : bits_(bits),
          free_(free),
          axes_{{{free, holes, 1, bits.width}, {free, holes, bits.stride, bits.height}}} {}

    std::optional<TiltSolution> solve(Bits balls, const TiltOptions& options) {
        for (drainsWithin_[0] = {}; drainsWithin_[farthest_] != free_; ++farthest_) {
            const Bits known = drainsWithin_[farthest_];
            drainsWithin_[farthest_ + 1] = known | axes_[0].feeders(known) | axes_[1].feeders(known);
            if (drainsWithin_[farthest_ + 1] == known) break;
        }
        if (const Bits stuck = balls & ~drainsWithin_[farthest_]; stuck != 0)
            return TiltSolution{.status = TiltStatus::Impossible,
                                .stuck = bits_.cellAt(bits_.origin + lowestBit(stuck))};
        for (const char letter : options.played) balls = tilt(balls, letters.find(letter));
        if (!mayDrain(balls, farthest_)) return TiltSolution{.status = TiltStatus::Impossible};
        return search(balls, options.limits.maxTilts);
    }

private:
    struct Node {
        Bits balls;
        std::uint16_t parent;
        std::uint16_t depth;
        std::uint8_t way;
    };
    static constexpr std::size_t maxNodes = 1024;
    static constexpr int slotBits = 11;

    Bits tilt(Bits balls, std::size_t way) const {
        return way % 2 == 0 ? axes_[way / 2].tiltLow(balls) : axes_[way / 2].tiltHigh(balls);
    }

    bool mayDrain(Bits balls, std::uint64_t tilts) const {
        return (balls & ~drainsWithin_[std::min<std::uint64_t>(tilts, farthest_)]) == 0;
    }

    std::optional<TiltSolution> search(Bits balls, std::optional<std::uint64_t> limit) {
        const std::uint64_t maxTilts = limit.value_or(std::numeric_limits<std::uint64_t>::max());
        if (balls == 0) return TiltSolution{.status = TiltStatus::Optimal, .sequence = ""};
        if (mayDrain(balls, maxTilts)) {
            slots_.fill(0);
            add({balls, 0, 0, letters.size()});
        }
        for (std::uint16_t at = 0; at < nodeCount_; ++at) {
            if (nodeCount_ + letters.size() > maxNodes) return std::nullopt;
            const Node node = nodes_[at];
            const auto depth = static_cast<std::uint16_t>(node.depth + 1);
            for (std::uint8_t way = 0; way < std::uint8_t{letters.size()}; ++way) {
                if (way == node.way) continue;
                const Bits after = tilt(node.balls, way);
                if (after == 0) return solutionEndingWith({after, at, depth, way});
                if (mayDrain(after, maxTilts - depth)) add({after, at, depth, way});
            }
        }
        if (maxTilts == std::numeric_limits<std::uint64_t>::max())
            return TiltSolution{.status = TiltStatus::Impossible};
        return TiltSolution{.status = TiltStatus::OverLimit, .lowerBound = maxTilts + 1};
    }

    void add(const Node& node) {
        constexpr Word golden = 0x9E3779B97F4A7C15;
        const Word mixed = (lowWord(node.balls) + highWord(node.balls) * golden) * golden;
        std::size_t slot = mixed >> (wordBits - slotBits);
        for (; slots_[slot] != 0; slot = (slot + 1) % slots_.size())
            if (nodes_[slots_[slot] - 1].balls == node.balls) return;
        nodes_[nodeCount_] = node;
        slots_[slot] = ++nodeCount_;
    }

    TiltSolution solutionEndingWith(Node node) const {
        std::string sequence(node.depth, ' ');
        for (; node.depth > 0; node = nodes_[node.parent]) sequence[node.depth - 1U] = letters[node.way];
        const std::size_t length = sequence.size();
        return {.status = TiltStatus::Optimal, .sequence = std::move(sequence), .lowerBound = length};
    }

    // The arrays are left unset: clearing them would cost more than most searches.
    const GridBits& bits_;
    Bits free_;
    std::array<AxisRules, 2> axes_;
    std::array<Bits, boardBits + 1> drainsWithin_;
    std::size_t farthest_ = 0;
    std::array<Node, maxNodes> nodes_;
    std::uint16_t nodeCount_ = 0;
    std::array<std::uint16_t, 1 << slotBits> slots_;
};

}  // namespace

std::optional<TiltSolution> solveOnBitboard(const GridBits& bits, const TiltOptions& options) {
    if (bits.end() - bits.origin >= boardBits) return std::nullopt;
    const Bits free = load(bits, bits.free);
    Bits balls = free;
    if (options.starts) {
        balls = {};
        for (const Cell start : *options.starts) balls |= Bits{1} << (bits.indexOf(start) - bits.origin);
    }
    return BitboardSearch(bits, free, load(bits, bits.holes)).solve(balls, options);
}

}  // namespace mazestep
