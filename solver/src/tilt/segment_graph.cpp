#include "tilt/segment_graph.hpp"

#include <algorithm>
#include <deque>
#include <utility>

#include "tilt/sources.hpp"

namespace mazestep {
namespace {

class GraphBuilder {
public:
    GraphBuilder(const GridBits& bits, Budget& budget) : bits_(bits), budget_(budget), pacer_(budget) {}

    SegmentGraph build(std::span<const Word> start, SegmentLabels* labels) && {
        for (const Axis axis : bothAxes) label(axis);
        for (const Axis axis : bothAxes) {
            link(axis);
            markStart(axis, start);
        }
        if (labels == nullptr) segmentAt_ = {};
        measureDistances();
        const PerAxis<Buffer<bool>> settled = settledSegments();
        PerAxis<Buffer<Segment>> numbers;
        for (const Axis axis : bothAxes) numbers[axis] = numbering(axis, settled[axis]);
        for (const Axis axis : bothAxes) renumber(axis, numbers);
        if (labels != nullptr) {
            for (const Axis axis : bothAxes)
                forEachCell(bits_.free, [&](std::size_t at) {
                    segmentAt_[axis][at] = numbers[axis][segmentAt_[axis][at]];
                });
            *labels = std::move(segmentAt_);
        }
        return std::move(graph_);
    }

private:
    std::size_t stepAlong(Axis axis) const { return axis == Axis::Horizontal ? 1 : bits_.stride; }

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

    /// Goes breadth-first from the holes. It needs no reversal, which drops a lone ball no sooner than one
    /// tilt.
    void measureDistances() {
        PerAxis<std::vector<Sources>> sources;
        std::pmr::deque<std::pair<Axis, Segment>> queue(&budget_);
        for (const Axis axis : bothAxes) {
            for (const Move move : {Low, High})
                sources[axis].emplace_back(graph_[axis].next[move].span(), graph_[across(axis)].size(),
                                           budget_);
            forEachSegment(axis, [&](Segment segment) { graph_[axis].distance[segment] = never; });
            queue.emplace_back(axis, dropped);
        }
        for (; !queue.empty(); queue.pop_front()) {
            const auto [reachedAxis, reached] = queue.front();
            const Axis axis = across(reachedAxis);
            for (const Sources& byMove : sources[axis]) {
                for (const Segment source : byMove.of(reached)) {
                    pacer_.spend(1);
                    if (graph_[axis].distance[source] != never) continue;
                    graph_[axis].distance[source] = graph_[reachedAxis].distance[reached] + 1;
                    queue.emplace_back(axis, source);
                }
            }
        }
    }

    /// Marks the segments that a ball can be in after two moves or more.
    PerAxis<Buffer<bool>> settledSegments() {
        PerAxis<Buffer<bool>> settled;
        for (const Axis axis : bothAxes) settled[axis] = {graph_[axis].size(), budget_};
        std::pmr::deque<std::pair<Axis, Segment>> queue(&budget_);
        const auto settleAfter = [&](Axis axis, Segment segment) {
            for (const Move move : {Low, High}) {
                const Segment next = graph_[axis].next[move][segment];
                if (!std::exchange(settled[across(axis)][next], true)) queue.emplace_back(across(axis), next);
            }
        };
        for (const Axis axis : bothAxes) {
            forEachSegment(axis, [&](Segment segment) {
                if (!starts_[axis][segment]) return;
                for (const Move move : {Low, High})
                    settleAfter(across(axis), graph_[axis].next[move][segment]);
            });
        }
        for (; !queue.empty(); queue.pop_front()) {
            pacer_.spend(1);
            settleAfter(queue.front().first, queue.front().second);
        }
        return settled;
    }

    /// A counting sort puts the settled segments first, by falling distance.
    Buffer<Segment> numbering(Axis axis, const Buffer<bool>& settled) {
        AxisSegments& segments = graph_[axis];
        std::uint32_t lastRank = 1;
        forEachSegment(axis, [&](Segment segment) {
            if (segments.distance[segment] != never)
                lastRank = std::max(lastRank, segments.distance[segment] + 1);
        });
        const auto rank = [&](Segment segment) {
            return settled[segment] ? lastRank - std::min(segments.distance[segment], lastRank) : lastRank;
        };
        Buffer<Segment> nextNumber(std::size_t{lastRank} + 2, budget_);
        forEachSegment(axis, [&](Segment segment) { ++nextNumber[rank(segment) + 1]; });
        nextNumber[0] = 1;
        for (std::size_t at = 1; at < nextNumber.size(); ++at) nextNumber[at] += nextNumber[at - 1];
        segments.settledEnd = nextNumber[lastRank];
        Buffer<Segment> numbers(segments.size(), budget_);
        forEachSegment(axis, [&](Segment segment) { numbers[segment] = nextNumber[rank(segment)]++; });
        return numbers;
    }

    void renumber(Axis axis, const PerAxis<Buffer<Segment>>& numbers) {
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
    SegmentLabels segmentAt_;
    PerAxis<Buffer<bool>> starts_;
    SegmentGraph graph_;
};

}  // namespace

std::uint32_t AxisSegments::farthest(Balls balls) const {
    if (balls.empty()) return 0;
    if (areSettled(balls)) return distance[balls.front()];
    std::uint32_t most = 0;
    for (const Segment ball : balls) most = std::max(most, distance[ball]);
    return most;
}

bool AxisSegments::isUseful(Move move, Balls balls) const {
    if (tiltsIn(move) == 1) return true;
    const Buffer<Segment>& second = next[secondTiltOf(move)];
    const bool settled = areSettled(balls);
    for (std::size_t at = balls.size(); at-- > 0;) {
        if (settled && distance[balls[at]] > 1) break;  // Only the nearest touch a hole.
        if (next[move][balls[at]] != second[balls[at]]) return true;
    }
    return false;
}

std::size_t mostSegments(const SegmentGraph& graph) {
    return std::max(graph[Axis::Horizontal].size(), graph[Axis::Vertical].size());
}

std::size_t mostSettled(const SegmentGraph& graph) {
    return std::max(graph[Axis::Horizontal].settledEnd, graph[Axis::Vertical].settledEnd);
}

bool hasTraps(const SegmentGraph& graph) {
    // All that follows a trap is a trap, so there is a settled one, and it has the first number.
    return std::ranges::any_of(graph.items, [](const AxisSegments& segments) {
        return segments.settledEnd > 1 && segments.distance[1] == never;
    });
}

SegmentGraph buildSegmentGraph(const GridBits& bits, std::span<const Word> start, Budget& budget,
                               SegmentLabels* labels) {
    return GraphBuilder(bits, budget).build(start, labels);
}

}  // namespace mazestep
