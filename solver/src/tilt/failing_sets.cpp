#include "tilt/failing_sets.hpp"

#include <hwy/cache_control.h>

#include <algorithm>
#include <atomic>
#include <bit>
#include <cstddef>
#include <limits>

namespace mazestep {
namespace {

template <typename T>
T acquired(T& shared) {
    return std::atomic_ref(shared).load(std::memory_order_acquire);
}

template <typename T>
void publish(T& shared, std::type_identity_t<T> value) {
    std::atomic_ref(shared).store(value, std::memory_order_release);
}

/// Makes a bucket's version odd for a while, unless another thread has done so.
class Writing {
public:
    explicit Writing(std::uint32_t& version)
        : version_(version), before_(std::atomic_ref(version).fetch_or(1, std::memory_order_acquire)) {}
    Writing(const Writing&) = delete;
    Writing& operator=(const Writing&) = delete;
    ~Writing() {
        if (isGranted()) publish(version_, before_ + 2);
    }

    bool isGranted() const { return before_ % 2 == 0; }

private:
    std::uint32_t& version_;
    std::uint32_t before_;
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
      codes_(graph, budget),
      shelves_((static_cast<std::size_t>(mostTilts) / 2 + 2) * codes_.contexts(), budget),
      directories_(&budget),
      mostBuckets_(std::min(mostBucketBytes, budget.bytesLeft() / 8 * 5) / sizeof(Bucket)) {}

FailingSets::Key FailingSets::keyOf(Axis axis, History history, const SetCode& balls, int tilts) const {
    const auto level = static_cast<std::size_t>(tilts) + static_cast<std::size_t>(parity_[axis]);
    return {
        .balls = {balls[0] | (level % 2 == 0 ? fewerTilts : 0), balls[1], balls[2]},
        .tilts = tilts,
        .shelf = static_cast<std::uint32_t>(level / 2 * codes_.contexts() + codes_.numberOf(axis, history)),
        .earlierTilts = static_cast<std::uint16_t>(history >> codes_.tiltsInContext())};
}

void FailingSets::prefetchAfter(Axis axis, History history, int tilts) {
    if (tilts < 2) return;
    const std::array buckets{bucketOf(keyOf(across(axis), extended(history, Low), {}, tilts - 1)),
                             bucketOf(keyOf(across(axis), extended(history, High), {}, tilts - 1))};
    for (History lastTwo = 0; lastTwo < 4; ++lastTwo)
        if (Bucket** const slot = slotOf(keyOf(axis, 4 * history + lastTwo, {}, tilts - 2)))
            hwy::Prefetch(slot);
    constexpr std::size_t lineBytes = 64;
    for (std::size_t at = 0; at < offsetof(Bucket, earlierTilts); at += lineBytes)
        for (const Bucket* const bucket : buckets)
            if (bucket != nullptr) hwy::Prefetch(&std::as_bytes(std::span(bucket, 1))[at]);
}

FailingSets::Bucket** FailingSets::slotOf(const Key& key) {
    Shelf& shelf = shelves_[key.shelf];
    const std::uint32_t size = acquired(shelf.size);
    return size == 0 ? nullptr : acquired(shelf.directory) + (key.earlierTilts & (size - 1));
}

FailingSets::Bucket* FailingSets::bucketOf(const Key& key) {
    Bucket** const slot = slotOf(key);
    return slot == nullptr ? nullptr : acquired(*slot);
}

std::optional<Blame> FailingSets::find(const Key& key) {
    Bucket* const bucket = bucketOf(key);
    if (bucket == nullptr) return std::nullopt;
    const std::uint32_t version = acquired(bucket->version);
    const std::size_t count = std::min<std::size_t>(acquired(bucket->count), bucketSize);
    const SetCode absent{~key.balls[0], ~key.balls[1], ~key.balls[2]};
    std::array<std::uint8_t, bucketSize> likely;
    std::size_t likelyCount = 0;
    for (std::size_t at = 0; at < count; ++at) {
        likely[likelyCount] = static_cast<std::uint8_t>(at);
        likelyCount += (acquired(bucket->farthestBalls[at]) & absent[0]) == 0 ? 1 : 0;
    }
    std::size_t subsets = 0;
    for (const std::uint8_t at : std::span(likely).first(likelyCount)) {
        auto& [second, third] = bucket->otherBalls[at];
        likely[subsets] = at;
        subsets += ((acquired(second) & absent[1]) | (acquired(third) & absent[2])) == 0 ? 1 : 0;
    }
    if (subsets == 0) {
        // The set will be searched now, and what refutes it goes here.
        hwy::Prefetch(&bucket->otherBalls[count % bucketSize]);
        hwy::Prefetch(&bucket->earlierTilts[count % bucketSize]);
        return std::nullopt;
    }
    SetCode smallest{};
    int fewest = std::numeric_limits<int>::max();
    for (const std::uint8_t at : std::span(likely).first(subsets)) {
        const SetCode balls{acquired(bucket->farthestBalls[at]), acquired(bucket->otherBalls[at][0]),
                            acquired(bucket->otherBalls[at][1])};
        const int size =
            subsets == 1 ? 0 : std::popcount(balls[0]) + std::popcount(balls[1]) + std::popcount(balls[2]);
        if (size < fewest) smallest = balls;
        fewest = std::min(fewest, size);
    }
    // What was read while another thread wrote may be torn.
    if (version % 2 != 0 || acquired(bucket->version) != version) return std::nullopt;
    const bool failsInMoreToo = (key.balls[0] & ~smallest[0] & fewerTilts) != 0;
    return Blame{without(smallest, {fewerTilts}), key.tilts + (failsInMoreToo ? 2 : 1)};
}

void FailingSets::add(const Key& key, const Blame& blame) {
    SetCode balls = blame.balls;
    if (blame.needs == key.tilts + 1) balls[0] |= key.balls[0] & fewerTilts;
    if (bucketOf(key) == nullptr) open(shelves_[key.shelf]);
    Bucket* const bucket = bucketOf(key);
    if (bucket == nullptr) return;
    const Writing writing(bucket->version);
    if (!writing.isGranted()) return;
    bucket->append(balls, key.earlierTilts);
    if (bucket->count % bucketSize == 0) split(*bucket, key);
}

/// A bucket that cannot be split writes over its oldest sets.
void FailingSets::Bucket::append(const SetCode& balls, std::uint16_t tilts) {
    const std::size_t at = count % bucketSize;
    publish(farthestBalls[at], balls[0]);
    publish(otherBalls[at][0], balls[1]);
    publish(otherBalls[at][1], balls[2]);
    earlierTilts[at] = tilts;
    publish(count, static_cast<std::uint16_t>(count + 1U < 2 * bucketSize ? count + 1U : bucketSize));
}

void FailingSets::open(Shelf& shelf) {
    const std::scoped_lock lock(growth_);
    if (shelf.size > 0) return;
    Bucket* const first = newBucket();
    if (first == nullptr || !growDirectory(shelf)) return;
    shelf.directory[0] = first;
    publish(shelf.size, 1);
}

/// Divides a full bucket by one more tilt.
void FailingSets::split(Bucket& full, const Key& key) {
    const std::scoped_lock lock(growth_);
    Shelf& shelf = shelves_[key.shelf];
    const std::uint32_t bit = std::uint32_t{1} << full.depth;
    const bool mustDouble = bit == shelf.size;
    // Another thread may have split it just before this one wrote.
    if (bucketOf(key) != &full) return;
    if (full.depth == 16 || (mustDouble && bit > 16 * (shelf.buckets + 1))) return;
    Bucket* const high = newBucket();
    if (high == nullptr || (mustDouble && !growDirectory(shelf))) return;
    if (mustDouble) publish(shelf.size, 2 * bit);
    ++shelf.buckets;
    high->depth = ++full.depth;
    publish(full.count, 0);
    for (std::size_t at = 0; at < bucketSize; ++at) {
        Bucket& half = (full.earlierTilts[at] & bit) != 0 ? *high : full;
        half.append({full.farthestBalls[at], full.otherBalls[at][0], full.otherBalls[at][1]},
                    full.earlierTilts[at]);
    }
    for (std::uint32_t at = (key.earlierTilts & (bit - 1)) + bit; at < shelf.size; at += 2 * bit)
        publish(shelf.directory[at], high);
}

bool FailingSets::growDirectory(Shelf& shelf) {
    return fitsInMemory([&] {
        std::pmr::polymorphic_allocator<Bucket*> allocator(&directories_);
        Bucket** const larger = allocator.allocate(std::max<std::size_t>(2 * std::size_t{shelf.size}, 1));
        std::copy_n(shelf.directory, shelf.size, std::copy_n(shelf.directory, shelf.size, larger));
        publish(shelf.directory, larger);
    });
}

FailingSets::Bucket* FailingSets::newBucket() {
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
