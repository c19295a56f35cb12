// How the answers are found. These solvers are plain on purpose, and keep what they saw.
// Each stays within the time and memory of its limits, and gives nothing if they run out or it is stopped.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <stop_token>
#include <string>
#include <string_view>
#include <vector>

#include "mazestep/maze.hpp"
#include "mazestep/robot.hpp"
#include "mazestep/tilt.hpp"

namespace mazestep {

/// The step at which the robot is first in each state, written down move by move until a state repeats.
/// Copies are cheap and may be shared between threads.
class FirstVisits {
public:
    /// Throws std::invalid_argument unless canWalk(maze).
    static std::optional<FirstVisits> of(const Maze& maze, const TiltLimits& limits = {},
                                         const std::stop_token& stop = {});

    /// The first step whose state was seen before.
    std::uint64_t repeat() const;
    /// The step at which that state was first seen.
    std::uint64_t tail() const;
    std::uint64_t period() const { return repeat() - tail(); }
    /// The first step that has the same state as `step`.
    std::uint64_t fold(std::uint64_t step) const;
    RobotState stateAt(std::uint64_t step) const;
    std::optional<std::uint64_t> firstStepIn(RobotState state) const;

private:
    struct Table;
    explicit FirstVisits(std::shared_ptr<const Table> table);
    std::shared_ptr<const Table> table_;
};

/// If the cycle passes the start's cell but never with the start's heading, the first step at which it does.
/// A program that waits for the start to come again goes wrong on such a maze.
std::optional<std::uint64_t> falseReturn(const RobotWalk& walk);

/// Breadth-first search over sets of balls. Sets are numbered in the order in which they are first reached.
/// Copies are cheap and may be shared between threads.
class SetSearch {
public:
    /// The order in which the tilts are tried.
    static constexpr std::string_view tilts = "LRUD";
    static constexpr std::size_t mostSets = 1'000'000;
    static constexpr std::uint32_t untried = ~std::uint32_t{0};

    enum class End : std::uint8_t {
        Emptied,      ///< the last set is empty
        TiltLimit,    ///< every set within maxTilts was reached, and none is empty
        Exhausted,    ///< no tilt leads to a new set, and none is empty
        TooManySets,  ///< there are more sets than it may keep
        Interrupted   ///< see interruption()
    };

    struct Set {
        std::uint32_t depth = 0;
        std::uint32_t parent = 0;  ///< the set that it was first reached from
        char tilt = 0;             ///< the tilt that did so; 0 for the start
        std::uint32_t ballCount = 0;
        std::array<std::uint32_t, 4> next{untried, untried, untried, untried};  ///< in the order of `tilts`
    };

    /// Starts from the balls that solveTilt would start from. What it reached before a limit struck is kept.
    explicit SetSearch(const Grid& board, const TiltOptions& options = {}, std::size_t setLimit = mostSets);

    End end() const;
    Interruption interruption() const;
    std::span<const Set> sets() const;
    /// In reading order.
    std::vector<Cell> ballsOf(std::size_t set) const;
    /// The tilts that first led to the set.
    std::string pathTo(std::size_t set) const;
    /// The number of sets at each depth. The last is complete only after TiltLimit or Exhausted.
    std::vector<std::uint64_t> layers() const;

private:
    class Store;
    std::shared_ptr<const Store> store_;
};

/// For each cell in reading order, the fewest tilts that drop its ball alone.
/// It is 0 for a wall, a hole and a cell that never drains.
std::optional<std::vector<std::uint32_t>> fewestTilts(const Grid& board, const TiltLimits& limits = {},
                                                      const std::stop_token& stop = {});

/// Start cells, in reading order, whose balls alone need `tilts` or more, and of which none can be left out.
/// Throws std::invalid_argument unless the board drains and needs that many. maxTilts plays no part.
std::optional<std::vector<Cell>> findWitness(const Grid& board, std::uint64_t tilts,
                                             const TiltLimits& limits = {}, const std::stop_token& stop = {});

/// All that one ball can do. If it never drains, this is a closed trap.
struct Reach {
    struct Roll {
        std::uint32_t from = 0;  ///< an index into `places`, as is `to`
        std::uint32_t to = 0;
        char tilt = 0;
    };
    std::vector<Cell> places;  ///< where it can rest, in the order of discovery from its start
    std::vector<Roll> rolls;   ///< every tilt that takes it to another place, ordered by `from`
    bool drains = false;
};

/// Throws std::invalid_argument unless `start` is a free cell.
std::optional<Reach> reachOf(const Grid& board, Cell start, const TiltLimits& limits = {},
                             const std::stop_token& stop = {});

/// Why a solution is right. A part is absent where it does not apply or a limit struck first.
struct TiltExplanation {
    /// The sets first reached at each depth at which none is empty. Absent past SetSearch::mostSets.
    std::optional<std::vector<std::uint64_t>> layers;
    std::optional<std::vector<Cell>> witness;
    std::optional<std::vector<Cell>> trap;  ///< in reading order
    bool hasTooManySets = false;
};

/// `solution` is solveTilt's for the whole board. The limits hold for all the parts together.
TiltExplanation explainTilt(const Grid& board, const TiltSolution& solution, const TiltLimits& limits = {},
                            const std::stop_token& stop = {});

}  // namespace mazestep
