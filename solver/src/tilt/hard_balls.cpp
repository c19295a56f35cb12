#include "tilt/hard_balls.hpp"

#include <algorithm>
#include <utility>

namespace mazestep {
namespace {

// The farthest balls come first, and a group without them is seldom the hardest.
constexpr std::size_t leadingBalls = 8;
constexpr std::size_t candidateBalls = 32;

int hardestWith(const std::uint8_t* distances, Balls partners) {
    std::uint8_t hardest = 0;
    for (const Segment partner : partners) hardest = std::max(hardest, distances[partner]);
    return hardest;
}

bool somePairNeedsMore(const GroupDistances& groups, Axis axis, Balls balls, int tilts) {
    for (std::size_t first = 0; first < std::min(balls.size(), leadingBalls); ++first)
        if (hardestWith(groups.pairsWith(axis, balls[first]), balls.subspan(first + 1)) > tilts) return true;
    return false;
}

bool someTripleNeedsMore(const GroupDistances& groups, Axis axis, Balls balls, int tilts) {
    for (std::size_t second = 1; second < std::min(balls.size(), leadingBalls); ++second) {
        for (std::size_t first = 0; first < second; ++first) {
            if (groups.hardestTripleAbove(axis, balls[first], balls[second]) > tilts &&
                hardestWith(groups.triplesWith(axis, balls[first], balls[second]),
                            balls.subspan(second + 1)) > tilts)
                return true;
        }
    }
    return false;
}

/// The index rides in the low bits, so that there is no branch to mispredict.
std::size_t indexOfLargest(std::span<const std::uint32_t> scores) {
    constexpr std::size_t last = candidateBalls - 1;
    std::size_t top = 0;
    for (std::size_t at = 0; at < scores.size(); ++at)
        top = std::max(top, scores[at] * candidateBalls + last - at);
    return last - top % candidateBalls;
}

}  // namespace

bool someGroupNeedsMore(const SegmentGraph& graph, const GroupDistances& groups, Axis axis, Balls balls,
                        int tilts) {
    if (std::cmp_greater(graph[axis].farthest(balls), tilts)) return true;
    if (!groups.hasPairs() || !graph[axis].areSettled(balls) || tilts >= GroupDistances::cap) return false;
    if (balls.size() > 2 && groups.hasTriples()) return someTripleNeedsMore(groups, axis, balls, tilts);
    return somePairNeedsMore(groups, axis, balls, tilts);
}

Balls pickHardBalls(const GroupDistances& groups, Axis axis, Balls balls, std::size_t count, HardBalls& out) {
    if (!groups.hasPairs()) return balls.first(count);

    // Start from the hardest pair, then add the ball that makes the hardest groups with those picked.
    std::array<Segment, candidateBalls> rest{};
    std::size_t restCount = std::min(balls.size(), candidateBalls);
    std::copy_n(balls.begin(), restCount, rest.begin());
    std::array<std::uint32_t, candidateBalls> scores{};
    std::size_t best = 0;
    int hardest = -1;
    for (std::size_t first = 0; first < 4; ++first) {
        const int distance = hardestWith(groups.pairsWith(axis, balls[first]), balls.first(restCount));
        if (distance > hardest) best = first;
        hardest = std::max(hardest, distance);
    }
    for (std::size_t picked = 0; picked < count; ++picked) {
        const Segment ball = out[picked] = rest[best];
        rest[best] = rest[--restCount];
        scores[best] = scores[restCount];
        if (picked + 1 == count) break;
        const auto addScores = [&](const std::uint8_t* distances) {
            for (std::size_t at = 0; at < restCount; ++at) scores[at] += distances[rest[at]];
        };
        if (picked == 0 || !groups.hasTriples())
            addScores(groups.pairsWith(axis, ball));
        else
            for (const Segment earlier : std::span(out).first(picked))
                addScores(groups.triplesWith(axis, earlier, ball));
        best = indexOfLargest(std::span(scores).first(restCount));
    }
    std::sort(out.begin(), out.begin() + static_cast<std::ptrdiff_t>(count));
    return {out.data(), count};
}

}  // namespace mazestep
