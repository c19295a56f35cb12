#include "tilt/bound_closer.hpp"

#include <algorithm>
#include <cmath>
#include <thread>

#include "tilt/beam_search.hpp"
#include "tilt/breadth_attempt.hpp"
#include "tilt/exact_search.hpp"
#include "tilt/greedy.hpp"

namespace mazestep {
namespace {

unsigned threadCount(const TiltLimits& limits) {
    return limits.threads != 0 ? limits.threads : std::max(1U, std::thread::hardware_concurrency());
}

class BoundCloser {
public:
    BoundCloser(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts,
                SearchGoal wanted, Budget& budget, Knowledge& known)
        : graph_(graph),
          options_(options),
          maxTilts_(maxTilts),
          wanted_(wanted),
          budget_(budget),
          known_(known),
          breadth_(graph, budget),
          tables_(budget),
          exact_(graph, tables_, budget, threadCount(options.limits)) {}

    void run() {
        const auto farthest = [&](Axis axis) { return graph_[axis].farthest(graph_[axis].startBalls()); };
        known_.lowerBound = std::min(farthest(Axis::Horizontal), farthest(Axis::Vertical));
        if (isDone()) return;
        report();
        known_.best = greedySequence(graph_, budget_);
        while (!isDone()) {
            report();
            budget_.check();
            if (breadth_.isDue(exactSeconds_ + beamSeconds_, known_.lowerBound == upperBound()))
                breadth_.work(std::min(maxTilts_, upperBound()), known_);
            else if (tables_.pairs.empty() &&
                     isDue(PairDistances::costOf(graph_), 8 * (exactSeconds_ + beamSeconds_)))
                buildPairs();
            else if (!tables_.pairs.empty() && tables_.triples.empty() &&
                     isDue(TripleDistances::costOf(graph_), 1.5 * exactSeconds_))
                buildTriples();
            else if (isBeamDue())
                runBeam();
            else
                runExact();
        }
    }

private:
    std::uint64_t upperBound() const { return known_.best ? known_.best->size() : maxTilts_; }
    bool isDone() const {
        if (wanted_ == SearchGoal::AnySequence && known_.best && known_.best->size() <= maxTilts_)
            return true;
        return known_.isOptimal() || known_.lowerBound > maxTilts_;
    }

    /// The longest length that is still in question.
    std::uint64_t goal() const { return std::min(maxTilts_, upperBound() - (known_.bestIsFirst ? 1 : 0)); }
    std::uint64_t openLengths() const { return goal() - known_.lowerBound + 1; }

    /// How many more tilts the time allows, if each makes a question 1.6 times as dear.
    double reach() const {
        return std::log(budget_.secondsLeft() / std::max(lastQuestionSeconds_, 1e-6)) / std::log(1.6);
    }

    void report() const {
        if (options_.onProgress)
            options_.onProgress({.lowerBound = known_.lowerBound,
                                 .upperBound = known_.best ? std::optional(upperBound()) : std::nullopt});
    }

    /// A table is built once the search has run for long enough to justify it.
    bool isDue(TableCost cost, double justifiedSeconds) const {
        return tablesFit_ && cost.seconds <= std::min(justifiedSeconds, budget_.secondsLeft() / 3) &&
               cost.bytes <= 0.75 * static_cast<double>(budget_.bytesLeft());
    }

    void buildPairs() {
        constexpr std::uint64_t longestKept = 400;
        tablesFit_ = fitsInMemory([&] {
            tables_.pairs = {graph_, budget_};
            tables_.failingSets.emplace(graph_, static_cast<int>(std::min(goal(), longestKept)), budget_);
        });
    }

    /// Works in short shifts, so that the other threads get a new question soon after they answer one.
    void buildTriples() {
        const double seconds = TripleDistances::costOf(graph_).seconds / 24;
        std::optional<TripleDistances::Builder> builder;
        std::optional<TripleDistances> triples;
        const auto build = [&] {
            const double endsAt = budget_.secondsUsed() + seconds;
            if (!builder) builder.emplace(graph_, budget_);
            while (!(triples = builder->advance()) && budget_.secondsUsed() < endsAt) continue;
        };
        tablesFit_ = fitsInMemory([&] {
            for (; !triples && !isDone(); report()) work(seconds, build);
        });
        if (triples) tables_.triples = std::move(*triples);
    }

