// The tilt problem as it is taught: breadth-first search over sets of balls, with no pruning.
#include <algorithm>
#include <functional>
#include <memory_resource>
#include <new>
#include <stdexcept>
#include <unordered_map>

#include "explain/roll_table.hpp"
#include "grid/grid_bits.hpp"
#include "mazestep/explain.hpp"

namespace mazestep {

class SetSearch::Store {
public:
    Store(const Grid& grid, const TiltOptions& options, std::size_t setLimit)
        : board(grid), budget_(options.limits, options.stop), setLimit_(setLimit) {
        try {
            end = search(options);
        } catch (const Interrupted& interrupted) {
            interruption = interrupted.cause;
        } catch (const std::bad_alloc&) {
            interruption = Interruption::Memory;
        }
    }

    using Spots = std::span<const Spot>;

    Grid board;
    End end = End::Interrupted;
    Interruption interruption = Interruption::None;

    std::span<const Set> sets() const { return sets_; }
    Spots spotsOf(std::size_t set) const { return spots_[set]; }

private:
    struct SpotsHash {
        std::size_t operator()(Spots spots) const {
            return std::hash<std::string_view>()(
                {reinterpret_cast<const char*>(spots.data()), spots.size_bytes()});
        }
    };
    struct SameSpots {
        bool operator()(Spots left, Spots right) const { return std::ranges::equal(left, right); }
    };
    using Seen = std::pmr::unordered_map<Spots, std::uint32_t, SpotsHash, SameSpots>;

    End search(const TiltOptions& options) {
        if (!isTiltSequence(options.played)) throw std::invalid_argument("a tilt is one of L, R, U and D");
        const RollTable rolls(board, budget_);
        std::pmr::monotonic_buffer_resource seenArena(&budget_);
        Seen seen(&seenArena);
        std::pmr::vector<Spot> balls = startBalls(options, rolls);
        add(balls, {}, seen);
        if (balls.empty()) return End::Emptied;

        Pacer pacer(budget_);
        for (std::uint32_t from = 0; from < sets_.size(); ++from) {
            const std::uint32_t depth = sets_[from].depth;
            if (depth == options.limits.maxTilts) return End::TiltLimit;
            for (std::size_t way = 0; way < tilts.size(); ++way) {
                pacer.spend(spots_[from].size());
                roll(rolls, spots_[from], *headingOfTilt(tilts[way]), balls);
                const auto known = seen.find(balls);
                if (known == seen.end() && sets_.size() >= setLimit_) return End::TooManySets;
                const std::uint32_t to =
                    known != seen.end()
                        ? known->second
                        : add(balls, {.depth = depth + 1, .parent = from, .tilt = tilts[way]}, seen);
                sets_[from].next[way] = to;
                if (balls.empty()) return End::Emptied;
            }
        }
        return End::Exhausted;
    }

    /// Every free cell or the chosen ones, after the tilts already played.
    std::pmr::vector<Spot> startBalls(const TiltOptions& options, const RollTable& rolls) {
        std::pmr::vector<Spot> balls(&budget_);
        for (const Cell start : options.starts.value_or(std::vector<Cell>())) {
            if (board.at(start) != Tile::Free) throw std::invalid_argument("a start is not a free cell");
            balls.push_back(spotOf(board, start));
        }
        for (Spot spot = 0; !options.starts && spot < spotCount(board); ++spot)
            if (board.at(cellOfSpot(board, spot)) == Tile::Free) balls.push_back(spot);
        putInOrder(balls);
        for (const char tilt : options.played) {
            budget_.check();
            roll(rolls, std::pmr::vector<Spot>(balls, &budget_), *headingOfTilt(tilt), balls);
        }
        return balls;
    }

    void roll(const RollTable& rolls, Spots before, Heading way, std::pmr::vector<Spot>& after) {
        after.clear();
        for (const Spot ball : before)
            if (const Spot stop = rolls.after(ball, way); stop != RollTable::gone) after.push_back(stop);
        putInOrder(after);
    }

    /// Leaves each ball once, in rising order.
    void putInOrder(std::pmr::vector<Spot>& balls) {
        const std::size_t words = wordsFor(spotCount(board));
        if (balls.size() * 16 < words) {
            std::ranges::sort(balls);
            balls.erase(std::unique(balls.begin(), balls.end()), balls.end());
            return;
        }
        // A crowd is put in order more quickly by marking its cells.
        marks_.assign(words, 0);
        for (const Spot ball : balls) setBit(marks_.data(), ball);
        balls.clear();
        forEachBit(marks_, [&](std::size_t ball) { balls.push_back(static_cast<Spot>(ball)); });
    }

    std::uint32_t add(Spots balls, Set set, Seen& seen) {
        const auto number = static_cast<std::uint32_t>(sets_.size());
        Spot* kept = std::pmr::polymorphic_allocator<Spot>(&arena_).allocate(balls.size() + 1);
        std::ranges::copy(balls, kept);
        spots_.emplace_back(kept, balls.size());
        seen.emplace(spots_.back(), number);
        // The set is listed last, so that a limit never leaves one half made.
        set.ballCount = static_cast<std::uint32_t>(balls.size());
        sets_.push_back(set);
        return number;
    }

    Budget budget_;
    std::size_t setLimit_;
    std::pmr::monotonic_buffer_resource arena_{&budget_};
    std::pmr::vector<Set> sets_{&budget_};
    std::pmr::vector<Spots> spots_{&budget_};
    std::pmr::vector<Word> marks_{&budget_};
};

SetSearch::SetSearch(const Grid& board, const TiltOptions& options, std::size_t setLimit)
    : store_(std::make_shared<Store>(board, options, std::min<std::size_t>(setLimit, untried))) {}

SetSearch::End SetSearch::end() const {
    return store_->end;
}

Interruption SetSearch::interruption() const {
    return store_->interruption;
}

std::span<const SetSearch::Set> SetSearch::sets() const {
    return store_->sets();
}

std::vector<Cell> SetSearch::ballsOf(std::size_t set) const {
    std::vector<Cell> balls;
    balls.reserve(store_->spotsOf(set).size());
    for (const Spot spot : store_->spotsOf(set)) balls.push_back(cellOfSpot(store_->board, spot));
    return balls;
}

std::string SetSearch::pathTo(std::size_t set) const {
    std::string path(sets()[set].depth, ' ');
    for (; set != 0; set = sets()[set].parent) path[sets()[set].depth - 1] = sets()[set].tilt;
    return path;
}

std::vector<std::uint64_t> SetSearch::layers() const {
    std::vector<std::uint64_t> counts(sets().empty() ? 0 : sets().back().depth + 1);
    for (const Set& set : sets()) ++counts[set.depth];
    return counts;
}

}  // namespace mazestep
