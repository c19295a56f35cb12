#include "tilt/breadth_search.hpp"

#include <algorithm>
#include <utility>

namespace mazestep {
namespace {

constexpr std::uint32_t startOfTrail = ~std::uint32_t{0};

}  // namespace

BreadthSearch::BreadthSearch(const SegmentGraph& graph, Budget& budget)
    : pacer_(budget),
      mover_(graph, budget),
      layer_(budget),
      nextLayer_(budget),
      trail_(&budget),
      seen_(budget) {
    for (const Axis axis : bothAxes)
        keep({.parent = startOfTrail, .move = Low, .nextAxis = axis}, mover_.pack(graph[axis].startBalls()),
             false);
    std::swap(layer_, nextLayer_);
}

bool BreadthSearch::advance(std::uint64_t mostTilts, Knowledge& known) {
    nextLayer_.nodes.clear();
    nextLayer_.words.clear();
    const Word* words = layer_.words.data();
    for (const Node& node : layer_.nodes) {
        const BallBits balls{.firstWord = node.firstWord, .words = {words, node.wordCount}};
        words += node.wordCount;
        constexpr std::ptrdiff_t ahead = 6;
        if (&layer_.nodes.back() - &node >= ahead) seen_.prefetch((&node)[ahead].key);
        if (!node.isHalfway && !seen_.insert(node.key)) continue;
        const bool drains =
            node.isHalfway ? reach(node.step, balls) : balls.empty() || expand(node.step, balls, mostTilts);
        if (!drains) continue;
        known = {.lowerBound = sequence_.size(), .best = sequence_, .bestIsFirst = true};
        return true;
    }
    std::swap(layer_, nextLayer_);
    ++depth_;
    const std::uint64_t tooFew =
        layer_.nodes.empty() ? mostTilts : std::min<std::uint64_t>(depth_, mostTilts);
    known.lowerBound = std::max(known.lowerBound, tooFew == noTiltLimit ? tooFew : tooFew + 1);
    return layer_.nodes.empty();
}

bool BreadthSearch::expand(Step step, BallBits balls, std::uint64_t mostTilts) {
    pacer_.spend(16 * balls.words.size());
    if (trail_.size() == startOfTrail) throw Interrupted(Interruption::Memory);
    const auto parent = static_cast<std::uint32_t>(trail_.size());
    trail_.push_back(step);
    const Axis axis = step.nextAxis;
    for (const Move move : dictionaryOrder[axis]) {
        if (!mover_.isUseful(axis, move, balls)) continue;
        const BallBits after = mover_.apply(axis, move, balls);
        const std::uint32_t farthest = mover_.farthest(across(axis), after);
        if (farthest == never || depth_ + static_cast<std::size_t>(tiltsIn(move)) + farthest > mostTilts)
            continue;
        const Step child{.parent = parent, .move = move, .nextAxis = across(axis)};
        if (tiltsIn(move) == 2)
            keep(child, after, true);
        else if (reach(child, after))
            return true;
    }
    return false;
}

bool BreadthSearch::reach(Step step, BallBits balls) {
    if (!balls.empty()) {
        keep(step, balls, false);
        return false;
    }
    for (; step.parent != startOfTrail; step = trail_[step.parent]) {
        const std::string_view tilts = spelling(across(step.nextAxis), step.move);
        sequence_.append(tilts.rbegin(), tilts.rend());
    }
    std::ranges::reverse(sequence_);
    return true;
}

void BreadthSearch::keep(Step step, BallBits balls, bool isHalfway) {
    Fingerprint key = balls.fingerprint();
    key.add(indexOf(step.nextAxis));
    nextLayer_.nodes.push_back({.key = key,
                                .step = step,
                                .isHalfway = isHalfway,
                                .firstWord = static_cast<std::uint32_t>(balls.firstWord),
                                .wordCount = static_cast<std::uint32_t>(balls.words.size())});
    nextLayer_.words.insert(nextLayer_.words.end(), balls.words.begin(), balls.words.end());
}

}  // namespace mazestep
