#include "judge/evidence/separation.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

#include "judge/evidence/split.hpp"
#include "judge/problem.hpp"
#include "judge/reshape.hpp"
#include "mazestep/compass.hpp"

namespace mazestep {
namespace {

constexpr std::size_t leastFailures = 3;

/// Returns judge-legal cases that each differ from this one by a single change.
std::vector<Maze> twinsOf(Survey& survey, const Maze& maze) {
    Random& random = survey.random();
    std::vector<Maze> twins = survey.examiner().twins(random, maze);
    for (const int turns : {1, 2, 3}) twins.push_back(turned(maze, turns));
    const Size size{maze.grid.height(), maze.grid.width()};
    for (const int more :
         {1, std::abs(size.height - size.width), random.between(2, size.height + size.width)})
        for (const int before : {0, more}) {
            twins.push_back(reframed(maze, {-before, 0}, {size.height + more, size.width}));
            twins.push_back(reframed(maze, {0, -before}, {size.height, size.width + more}));
        }
    for (int flips = 0; flips < 8; ++flips) {
        const Cell beside = random.pick(startCells(maze.grid));
        const Cell cell = ahead(beside, random.pick(allHeadings));
        Maze& twin = twins.emplace_back(maze);
        twin.grid =
            maze.grid.with(std::array{cell}, maze.grid.at(cell) == Tile::Wall ? Tile::Free : Tile::Wall);
    }
    std::erase_if(twins, [&](const Maze& twin) { return brokenGuarantee(survey.kind(), twin).has_value(); });
    return twins;
}

class Confirmation {
public:
    Confirmation(Survey& survey, const Split& split, const TimeShare& share)
        : survey_(survey), split_(split), share_(share) {}

    /// Returns the first condition that the experiment does not bear out.
    std::optional<Condition> refutedCondition() {
        std::vector<Answered> failures;
        for (int round = 0; round < 12 && failures.size() < casesAtOnce_ * 2 / 3 + 1; ++round)
            std::ranges::copy_if(survey_.extend(freshInside(split_, casesAtOnce_), share_),
                                 std::back_inserter(failures), std::not_fn(&Answered::isRight));
        if (failures.size() < leastFailures) return split_.front();
        for (std::size_t changed = 0; changed < split_.size(); ++changed)
            if (!curesThem(failures, changed)) return split_[changed];
        return std::nullopt;
    }

private:
    std::vector<Maze> freshInside(const Split& split, std::size_t count) {
        std::vector<Maze> cases;
        for (int draws = 0; draws < 400 && cases.size() < count && !share_.isSpent(); ++draws)
            if (Maze maze = survey_.drawCase(); isInside(split, survey_.examiner().features(maze)))
                cases.push_back(std::move(maze));
        return cases;
    }

    /// Of the twins inside `split`, returns the one that keeps the most features.
    std::optional<Maze> nearestTwin(const Answered& answered, const Split& split) {
        std::optional<Maze> nearest;
        int fewest = 0;
        for (Maze& twin : twinsOf(survey_, answered.maze)) {
            const std::vector<Feature> features = survey_.examiner().features(twin);
            const int changes = std::inner_product(
                features.begin(), features.end(), answered.features.begin(), 0, std::plus(),
                [](const Feature& left, const Feature& right) { return left.value != right.value ? 1 : 0; });
            if (!isInside(split, features) || (nearest && changes >= fewest)) continue;
            nearest = std::move(twin);
            fewest = changes;
        }
        return nearest;
    }

    /// Nothing is claimed of the gap between the bound and the nearest case beyond it that is known to pass.
    Condition oppositeOf(const Condition& condition) const {
        Condition opposite{condition.feature, !condition.isAtLeast,
                           condition.isAtLeast ? 0 : ~std::uint64_t{0}};
        for (const Answered& answered : survey_.right())
            if (!condition.holdsFor(answered.features) && !opposite.holdsFor(answered.features))
                opposite.bound = answered.features[condition.feature].value;
        return opposite;
    }