    bool isBeamDue() const {
        // Where no proof is in reach, a shorter sequence is the better use of time.
        const bool outOfReach = static_cast<double>(openLengths()) > reach() + 12;
        const double share = !outOfReach ? 0.1 : goal() > 2 * known_.lowerBound ? 20 : 2;
        // The narrow beams gain the most, so they get a head start.
        const double headStart = std::min(exactSeconds_ / 3, 0.25);
        return beamFits_ && known_.lowerBound < upperBound() &&
               beamSeconds_ <= share * exactSeconds_ + headStart &&
               lastBeamSeconds_ < 0.8 * budget_.secondsLeft();
    }

    void runBeam() {
        // The last beam is only as wide as the time allows.
        const double growth = std::min(2.0, 0.8 * budget_.secondsLeft() / std::max(lastBeamSeconds_, 1e-6));
        const auto width = static_cast<std::size_t>(std::max(1.0, growth * static_cast<double>(beamWidth_)));
        const double startedAt = budget_.secondsUsed();
        const std::size_t below = std::min(upperBound() - 1, maxTilts_) + 1;
        beamFits_ = fitsInMemory([&] {
            work(growth * lastBeamSeconds_, [&] {
                if (auto shorter = beamSequence(graph_, tables_.pairs, width, below, budget_)) {
                    known_.best = std::move(shorter);
                    known_.bestIsFirst = false;
                }
            });
        });
        beamWidth_ = width;
        lastBeamSeconds_ = budget_.secondsUsed() - startedAt;
        beamSeconds_ += lastBeamSeconds_;
    }

    /// Goes straight to the goal when that is near and in reach. Otherwise it climbs in strides, which shrink
    /// as time runs out.
    std::uint64_t nextQuestion() const {
        constexpr double longestStride = 4;
        if (static_cast<double>(openLengths()) <= std::min(reach(), 2 * longestStride)) return goal();
        const auto stride =
            static_cast<std::uint64_t>(std::clamp(std::floor(reach() / 2), 1.0, longestStride));
        return std::min(goal(), known_.lowerBound - 1 + stride);
    }

    bool needsNewQuestion() const {
        if (!asked_ || *asked_ > goal() || *asked_ < known_.lowerBound) return true;
        // Once a shorter sequence has brought the goal within reach, a lower question is a detour.
        return *asked_ < goal() && goal() < goalWhenAsked_ && nextQuestion() == goal();
    }

    void runExact() {
        constexpr double shortestShift = 0.001;
        const double startedAt = budget_.secondsUsed();
        work(std::max(shortestShift, exactSeconds_ / 3), {});
        exactSeconds_ += budget_.secondsUsed() - startedAt;
    }

    /// Works on the open question, or on a new one. See ExactSearch::work for the errand.
    void work(double seconds, const std::function<void()>& errand) {
        if (needsNewQuestion()) {
            goalWhenAsked_ = goal();
            asked_ = nextQuestion();
            exact_.ask(static_cast<int>(*asked_));
            questionSeconds_ = 0;
        }
        const double startedAt = budget_.secondsUsed();
        const DepthSearch::Outcome outcome = exact_.work(seconds, errand);
        if (!errand) questionSeconds_ += budget_.secondsUsed() - startedAt;
        if (outcome == DepthSearch::Outcome::Paused) return;
        if (outcome == DepthSearch::Outcome::Fails) {
            known_.lowerBound = static_cast<std::uint64_t>(exact_.lowerBound());
            lastQuestionSeconds_ = questionSeconds_;
        } else if (exact_.sequence().size() <= upperBound()) {
            known_.best = exact_.sequence();
            known_.bestIsFirst = true;
        }
        asked_.reset();
    }

    const SegmentGraph& graph_;
    const TiltOptions& options_;
    std::uint64_t maxTilts_;
    SearchGoal wanted_;
    Budget& budget_;
    Knowledge& known_;
    BreadthAttempt breadth_;
    SearchTables tables_;
    ExactSearch exact_;

    bool tablesFit_ = true;
    bool beamFits_ = true;
    std::size_t beamWidth_ = 0;
    double beamSeconds_ = 0;
    double lastBeamSeconds_ = 0;
    std::optional<std::uint64_t> asked_;
    std::uint64_t goalWhenAsked_ = 0;
    double exactSeconds_ = 0;
    double questionSeconds_ = 0;
    double lastQuestionSeconds_ = 0;
};

}  // namespace

void closeBounds(const SegmentGraph& graph, const TiltOptions& options, std::uint64_t maxTilts,
                 SearchGoal wanted, Budget& budget, Knowledge& known) {
    BoundCloser(graph, options, maxTilts, wanted, budget, known).run();
}

}  // namespace mazestep
