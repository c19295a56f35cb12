#include "tilt/hard_balls.hpp"

#include <algorithm>
#include <utility>

#include "tilt/mover.hpp"

namespace mazestep {
namespace {

// The farthest balls come first, and a group without them is seldom the hardest.
constexpr std::size_t leadersOfPairs = 6;
constexpr std::size_t leadersOfTriples = 4;
constexpr std::size_t candidateBalls = 32;

template <typename Distance>
int hardestWith(const Distance* distances, Balls partners) {
    Distance hardest = 0;
    for (const Segment partner : partners) hardest = std::max(hardest, distances[partner]);
    return hardest;
}

template <typename Distance>
Segment partnerNeeding(int tilts, const Distance* distances, Balls partners) {
    return *std::ranges::find(partners, tilts, [&](Segment partner) -> int { return distances[partner]; });
}

bool findHardPair(const PairDistances& pairs, Axis axis, Balls balls, int tilts, Refutation& found) {
    for (std::size_t first = 0; first < std::min(balls.size(), leadersOfPairs); ++first) {
        const std::uint16_t* const distances = pairs.with(axis, balls[first]);
        const Balls partners = balls.subspan(first + 1);
        const int needs = hardestWith(distances, partners);
        if (needs <= tilts) continue;
        found.assign(std::array{balls[first], partnerNeeding(needs, distances, partners)}, needs);
        return true;
    }
    return false;
}

bool findHardTriple(const TripleDistances& triples, Axis axis, Balls balls, int tilts, Refutation& found) {
    for (std::size_t second = 1; second < std::min(balls.size() - 1, leadersOfTriples); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (triples.hardestAbove(axis, balls[first], balls[second]) <= tilts) continue;
            const std::uint8_t* const distances = triples.with(axis, balls[first], balls[second]);
            const Balls partners = balls.subspan(second + 1);
            const int needs = hardestWith(distances, partners);
            if (needs <= tilts) continue;
            found.assign(std::array{balls[first], balls[second], partnerNeeding(needs, distances, partners)},
                         needs);
            return true;
        }
    }
    return false;
}

}  // namespace

bool findHardGroup(const AxisSegments& segments, const SearchTables& tables, const Position& position,
                   int tilts, Refutation& found) {
    const auto [axis, history, balls] = position;
    const bool settled = segments.areSettled(balls);
    const Segment farthest =
        settled ? balls.front()
                : std::ranges::max(balls, {}, [&](Segment ball) { return segments.distance[ball]; });
    if (const auto needs = static_cast<int>(segments.distance[farthest]); needs > tilts) {
        found.assign(std::array{farthest}, needs);
        return true;
    }
    if (!settled || tables.pairs.empty()) return false;
    if (tables.pairs.hardestFrom(axis, farthest) > tilts &&
        findHardPair(tables.pairs, axis, balls, tilts, found))
        return true;
    return largestGroup(tables, tilts) == 3 && findHardTriple(tables.triples, axis, balls, tilts, found);
}

/// Starts from the hardest pair, and then adds the ball that makes the hardest groups with those picked.
HardBalls pickHardBalls(const SearchTables& tables, const Position& position, int tilts) {
    const auto [axis, history, balls] = position;
    HardBalls hard{};
    if (tables.pairs.empty()) {
        std::copy_n(balls.begin(), hard.size(), hard.begin());
        return hard;
    }

    std::array<Segment, candidateBalls> rest;
    std::size_t restCount = std::min(balls.size(), candidateBalls);
    std::copy_n(balls.begin(), restCount, rest.begin());
    std::size_t best = 0;
    int hardest = -1;
    for (std::size_t first = 0; first < leadersOfTriples; ++first) {
        const int distance = hardestWith(tables.pairs.with(axis, balls[first]), balls.first(restCount));
        if (distance > hardest) best = first;
        hardest = std::max(hardest, distance);
    }

    // The index rides in the low bits of a score, so that finding the best takes no branch.
    std::array<std::uint32_t, candidateBalls> scores{};
    const auto addScores = [&](const auto* distances) {
        constexpr std::size_t last = candidateBalls - 1;
        std::size_t top = 0;
        for (std::size_t at = 0; at < restCount; ++at) {
            scores[at] += distances[rest[at]];
            top = std::max(top, scores[at] * candidateBalls + last - at);
        }
        best = last - top % candidateBalls;
    };
    for (std::size_t picked = 0;; ++picked) {
        hard[picked] = std::exchange(rest[best], rest[--restCount]);
        scores[best] = scores[restCount];
        if (picked + 1 == hard.size()) break;
        if (picked == 0 || largestGroup(tables, tilts) < 3)
            addScores(tables.pairs.with(axis, hard[picked]));
        else
            addScores(tables.triples.with(axis, hard[picked - 1], hard[picked]));
    }
    sortFive(hard);
    return hard;
}

}  // namespace mazestep
