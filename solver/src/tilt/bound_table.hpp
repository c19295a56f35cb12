#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

#include "tilt/fingerprint.hpp"
#include "tilt/segment_graph.hpp"

namespace mazestep {

/// This identifies a set of balls. The table keeps 96 bits of it.
struct BallsKey : Fingerprint {
    BallsKey() = default;
    BallsKey(Axis axis, Balls balls);
};

/// Holds the proved bounds of whole sets of balls. Threads share it without locks. It may forget a set.
class BoundTable {
public:
    static constexpr int unbounded = 65535;

    struct Bounds {
        int atLeast = 0;
        int atMost = unbounded;  ///< only spares a probe its work, so it need not be proved
    };

    explicit BoundTable(Budget& budget);

    void prefetch(BallsKey key) const;
    Bounds find(BallsKey key);
    /// Bounds from `unbounded` up are not kept.
    void tighten(BallsKey key, Bounds bounds);

    /// Makes room for so many sets, as far as the budget allows. No search may be running.
    void reserve(std::size_t sets);

private:
    /// `check` is the first half of the key xor `data`, so a torn write matches no key.
    struct Entry {
        std::uint64_t check;
        std::uint64_t data;  ///< 32 bits of the second half, then atLeast and unbounded - atMost
    };
    using Bucket = std::array<Entry, 4>;

    std::size_t bucketOf(std::uint64_t first) const { return first & (buckets_.size() - 1); }

    Budget& budget_;
    Buffer<Bucket> buckets_;
};

}  // namespace mazestep
