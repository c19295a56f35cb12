#include "tilt/failing_sets.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <numeric>
#include <thread>

#include "tilt/mover.hpp"

namespace mazestep {
namespace {

/// A shelf is held for well under a microsecond, and threads seldom want the same one.
class SpinLock {
public:
    explicit SpinLock(std::uint32_t& word) : word_(word) {
        while (word_.exchange(1, std::memory_order_acquire) != 0) std::this_thread::yield();
    }
    SpinLock(const SpinLock&) = delete;
    SpinLock& operator=(const SpinLock&) = delete;
    ~SpinLock() { word_.store(0, std::memory_order_release); }

private:
    std::atomic_ref<std::uint32_t> word_;
};

/// More than this takes too long to give back after a stop.
constexpr std::size_t mostBucketBytes = std::size_t{1280} << 20;

/// Where the holes can be entered along one axis only, all lengths from an axis are even or all are odd.
int commonParity(const AxisSegments& segments) {
    const auto distances = segments.distance.span().first(segments.settledEnd);
    const auto odd =
        std::ranges::count_if(distances, [](std::uint32_t distance) { return distance % 2 != 0; });
    return 2 * odd > std::ssize(distances) ? 1 : 0;
}

}  // namespace

FailingSets::FailingSets(const SegmentGraph& graph, int mostTilts, Budget& budget)
    : budget_(budget),
      mostTilts_(mostTilts),
      parity_{{commonParity(graph[Axis::Horizontal]), commonParity(graph[Axis::Vertical])}},
      side_(mostSettled(graph)),
      shelves_(&budget),
      mostBuckets_(std::min(mostBucketBytes, budget.bytesLeft() / 8 * 5) / sizeof(Bucket)) {
    listContexts(graph);
    const std::size_t shelves = (static_cast<std::size_t>(mostTilts) / 2 + 2) * contexts_;
    shelves_.reserve(shelves);
    while (shelves_.size() < shelves) shelves_.push_back({.directory = std::pmr::vector<Bucket*>(&budget)});
}

/// A context is an axis and the latest few tilts. They are as few as will bring its segments down to one key.
void FailingSets::listContexts(const SegmentGraph& graph) {
    constexpr int shortestContext = 2;
    constexpr int longestContext = 8;
    Mover mover(graph, budget_);
    std::vector<std::pmr::vector<Segment>> lists;
    for (const Axis axis : bothAxes) {
        lists.emplace_back(graph[axis].settledEnd - 1, &budget_);
        std::iota(lists.back().begin(), lists.back().end(), 1);
    }
    const auto isTooLong = [](const auto& list) { return list.size() >= unlisted; };
    for (; contextTilts_ < shortestContext ||
           (contextTilts_ < longestContext && std::ranges::any_of(lists, isTooLong));
         ++contextTilts_) {
        std::vector<std::pmr::vector<Segment>> longer;
        for (std::size_t context = 0; context < 2 * lists.size(); ++context) {
            const Axis before = across(bothAxes[context % 2]);
            auto& list = longer.emplace_back(lists[context / 4 * 2 + indexOf(before)], &budget_);
            list.resize(mover.apply(before, allMoves[context / 2 % 2], list, list.data()).size());
        }
        lists = std::move(longer);
    }

    contexts_ = lists.size();
    bitOf_ = {contexts_ * side_, budget_};
    segmentOf_ = {contexts_ * unlisted, budget_};
    std::fill_n(bitOf_.data(), bitOf_.size(), unlisted);
    for (std::size_t context = 0; context < contexts_; ++context) {
        for (std::size_t bit = 1; bit <= std::min(lists[context].size(), unlisted - 1); ++bit) {
            bitOf_[context * side_ + lists[context][bit - 1]] = static_cast<std::uint8_t>(bit);
            segmentOf_[context * unlisted + bit] = lists[context][bit - 1];
        }
    }
}

std::optional<FailingSets::Key> FailingSets::keyOf(const Position& position, int tilts) const {
    if (tilts > mostTilts_) return std::nullopt;
    const std::size_t context =
        (2 * std::size_t{position.history} + indexOf(position.axis)) & (contexts_ - 1);
    const auto level = static_cast<std::size_t>(tilts) + static_cast<std::size_t>(parity_[position.axis]);
    Key key{.tilts = tilts,
            .context = static_cast<std::uint32_t>(context),
            .shelf = static_cast<std::uint32_t>(level / 2 * contexts_ + context),
            .earlierTilts = static_cast<std::uint16_t>(position.history >> contextTilts_)};
    setBalls(key, position.balls);
    if (level % 2 == 0) setBit(key.balls.data(), fewerTilts);
    return key;
}

void FailingSets::setBalls(Key& key, Balls balls) const {
    const std::uint8_t* const bitOf = &bitOf_[key.context * side_];
    key.balls = {};
    for (const Segment ball : balls) setBit(key.balls.data(), bitOf[ball]);
}

void FailingSets::prefetch(const Key& key) {
    Shelf& shelf = shelves_[key.shelf];
    const SpinLock lock(shelf.locked);
    if (shelf.directory.empty()) return;
    const Bucket& bucket = shelf.bucketOf(key);
    hwy::Prefetch(&bucket);
    for (std::size_t at = 7; at < bucketSize; at += 8) hwy::Prefetch(&bucket.farthestBalls[at]);
}

bool FailingSets::find(const Key& key, Refutation& found) {
    Shelf& shelf = shelves_[key.shelf];
    const SpinLock lock(shelf.locked);
    if (shelf.directory.empty()) return false;
    const Bucket& bucket = shelf.bucketOf(key);
    std::array<std::uint8_t, bucketSize> likely;
    std::size_t likelyCount = 0;
    for (std::size_t at = 0, count = std::min<std::size_t>(bucket.count, bucketSize); at < count; ++at) {
        likely[likelyCount] = static_cast<std::uint8_t>(at);
        likelyCount += (bucket.farthestBalls[at] & ~key.balls[0]) == 0 ? 1 : 0;
    }
    std::array<Word, 3> smallest{};
    int fewest = unlisted + 1;
    for (const std::size_t at : std::span(likely).first(likelyCount)) hwy::Prefetch(&bucket.otherBalls[at]);
    for (const std::size_t at : std::span(likely).first(likelyCount)) {
        const auto [second, third] = bucket.otherBalls[at];
        if (((second & ~key.balls[1]) | (third & ~key.balls[2])) != 0) continue;
        const int size =
            std::popcount(bucket.farthestBalls[at]) + std::popcount(second) + std::popcount(third);
        if (size < fewest) smallest = {bucket.farthestBalls[at], second, third};
        fewest = std::min(fewest, size);
    }
    if (fewest > int{unlisted}) return false;
    found.count = 0;
    found.needs =
        key.tilts + (testBit(key.balls.data(), fewerTilts) && !testBit(smallest.data(), fewerTilts) ? 2 : 1);
    clearBit(smallest.data(), fewerTilts);
    const Segment* segmentOf = &segmentOf_[key.context * unlisted];
    forEachBit(smallest, [&](std::size_t bit) { found.add(segmentOf[bit]); });
    return true;
}

void FailingSets::add(Key key, const Refutation& refutation) {
    const bool failsOnlyInFewer = testBit(key.balls.data(), fewerTilts) && refutation.needs == key.tilts + 1;
    setBalls(key, refutation.balls());
    if (testBit(key.balls.data(), unlisted)) return;
    if (failsOnlyInFewer) setBit(key.balls.data(), fewerTilts);
    Shelf& shelf = shelves_[key.shelf];
    const SpinLock lock(shelf.locked);
    if (shelf.directory.empty()) {
        Bucket* const first = newBucket();
        if (first == nullptr || !fitsInMemory([&] { shelf.directory.push_back(first); })) return;
    }
    while (shelf.bucketOf(key).count >= bucketSize && split(shelf, key)) continue;
    Bucket& bucket = shelf.bucketOf(key);
    bucket.put(bucket.count++ % bucketSize, key);
}

void FailingSets::Bucket::put(std::size_t at, const Key& key) {
    farthestBalls[at] = key.balls[0];
    otherBalls[at] = {key.balls[1], key.balls[2]};
    earlierTilts[at] = key.earlierTilts;
}

/// Divides the key's full bucket by one more tilt.
bool FailingSets::split(Shelf& shelf, const Key& key) {
    Bucket& low = shelf.bucketOf(key);
    const std::size_t bit = std::size_t{1} << low.depth;
    const bool mustDouble = bit == shelf.directory.size();
    if (low.depth == 16 || (mustDouble && bit > 16 * (shelf.buckets + 1))) return false;
    Bucket* const high = newBucket();
    if (high == nullptr) return false;
    ++shelf.buckets;
    if (mustDouble) {
        if (!fitsInMemory([&] { shelf.directory.resize(2 * bit); })) return false;
        std::copy_n(shelf.directory.data(), bit, shelf.directory.data() + bit);
    }
    for (std::size_t at = (key.earlierTilts & (bit - 1)) + bit; at < shelf.directory.size(); at += 2 * bit)
        shelf.directory[at] = high;
    high->depth = ++low.depth;
    low.count = 0;
    for (std::size_t at = 0; at < bucketSize; ++at) {
        Bucket& half = (low.earlierTilts[at] & bit) != 0 ? *high : low;
        half.put(half.count++,
                 {.balls = {low.farthestBalls[at], low.otherBalls[at][0], low.otherBalls[at][1]},
                  .earlierTilts = low.earlierTilts[at]});
    }
    return true;
}

FailingSets::Bucket* FailingSets::newBucket() {
    const std::scoped_lock lock(chunksMutex_);
    if (chunks_.empty() || usedInLastChunk_ == chunks_.back().size()) {
        constexpr std::size_t largestChunk = (std::size_t{16} << 20) / sizeof(Bucket);
        const std::size_t count = std::clamp<std::size_t>(bucketCount_ / 2, 32, largestChunk);
        if (bucketCount_ + count > mostBuckets_ || 4 * count * sizeof(Bucket) > budget_.bytesLeft())
            return nullptr;
        if (!fitsInMemory([&] { chunks_.emplace_back(count, budget_); })) {
            mostBuckets_ = bucketCount_;
            return nullptr;
        }
        bucketCount_ += count;
        usedInLastChunk_ = 0;
    }
    return &chunks_.back()[usedInLastChunk_++];
}

}  // namespace mazestep
