#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "tilt/ball_bits.hpp"

namespace mazestep {

/// Plays tilts on bit sets. It costs a few operations a tilt for every 64 segments of a corridor, so it suits
/// a long sequence under which the balls do not merge. Threads may share it.
class LongReplay {
public:
    /// Balls that are still many after so many tilts are in corridors, where they will not merge.
    static constexpr std::size_t tiltsToThinOut = 100;
    /// Whether it is worth its making, for the balls that are left after tiltsToThinOut of all the tilts.
    static bool pays(const Grid& board, std::span<const Cell> balls, std::size_t allTilts);

    /// Throws std::bad_alloc.
    explicit LongReplay(const Grid& board);

    /// Tells for each ball whether the sequence drops it.
    std::vector<bool> dropsEach(std::span<const Cell> balls, std::string_view sequence) const;
    /// The same as ballsAfter().
    std::vector<Cell> ballsAfter(std::vector<Cell> balls, std::string_view sequence) const;

private:
    Grid board_;
    Budget budget_;
    SegmentLabels labels_;
    SegmentGraph graph_;
    BitMover mover_;
    PerAxis<std::vector<Cell>> cellIn_;  ///< one for each segment
};

}  // namespace mazestep
