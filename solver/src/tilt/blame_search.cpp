#include "tilt/blame_search.hpp"

#include <algorithm>
#include <bit>
#include <limits>
#include <ranges>

namespace mazestep {
namespace {

std::size_t farthestOf(const SetCode& balls) {
    const std::size_t word = balls[0] != 0 ? 0 : balls[1] != 0 ? 1 : 2;
    return word * wordBits + static_cast<std::size_t>(std::countr_zero(balls[word]));
}

/// Starts with the tilt that brings the farthest balls nearer.
std::array<Move, 4> promisingOrder(const Context& context, std::span<const std::uint8_t> balls) {
    constexpr std::size_t farthestBalls = 8;
    std::int32_t leaning = 0;
    for (const std::size_t ball : balls.first(std::min(balls.size(), farthestBalls)))
        leaning += context.leaning[ball];
    return leaning <= 0 ? allMoves : std::array{High, Low, HighThenLow, LowThenHigh};
}

}  // namespace

BlameSearch::BlameSearch(const SegmentGraph& graph, SearchTables& tables, Probe& probe, Budget& budget,
                         const std::function<bool()>& shouldPause)
    : graph_(graph),
      failingSets_(tables.failingSets.value()),
      codes_(failingSets_.codes()),
      probe_(probe),
      shouldPause_(shouldPause),
      pacer_(budget),
      frames_(static_cast<std::size_t>(failingSets_.mostTilts()) + 1, budget),
      drained_(frames_.size(), budget) {}

int BlameSearch::refute(const Position& position, int tilts) {
    isPaused_ = false;
    if (tilts > failingSets_.mostTilts()) return 0;
    const auto [axis, history, balls] = position;
    const Context& context = codes_.contextOf(axis, history);
    const auto isListed = [&](Segment ball) { return context.bitOf(ball) != 0; };
    const bool isWhole = std::ranges::all_of(std::views::reverse(balls), isListed);
    // The first few moves leave balls that their context does not expect, and those may be the hardest.
    if (!isWhole && (!context.isFull() || --partsToSkip_ >= 0)) return 0;
    const SetCode code = context.encode(balls);
    const Drained& known = drained_[static_cast<std::size_t>(tilts)];
    if (known.context == &context && isEmpty(without(code, known.balls))) return 0;
    const int needs = decide({code, history, tilts, axis}).needs;
    if (!isWhole) partsToSkip_ = needs > tilts ? 0 : tilts;
    return needs;
}

Blame BlameSearch::decide(const Node& node) {
    if (isEmpty(node.balls)) return {};
    const Context& context = codes_.contextOf(node.axis, node.history);
    const std::size_t farthest = farthestOf(node.balls);
    Blame blame{.needs = static_cast<int>(graph_[node.axis].distance[context.segments[farthest]])};
    if (blame.needs > node.tilts) {
        setBit(blame.balls.data(), farthest);
        return blame;
    }
    const FailingSets::Key key = failingSets_.keyOf(node.axis, node.history, node.balls, node.tilts);
    if (const std::optional<Blame> known = failingSets_.find(key)) return *known;
    blame = search(node, context);
    if (blame.needs > node.tilts)
        failingSets_.add(key, blame);
    else if (!isPaused_)
        drained_[static_cast<std::size_t>(node.tilts)] = {node.balls, &context};
    return blame;
}

/// For each ball that refutes a move, it blames one ball that the move took there. The balls that refuted an
/// earlier move serve again where they can, since the fewer are blamed, the more sets they rule out.
Blame BlameSearch::search(const Node& node, const Context& context) {
    const int tilts = node.tilts;
    Frame& frame = frames_[static_cast<std::size_t>(tilts)];
    failingSets_.prefetchAfter(node.axis, node.history, tilts);
    std::uint8_t* end = frame.balls.data();
    forEachBit(node.balls, [&](std::size_t ball) { *end++ = static_cast<std::uint8_t>(ball); });
    const Bits balls(frame.balls.data(), end);
    isPaused_ = pacer_.spend(balls.size() + 16) && shouldPause_();
    if (isPaused_) return {};
    ++visits_;
    if (const std::optional<Blame> found = probe(node, context, balls)) return *found;

    // With one tilt left no reversal is tried, and one might drop them all.
    int needs = tilts == 1 ? 2 : std::numeric_limits<int>::max();
    CodeBuilder blamed;
    end = frame.blamed.data();
    for (const Move move : promisingOrder(context, balls)) {
        if (tiltsIn(move) > tilts || !context.isUseful(move, node.balls)) continue;
        CodeBuilder after;
        for (const std::uint8_t ball : std::views::reverse(balls)) {
            const std::size_t next = context.next[move][ball];
            after.add(next);
            frame.sourceOf[next] = ball;
        }
        const Blame blame =
            decide({after.code(), extended(node.history, move), tilts - tiltsIn(move), across(node.axis)});
        if (blame.needs + tiltsIn(move) <= tilts) return {};
        needs = std::min(needs, blame.needs + tiltsIn(move));
        CodeBuilder explained;
        for (const std::size_t ball : Bits(frame.blamed.data(), end)) explained.add(context.next[move][ball]);
        forEachBit(without(blame.balls, explained.code()), [&](std::size_t ball) {
            const std::uint8_t source = frame.sourceOf[ball];
            *end++ = source;
            blamed.add(source);
        });
    }
    return {blamed.code(), needs};
}

std::optional<Blame> BlameSearch::probe(const Node& node, const Context& context, Bits balls) {
    if (!probe_.isDue(node.tilts)) return std::nullopt;
    std::ranges::transform(balls, segments_.begin(),
                           [&](std::size_t ball) { return context.segments[ball]; });
    const std::optional<Refutation> found =
        probe_.refute({node.axis, node.history, {segments_.data(), balls.size()}}, node.tilts);
    if (!found) return std::nullopt;
    return Blame{context.encode(found->balls), found->needs};
}

}  // namespace mazestep
