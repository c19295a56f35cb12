#include "tilt/bound_closer.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "tilt/beam_search.hpp"

namespace mazestep {
namespace {

constexpr double shortestShift = 0.002;

unsigned threadCount(const TiltLimits& limits) {
    return limits.threads != 0 ? limits.threads : std::max(1U, std::thread::hardware_concurrency());
}

class BoundCloser {
public:
    BoundCloser(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts, Budget& budget,
                Knowledge& known)
        : graph_(graph),
          options_(options),
          maxTilts_(maxTilts),
          budget_(budget),
          known_(known),
          bounds_(budget),
          exact_({graph, groups_, bounds_, budget}, threadCount(options.limits)) {}

    void run() {
        known_.lowerBound = std::min(graph_[Axis::Horizontal].farthest(graph_[Axis::Horizontal].startBalls()),
                                     graph_[Axis::Vertical].farthest(graph_[Axis::Vertical].startBalls()));
        if (isDone()) return;
        report();
        known_.best = greedySequence(graph_, budget_);
        while (!isDone()) {
            report();
            budget_.check();
            if (buildTableIfDue()) continue;
            if (isBeamDue())
                runBeam();
            else
                runExact();
        }
    }

private:
    std::uint64_t upperBound() const { return known_.best ? known_.best->size() : maxTilts_; }
    bool isDone() const { return known_.isOptimal() || known_.lowerBound > maxTilts_; }

    void report() const {
        if (options_.onProgress)
            options_.onProgress(
                {known_.lowerBound, known_.best ? std::optional(upperBound()) : std::nullopt});
    }

    /// The longest length that is still in question.
    std::uint64_t goal() const { return std::min(maxTilts_, upperBound() - (known_.bestIsFirst ? 1 : 0)); }

    /// Runs a step that only speeds things up, so that the search can go on if it runs out of memory.
    template <typename Step>
    static bool fitsInMemory(const Step& step) {
        try {
            step();
            return true;
        } catch (const Interrupted& interrupted) {
            if (interrupted.cause != Interruption::Memory) throw;
            return false;
        }
    }

    /// A table is built once the search has run for a fair part of what the table costs.
    bool buildTableIfDue() {
        if (!tablesFit_ || groups_.hasTriples()) return false;
        const bool pairs = !groups_.hasPairs();
        const auto cost = pairs ? GroupDistances::costOfPairs(graph_) : GroupDistances::costOfTriples(graph_);
        if (cost.seconds > 8 * (exactSeconds_ + beamSeconds_) || cost.seconds > budget_.secondsLeft() / 3 ||
            cost.bytes > budget_.bytesLeft() / 4 * 3)
            return false;
        tablesFit_ = fitsInMemory(
            [&] { pairs ? groups_.buildPairs(graph_, budget_) : groups_.buildTriples(graph_, budget_); });
        return true;
    }

    /// With the bounds far apart no proof is in reach, and a shorter sequence is the better use of time.
    bool isBeamDue() const {
        const bool farApart = goal() > known_.lowerBound + 40;
        const double share = farApart ? 4 : 0.1;
        return beamFits_ && known_.lowerBound < upperBound() && beamSeconds_ <= share * exactSeconds_ &&
               2 * lastBeamSeconds_ < budget_.secondsLeft();
    }

    void runBeam() {
        const double startedAt = budget_.secondsUsed();
        beamFits_ = fitsInMemory([&] {
            const std::size_t below = std::min(upperBound() - 1, maxTilts_) + 1;
            if (auto shorter = beamSequence(graph_, groups_, beamWidth_, below, budget_)) {
                known_.best = std::move(shorter);
                known_.bestIsFirst = false;
            }
        });
        beamWidth_ *= 2;
        lastBeamSeconds_ = budget_.secondsUsed() - startedAt;
        beamSeconds_ += lastBeamSeconds_;
    }

    /// Each further tilt makes a question about 1.6 times as dear. So it goes straight to the goal when that
    /// is in reach, and otherwise up in strides that shrink as time runs out.
    std::uint64_t nextQuestion() const {
        constexpr double growth = 1.6;
        constexpr double longestStride = 4;
        const double reach =
            std::log(budget_.secondsLeft() / std::max(lastQuestionSeconds_, 1e-6)) / std::log(growth);
        const std::uint64_t distance = goal() - known_.lowerBound + 1;
        if (static_cast<double>(distance) <= std::min(reach, 1.5 * longestStride)) return goal();
        const auto stride = static_cast<std::uint64_t>(std::clamp(std::floor(reach / 2), 1.0, longestStride));
        return std::min(goal(), known_.lowerBound - 1 + stride);
    }

    void runExact() {
        if (!asked_ || *asked_ > goal()) {
            asked_ = nextQuestion();
            exact_.ask(static_cast<int>(*asked_));
            questionSeconds_ = 0;
        }
        const std::uint64_t asked = *asked_;
        const double startedAt = budget_.secondsUsed();
        const DepthSearch::Outcome outcome = exact_.work(std::max(shortestShift, exactSeconds_ / 2));
        const double seconds = budget_.secondsUsed() - startedAt;
        exactSeconds_ += seconds;
        questionSeconds_ += seconds;
        if (outcome == DepthSearch::Outcome::Paused) return;
        asked_.reset();
        if (outcome == DepthSearch::Outcome::Fails) {
            known_.lowerBound = asked + 1;
            lastQuestionSeconds_ = questionSeconds_;
        } else {
            known_.best = exact_.sequence();
            known_.bestIsFirst = true;
        }
    }

    const SegmentGraph& graph_;
    const TiltOptions& options_;
    std::uint64_t maxTilts_;
    Budget& budget_;
    Knowledge& known_;
    GroupDistances groups_;
    BoundTable bounds_;
    ExactSearch exact_;

    bool tablesFit_ = true;
    bool beamFits_ = true;
    std::size_t beamWidth_ = 1;
    double beamSeconds_ = 0;
    double lastBeamSeconds_ = 0;
    std::optional<std::uint64_t> asked_;
    double exactSeconds_ = 0;
    double questionSeconds_ = 0;
    double lastQuestionSeconds_ = 0;
};

}  // namespace

void closeBounds(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts,
                 Budget& budget, Knowledge& known) {
    BoundCloser(graph, options, maxTilts, budget, known).run();
}

}  // namespace mazestep
