#include "tilt/bound_table.hpp"

#include <hwy/cache_control.h>

#include <bit>

namespace mazestep {
namespace {

constexpr int boundBits = 16;
constexpr std::uint64_t boundMask = (1 << boundBits) - 1;
constexpr std::uint64_t keyMask = ~std::uint64_t{0} << (2 * boundBits);

constexpr auto multipliers = [] {
    std::array<Fingerprint, 64> random{};
    for (std::size_t at = 0; at < random.size(); ++at) random[at].add(at);
    return random;
}();

std::uint64_t load(std::uint64_t& word) {
    return std::atomic_ref(word).load(std::memory_order_relaxed);
}

void store(std::uint64_t& word, std::uint64_t value) {
    std::atomic_ref(word).store(value, std::memory_order_relaxed);
}

BoundTable::Bounds boundsIn(std::uint64_t data) {
    return {static_cast<int>((data >> boundBits) & boundMask),
            BoundTable::unbounded - static_cast<int>(data & boundMask)};
}

bool matches(BallsKey key, std::uint64_t check, std::uint64_t data) {
    return (check ^ data) == key.first && ((data ^ key.second) & keyMask) == 0;
}

}  // namespace

BallsKey::BallsKey(Axis axis, Balls balls) {
    // Sums of products run in parallel, unlike the steps of add().
    for (std::size_t begin = 0; begin < balls.size(); begin += multipliers.size()) {
        const Balls block = balls.subspan(begin, std::min(balls.size() - begin, multipliers.size()));
        for (std::size_t at = 0; at < block.size(); ++at) {
            first += block[at] * multipliers[at].first;
            second += block[at] * multipliers[at].second;
        }
        add(indexOf(axis));
    }
}

BoundTable::BoundTable(Budget& budget) : budget_(budget), buckets_(256, budget) {}

void BoundTable::prefetch(BallsKey key) const {
    hwy::Prefetch(&buckets_[bucketOf(key.first)]);
}

BoundTable::Bounds BoundTable::find(BallsKey key) {
    for (Entry& entry : buckets_[bucketOf(key.first)]) {
        const std::uint64_t data = load(entry.data);
        if (matches(key, load(entry.check), data)) return boundsIn(data);
    }
    return {};
}

void BoundTable::tighten(BallsKey key, Bounds bounds) {
    // With no entry of its own, it replaces the one that was cheapest to prove.
    Bucket& bucket = buckets_[bucketOf(key.first)];
    Entry* chosen = bucket.data();
    int cheapest = unbounded + 1;
    for (Entry& entry : bucket) {
        const std::uint64_t data = load(entry.data);
        const Bounds old = boundsIn(data);
        if (matches(key, load(entry.check), data)) {
            bounds = {std::max(bounds.atLeast, old.atLeast), std::min(bounds.atMost, old.atMost)};
            chosen = &entry;
            break;
        }
        const int worth = old.atMost < unbounded ? old.atMost : old.atLeast;
        if (worth < cheapest) {
            cheapest = worth;
            chosen = &entry;
        }
    }
    const auto atLeast = static_cast<std::uint64_t>(std::min(bounds.atLeast, unbounded));
    const auto slack = static_cast<std::uint64_t>(unbounded - std::min(bounds.atMost, unbounded));
    const std::uint64_t data = (key.second & keyMask) | (atLeast << boundBits) | slack;
    store(chosen->data, data);
    store(chosen->check, key.first ^ data);
}

void BoundTable::reserve(std::size_t sets) {
    constexpr std::size_t mostBytes = std::size_t{1} << 28;  // More takes too long to give back after a stop.
    const std::size_t affordable = std::min(mostBytes, budget_.bytesLeft() / 3) / sizeof(Bucket);
    const std::size_t count = std::min(std::bit_ceil(sets / Bucket().size()), std::bit_floor(affordable));
    if (count <= buckets_.size()) return;
    Buffer<Bucket> old;
    if (!fitsInMemory([&] { old = std::exchange(buckets_, Buffer<Bucket>(count, budget_)); })) return;
    Pacer pacer(budget_);
    for (std::size_t at = 0; at < old.size(); ++at) {
        pacer.spend(count / old.size());
        for (std::size_t slot = 0; slot < old[at].size(); ++slot) {
            const Entry entry = old[at][slot];
            if (entry.data != 0) buckets_[bucketOf(entry.check ^ entry.data)][slot] = entry;
        }
    }
}

}  // namespace mazestep
