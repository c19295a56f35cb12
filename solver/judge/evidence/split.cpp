#include "judge/evidence/split.hpp"

#include <algorithm>
#include <cmath>
#include <optional>

namespace mazestep {
namespace {

/// Chance alone gives the best of some hundred conditions about this score.
constexpr double chanceScore = 12;

using Rows = std::vector<const Answered*>;

struct Tally {
    double wrong = 0;
    double right = 0;

    void add(const Answered& answered) { ++(answered.isRight() ? right : wrong); }
    /// The log-likelihood of these counts, if one rate of failure holds for all.
    double likelihood() const {
        const auto term = [&](double part) { return part > 0 ? part * std::log(part / (wrong + right)) : 0; };
        return term(wrong) + term(right);
    }
};

struct Scored {
    Condition condition;
    double score = 0;
};

struct SplitSearch {
    const Answered* failure;
    std::span<const Condition> refuted;
    /// The most wrong answers that a condition may leave outside, and the least part of the right ones.
    double mostExceptions;
    double leastExcluded;

    /// Moves the bound over all of the feature's values.
    Scored bestBound(Rows rows, std::size_t feature, bool isAtLeast) const {
        const auto valueOf = [feature](const Answered* row) { return row->features[feature].value; };
        std::ranges::sort(rows, {}, valueOf);
        if (isAtLeast) std::ranges::reverse(rows);
        Tally all;
        for (const Answered* row : rows) all.add(*row);
        Scored best;
        Tally inside;
        for (std::size_t index = 0; index + 1 < rows.size(); ++index) {
            inside.add(*rows[index]);
            const Condition condition{feature, isAtLeast, valueOf(rows[index])};
            const Tally outside{all.wrong - inside.wrong, all.right - inside.right};
            if (valueOf(rows[index + 1]) == condition.bound || outside.wrong > mostExceptions ||
                outside.right < leastExcluded * all.right || outside.right < 10 * outside.wrong ||
                (failure != nullptr && !condition.holdsFor(failure->features)))
                continue;
            // This is the G statistic of the two-by-two table.
            const double score = 2 * (inside.likelihood() + outside.likelihood() - all.likelihood());
            if (score > best.score) best = {condition, score};
        }
        return best;
    }

    /// Returns each feature's best bounds, the best first.
    std::vector<Scored> ranked(const Rows& rows) const {
        std::vector<Scored> conditions;
        for (std::size_t index = 0; index < rows.front()->features.size(); ++index) {
            const Feature& feature = rows.front()->features[index];
            for (const bool isAtLeast : {true, false}) {
                if (!(isAtLeast ? feature.atLeast : feature.atMost)) continue;
                Scored scored = bestBound(rows, index, isAtLeast);
                // A count can fit its bound to the data, and says less than a trait that does as well.
                if (feature.isCount) scored.score *= 0.9;
                if (scored.score > chanceScore && std::ranges::count(refuted, scored.condition) == 0)
                    conditions.push_back(scored);
            }
        }
        std::ranges::stable_sort(conditions, std::greater(), &Scored::score);
        return conditions;
    }
};

}  // namespace

bool isInside(const Split& split, std::span<const Feature> features) {
    return std::ranges::all_of(split,
                               [&](const Condition& condition) { return condition.holdsFor(features); });
}

Split bestSplit(const Survey& survey, std::span<const Condition> refuted) {
    Rows rows;
    for (const std::vector<Answered>* answers : {&survey.wrong(), &survey.right()})
        for (const Answered& answered : *answers)
            if (!answered.features.empty()) rows.push_back(&answered);
    if (rows.empty()) return {};
    const Answered* failure = survey.failure();
    SplitSearch search{.failure = failure != nullptr && !failure->features.empty() ? failure : nullptr,
                       .refuted = refuted,
                       .mostExceptions = static_cast<double>(survey.wrong().size()) / 25,
                       .leastExcluded = 0.25};
    const std::vector<Scored> firsts = search.ranked(rows);
    if (firsts.empty()) return {};
    // A pair is harder to read and easier to fit by chance, so it must be far better.
    Split best{firsts.front().condition};
    double bestScore = std::max(1.25 * firsts.front().score, firsts.front().score + 2 * chanceScore);
    search.mostExceptions = 0;
    for (const Scored& first : std::span(firsts).first(std::min<std::size_t>(firsts.size(), 8))) {
        Rows inside = rows;
        std::erase_if(inside, [&](const Answered* row) { return !first.condition.holdsFor(row->features); });
        const std::vector<Scored> seconds = search.ranked(inside);
        if (seconds.empty() || first.score + seconds.front().score <= bestScore) continue;
        best = {first.condition, seconds.front().condition};
        bestScore = first.score + seconds.front().score;
    }
    std::ranges::sort(best, {}, &Condition::feature);
    return best;
}

}  // namespace mazestep
