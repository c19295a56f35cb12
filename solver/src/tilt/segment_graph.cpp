#include "tilt/segment_graph.hpp"

#include <algorithm>
#include <deque>
#include <utility>

namespace mazestep {
namespace {

class GraphBuilder {
public:
    GraphBuilder(const GridBits& bits, Budget& budget) : bits_(bits), budget_(budget), pacer_(budget) {}

    SegmentGraph build(std::span<const Word> start) && {
        for (const Axis axis : {0, 1}) label(axis);
        for (const Axis axis : {0, 1}) {
            link(axis);
            markStart(axis, start);
        }
        segmentAt_ = {};
        measureDistances();
        const std::array settled{settledSegments(0), settledSegments(1)};
        const std::array numbers{numbering(0, settled[0]), numbering(1, settled[1])};
        for (const Axis axis : {0, 1}) renumber(axis, numbers);
        return std::move(graph_);
    }

private:
    std::size_t stepAlong(Axis axis) const { return axis == 0 ? 1 : bits_.stride; }

    template <typename Visit>
    void forEachCell(std::span<const Word> cells, const Visit& visit) {
        forEachBit(cells, [&](std::size_t index) {
            pacer_.spend(1);
            visit(index);
        });
    }

    template <typename Visit>
    void forEachSegment(Axis axis, const Visit& visit) {
        for (Segment segment = 1; segment < graph_[axis].size(); ++segment) {
            pacer_.spend(1);
            visit(segment);
        }
    }

    void label(Axis axis) {
        Buffer<Segment>& segmentAt = segmentAt_[axis] = {bits_.end(), budget_};
        Segment count = 1;
        forEachCell(bits_.free, [&](std::size_t index) {
            const Segment before = segmentAt[index - stepAlong(axis)];
            segmentAt[index] = before != dropped ? before : count++;
        });
        graph_[axis].distance = {count, budget_};
    }

    void link(Axis axis) {
        auto& next = graph_[axis].next;
        for (Buffer<Segment>& table : next) table = {graph_[axis].size(), budget_};
        forEachCell(bits_.free, [&](std::size_t index) {
            const Segment segment = segmentAt_[axis][index];
            if (bits_.isWall(index - stepAlong(axis))) next[Low][segment] = segmentAt_[across(axis)][index];
            if (bits_.isWall(index + stepAlong(axis))) next[High][segment] = segmentAt_[across(axis)][index];
        });
        forEachSegment(axis, [&](Segment segment) {
            if (next[Low][segment] == dropped || next[High][segment] == dropped) return;
            next[LowThenHigh][segment] = next[High][segment];
            next[HighThenLow][segment] = next[Low][segment];
        });
    }

    void markStart(Axis axis, std::span<const Word> start) {
        starts_[axis] = {graph_[axis].size(), budget_};
        forEachCell(start, [&](std::size_t index) { starts_[axis][segmentAt_[axis][index]] = true; });
    }

    /// Breadth-first from the holes. A reversal drops a lone ball no sooner than one tilt does, so two moves
    /// do.
    void measureDistances() {
        const auto sourcesOn = [&](Axis axis, Move move) {
            const Buffer<Segment>& next = graph_[axis].next[move];
            return Sources({next.data(), next.size()}, graph_[across(axis)].size(), budget_);
        };
        const std::array<std::array<Sources, 2>, 2> sources{
            {{sourcesOn(0, Low), sourcesOn(0, High)}, {sourcesOn(1, Low), sourcesOn(1, High)}}};
        std::pmr::deque<std::pair<std::uint32_t, Segment>> queue({{0, dropped}, {1, dropped}}, &budget_);
        for (; !queue.empty(); queue.pop_front()) {
            const auto [reachedAxis, reached] = queue.front();
            const Axis axis = across(reachedAxis);
            for (const Sources& byMove : sources[axis]) {
                for (const Segment source : byMove.of(reached)) {
                    pacer_.spend(1);
                    if (source == dropped || graph_[axis].distance[source] != 0) continue;
                    graph_[axis].distance[source] = graph_[reachedAxis].distance[reached] + 1;
                    queue.emplace_back(axis, source);
                }
            }
        }
    }

    Buffer<bool> settledSegments(Axis axis) {
        Buffer<bool> settled(graph_[axis].size(), budget_);
        forEachSegment(axis, [&](Segment segment) {
            for (const Move first : {Low, High})
                for (const Move second : {Low, High})
                    settled[graph_[across(axis)].next[second][graph_[axis].next[first][segment]]] = true;
        });
        return settled;
    }

