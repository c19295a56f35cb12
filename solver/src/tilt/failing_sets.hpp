#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <vector>

#include "tilt/set_codes.hpp"

namespace mazestep {

/// Says why a coded set does not drain in time: these of its balls need so many tilts by themselves.
struct Blame {
    SetCode balls{};
    int needs = 0;
};

/// Sets of balls that are proved to need many tilts. Each rules out every set that contains it.
///
/// Sequences that end alike leave nearly the same balls. So the sets are filed by the latest tilts that led
/// to them, and a look-up scans only one small bucket. Threads may share it, and no look-up waits. It may
/// forget, but it is never wrong.
class FailingSets {
public:
    /// Asks whether a set drains in so many tilts.
    struct Key {
        SetCode balls{};
        int tilts = 0;
        std::uint32_t shelf = 0;
        std::uint16_t earlierTilts = 0;
    };

    FailingSets(const SegmentGraph& graph, int mostTilts, Budget& budget);

    const SetCodes& codes() const { return codes_; }
    /// There is no key for more tilts than this.
    int mostTilts() const { return mostTilts_; }
    Key keyOf(Axis axis, History history, const SetCode& balls, int tilts) const;
    /// Starts to load what the look-ups after the next two moves will read. That does not depend on the
    /// balls.
    void prefetchAfter(Axis axis, History history, int tilts);
    /// Looks for a subset that needs more tilts than the key has.
    std::optional<Blame> find(const Key& key);
    /// Keeps what refuted the key.
    void add(const Key& key, const Blame& blame);

private:
    static constexpr std::size_t bucketSize = 64;
    /// A shelf serves two numbers of tilts. This bit marks the lower, and the sets that fail only in that.
    static constexpr Word fewerTilts = 1;

    struct Bucket {
        std::uint32_t version;  ///< odd while a thread writes
        std::uint16_t count;
        std::uint16_t depth;  ///< its sets share so many bits of `earlierTilts`
        std::array<Word, bucketSize> farthestBalls;
        std::array<std::array<Word, 2>, bucketSize> otherBalls;
        std::array<std::uint16_t, bucketSize> earlierTilts;

        void append(const SetCode& balls, std::uint16_t tilts);
    };
    /// The sets of one context that need about the same number of tilts, in an extendible hash table.
    struct Shelf {
        Bucket** directory;  ///< is replaced before `size` grows
        std::uint32_t size;
        std::uint32_t buckets;
    };

    Bucket** slotOf(const Key& key);
    Bucket* bucketOf(const Key& key);
    void open(Shelf& shelf);
    void split(Bucket& full, const Key& key);
    bool growDirectory(Shelf& shelf);
    /// Gives null once memory is short.
    Bucket* newBucket();

    Budget& budget_;
    int mostTilts_;
    PerAxis<int> parity_;
    SetCodes codes_;
    Buffer<Shelf> shelves_;

    std::mutex growth_;
    std::pmr::monotonic_buffer_resource directories_;  ///< a reader may still be in an old one
    std::vector<Buffer<Bucket>> chunks_;
    std::size_t usedInLastChunk_ = 0;
    std::size_t bucketCount_ = 0;
    std::size_t mostBuckets_;
};

}  // namespace mazestep
