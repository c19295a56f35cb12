#include "tilt/beam_search.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>

#include "tilt/bound_table.hpp"
#include "tilt/mover.hpp"

namespace mazestep {
namespace {

class BeamSearch {
public:
    BeamSearch(const SegmentGraph& graph, const PairDistances& pairs, std::size_t width, Budget& budget)
        : graph_(graph),
          pairs_(pairs),
          width_(width),
          usualBalls_(pairs.empty() ? 16 : 64),
          mover_(graph, budget),
          pacer_(budget),
          seen_(std::bit_ceil(std::max<std::size_t>(width * 32, 1024)), budget),
          trail_(&budget),
          levels_{Level(budget), Level(budget), Level(budget)} {
        for (std::size_t distance = 0; distance < pairWeights_.size(); ++distance)
            pairWeights_[distance] = static_cast<float>(std::pow(1.2, distance));
    }

    std::optional<std::string> run(std::size_t below) {
        for (const Axis axis : bothAxes) {
            const Balls start = graph_[axis].startBalls();
            levels_[0].candidates.push_back({.score = 0,
                                             .begin = levels_[0].balls.size(),
                                             .count = start.size(),
                                             .step = {noParent, axis, Low}});
            levels_[0].balls.insert(levels_[0].balls.end(), start.begin(), start.end());
        }
        for (std::size_t length = 0; length < below; ++length) {
            Level& level = levels_[length % levels_.size()];
            std::ranges::sort(level.candidates, {}, &Candidate::score);
            std::size_t kept = 0;
            for (const Candidate& candidate : level.candidates) {
                if (candidate.count == 0) return sequenceTo(candidate.step);
                const Balls balls(level.balls.data() + candidate.begin, candidate.count);
                if (!isNew(candidate.step.nextAxis, balls)) continue;
                expand(candidate.step, balls, length, below);
                // Large sets cost more and differ less, so fewer of them are kept.
                kept += std::max(balls.size(), usualBalls_);
                if (kept >= width_ * usualBalls_) break;
            }
            level.candidates.clear();
            level.balls.clear();
        }
        return std::nullopt;
    }

private:
    static constexpr std::uint32_t noParent = ~std::uint32_t{0};

    struct Step {
        std::uint32_t parent;  ///< an index into the trail
        Axis nextAxis;
        Move move;
    };
    struct Candidate {
        double score;
        std::size_t begin;
        std::size_t count;
        Step step;
    };
    struct Level {
        explicit Level(Budget& budget) : candidates(&budget), balls(&budget) {}
        std::pmr::vector<Candidate> candidates;
        std::pmr::vector<Segment> balls;
    };

    bool isNew(Axis axis, Balls balls) {
        const BallsKey key(axis, balls);
        return std::exchange(seen_[key.first & (seen_.size() - 1)], key.second) != key.second;
    }

    void expand(Step step, Balls balls, std::size_t length, std::size_t below) {
        const Axis axis = step.nextAxis;
        const auto parent = static_cast<std::uint32_t>(trail_.size());
        trail_.push_back(step);
        for (const Move move : allMoves) {
            if (!graph_[axis].isUseful(move, balls)) continue;
            pacer_.spend(balls.size() + 16);
            const std::size_t childLength = length + static_cast<std::size_t>(tiltsIn(move));
            Level& level = levels_[childLength % levels_.size()];
            const std::size_t begin = level.balls.size();
            level.balls.resize(begin + balls.size());
            const Balls after = mover_.apply(axis, move, balls, level.balls.data() + begin);
            const bool mayImprove = childLength + graph_[across(axis)].farthest(after) < below;
            if (mayImprove)
                level.candidates.push_back({.score = score(across(axis), after),
                                            .begin = begin,
                                            .count = after.size(),
                                            .step = {parent, across(axis), move}});
            level.balls.resize(begin + (mayImprove ? after.size() : 0));
        }
    }

    /// Lower is better. Far balls, and pairs that are hard to drop together, weigh most.
    double score(Axis axis, Balls balls) const {
        double sum = 0;
        if (balls.empty() || pairs_.empty() || !graph_[axis].areSettled(balls)) {
            for (const Segment ball : balls) sum += graph_[axis].distance[ball];
            return sum;
        }
        constexpr std::size_t leadingBalls = 12;
        for (std::size_t first = 0; first < std::min(balls.size(), leadingBalls); ++first) {
            const std::uint16_t* distances = pairs_.with(axis, balls[first]);
            for (const Segment second : balls.subspan(first))
                sum += pairWeights_[std::min<int>(distances[second], 255)];
        }
        return sum;
    }

    std::string sequenceTo(Step step) const {
        std::string backwards;
        for (; step.parent != noParent; step = trail_[step.parent]) {
            const std::string_view word = spelling(across(step.nextAxis), step.move);
            backwards.append(word.rbegin(), word.rend());
        }
        return {backwards.rbegin(), backwards.rend()};
    }

    const SegmentGraph& graph_;
    const PairDistances& pairs_;
    std::size_t width_;
    std::size_t usualBalls_;  ///< a set with more balls takes up more of the width
    Mover mover_;
    Pacer pacer_;
    Buffer<std::uint64_t> seen_;
    std::pmr::deque<Step> trail_;
    std::array<Level, 3> levels_;
    std::array<float, 256> pairWeights_{};
};

}  // namespace

std::optional<std::string> beamSequence(const SegmentGraph& graph, const PairDistances& pairs,
                                        std::size_t width, std::size_t below, Budget& budget) {
    return BeamSearch(graph, pairs, width, budget).run(below);
}

}  // namespace mazestep