    /// A counting sort: the settled segments by falling distance, then the rest.
    Buffer<Segment> numbering(Axis axis, const Buffer<bool>& settled) {
        AxisSegments& segments = graph_[axis];
        const std::uint32_t farthest =
            *std::max_element(segments.distance.data(), segments.distance.data() + segments.size());
        const auto rank = [&](Segment segment) {
            return farthest - (settled[segment] ? segments.distance[segment] : 0);
        };
        Buffer<Segment> nextNumber(std::size_t{farthest} + 2, budget_);
        forEachSegment(axis, [&](Segment segment) { ++nextNumber[rank(segment) + 1]; });
        nextNumber[0] = 1;
        for (std::size_t at = 1; at < nextNumber.size(); ++at) nextNumber[at] += nextNumber[at - 1];
        segments.settledEnd = nextNumber[farthest];
        Buffer<Segment> numbers(segments.size(), budget_);
        forEachSegment(axis, [&](Segment segment) { numbers[segment] = nextNumber[rank(segment)]++; });
        return numbers;
    }

    void renumber(Axis axis, const std::array<Buffer<Segment>, 2>& numbers) {
        const auto permuted = [&]<typename T>(const Buffer<T>& old, const auto& convert) {
            Buffer<T> moved(old.size(), budget_);
            forEachSegment(axis,
                           [&](Segment segment) { moved[numbers[axis][segment]] = convert(old[segment]); });
            return moved;
        };
        AxisSegments& segments = graph_[axis];
        for (Buffer<Segment>& next : segments.next)
            next = permuted(next, [&](Segment target) { return numbers[across(axis)][target]; });
        segments.distance = permuted(segments.distance, std::identity{});
        const Buffer<bool> isStart = permuted(starts_[axis], std::identity{});
        segments.start = {
            static_cast<std::size_t>(std::count(isStart.data(), isStart.data() + isStart.size(), true)),
            budget_};
        std::size_t count = 0;
        forEachSegment(axis, [&](Segment segment) {
            if (isStart[segment]) segments.start[count++] = segment;
        });
    }

    const GridBits& bits_;
    Budget& budget_;
    Pacer pacer_;
    std::array<Buffer<Segment>, 2> segmentAt_;
    std::array<Buffer<bool>, 2> starts_;
    SegmentGraph graph_;
};

}  // namespace

Sources::Sources(std::span<const Segment> next, std::size_t targets, Budget& budget)
    : starts_(targets + 2, budget), sources_(next.size(), budget) {
    Pacer pacer(budget);
    for (const Segment target : next) ++starts_[target + 2];
    for (std::size_t at = 2; at < starts_.size(); ++at) starts_[at] += starts_[at - 1];
    for (Segment source = 0; source < next.size(); ++source) {
        pacer.spend(1);
        sources_[starts_[next[source] + 1]++] = source;
    }
}

std::uint32_t AxisSegments::farthest(Balls balls) const {
    if (balls.empty()) return 0;
    if (areSettled(balls)) return distance[balls.front()];
    std::uint32_t most = 0;
    for (const Segment ball : balls) most = std::max(most, distance[ball]);
    return most;
}

bool AxisSegments::isUseful(Move move, Balls balls) const {
    if (tiltsIn(move) == 1) return true;
    const Buffer<Segment>& second = next[move == LowThenHigh ? High : Low];
    const bool settled = areSettled(balls);
    for (std::size_t at = balls.size(); at-- > 0;) {
        if (settled && distance[balls[at]] > 1) break;  // only the nearest touch a hole
        if (next[move][balls[at]] != second[balls[at]]) return true;
    }
    return false;
}

SegmentGraph buildSegmentGraph(const GridBits& bits, std::span<const Word> start, Budget& budget) {
    return GraphBuilder(bits, budget).build(start);
}

Mover::Mover(const SegmentGraph& graph, Budget& budget)
    : graph_(graph), seen_(wordsFor(std::max(graph[0].size(), graph[1].size())), budget) {}

Balls Mover::apply(Axis axis, Move move, Balls balls, Segment* out) {
    const Segment* next = graph_[axis].next[move].data();
    Segment* end = out;
    if (balls.size() * 8 < seen_.size()) {
        for (const Segment ball : balls)
            if (next[ball] != dropped) *end++ = next[ball];
        std::sort(out, end);
        return {out, std::unique(out, end)};
    }
    const bool settled = !balls.empty() && graph_[axis].areSettled(balls);
    const std::span seen(seen_.data(), settled ? wordsFor(graph_[across(axis)].settledEnd) : seen_.size());
    for (const Segment ball : balls) setBit(seen.data(), next[ball]);
    clearBit(seen.data(), dropped);
    forEachBit(seen, [&](std::size_t segment) { *end++ = static_cast<Segment>(segment); });
    std::ranges::fill(seen, 0);
    return {out, end};
}

}  // namespace mazestep