    bool curesThem(const std::vector<Answered>& failures, std::size_t changed) {
        Split opposite = split_;
        opposite[changed] = oppositeOf(split_[changed]);
        std::vector<Maze> twins;
        for (const Answered& failure : failures)
            if (std::optional<Maze> twin = share_.isSpent() ? std::nullopt : nearestTwin(failure, opposite))
                twins.push_back(std::move(*twin));
        // Some features change with no single edit, and other fresh cases must then stand in.
        std::vector<Answered> answers = survey_.extend(twins, share_);
        if (answers.size() < leastFailures)
            std::ranges::move(survey_.ask(freshInside(opposite, casesAtOnce_), share_),
                              std::back_inserter(answers));
        const auto cured = static_cast<std::size_t>(std::ranges::count_if(answers, &Answered::isRight));
        return cured >= leastFailures && 8 * cured >= 7 * answers.size();
    }

    Survey& survey_;
    const Split& split_;
    const TimeShare& share_;
    std::size_t casesAtOnce_ = survey_.isDear() ? 5 : 12;
};

Split confirmedSplit(Survey& survey) {
    std::vector<Condition> refuted;
    // The cases that refute one split stay in the survey, and shape the next.
    for (const TimeShare share = survey.share(survey.isDear() ? 2.5 : 1.5);
         refuted.size() < 8 && !share.isSpent();) {
        Split split = bestSplit(survey, refuted);
        if (split.empty()) break;
        const std::optional<Condition> wrong = Confirmation(survey, split, share).refutedCondition();
        if (!wrong) return split;
        refuted.push_back(*wrong);
    }
    return {};
}

Message howItFails(const Survey& survey) {
    const auto countOf = [&](Verdict verdict) {
        return static_cast<std::size_t>(std::ranges::count(survey.wrong(), verdict, &Answered::verdict));
    };
    const std::size_t all = survey.wrong().size();
    const long milliseconds = std::lround(survey.slowSeconds() * 1000);
    if (countOf(Verdict::WrongAnswer) == all) return Phrase::tr("Wrong");
    if (countOf(Verdict::Crash) == all) return Phrase::tr("It crashes");
    if (countOf(Verdict::TimeOut) == all) return Phrase::tr("It needs more than %1 ms").with(milliseconds);
    if (countOf(Verdict::TimeOut) == 0) return Phrase::tr("It fails");
    return Phrase::tr("It fails, or needs more than %1 ms,").with(milliseconds);
}

Message clauseOf(const Condition& condition, const Feature& feature) {
    return (condition.isAtLeast ? feature.atLeast : feature.atMost)
        ->with(condition.bound, std::string(1, feature.letter));
}

}  // namespace

std::optional<Fact> separationFact(Survey& survey) {
    const Split split = confirmedSplit(survey);
    const auto countIn = [](const std::vector<Answered>& answers, const Split& part) {
        return std::ranges::count_if(answers, [&](const Answered& answered) {
            return !answered.features.empty() && isInside(part, answered.features);
        });
    };
    const auto wrong = countIn(survey.wrong(), {});
    const auto all = wrong + countIn(survey.right(), {});
    if (all < 10 || wrong == 0) return std::nullopt;
    if (split.empty())
        return {{Phrase::tr("%3 on %1 of %2 mazes that were tried.").with(wrong, all), {howItFails(survey)}}};

    const auto wrongInside = countIn(survey.wrong(), split);
    const auto inside = wrongInside + countIn(survey.right(), split);
    const Message outside = wrong == wrongInside
                                ? Phrase::tr("on none of the other %1").with(all - inside)
                                : Phrase::tr("on %2 of the other %1").with(all - inside, wrong - wrongInside);
    const Phrase phrase = split.size() == 1 ? Phrase::tr("%3 on %1 of %2 mazes %5, and %4.")
                                            : Phrase::tr("%3 on %1 of %2 mazes %5 and %6, and %4.");
    Fact fact{phrase.with(wrongInside, inside), {howItFails(survey), outside}};
    for (const Condition& condition : split)
        fact.clauses.push_back(clauseOf(condition, survey.right().back().features[condition.feature]));
    return fact;
}

}  // namespace mazestep
