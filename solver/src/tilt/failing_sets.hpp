#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <vector>

#include "tilt/refutation.hpp"

namespace mazestep {

/// Sets of balls that are proved to need many tilts. Each rules out every set that contains it.
///
/// Sequences that end alike leave nearly the same balls. So the sets are filed by the latest tilts that led
/// to them, and a look-up scans only one small bucket. Threads may share it. It may forget, but it is never
/// wrong.
class FailingSets {
public:
    /// The balls of a set, among the few segments that can hold a ball after its latest tilts.
    struct Key {
        std::array<Word, 3> balls{};
        int tilts = 0;
        std::uint32_t context = 0;
        std::uint32_t shelf = 0;
        std::uint16_t earlierTilts = 0;
    };

    FailingSets(const SegmentGraph& graph, int mostTilts, Budget& budget);

    /// Asks whether settled balls drain in `tilts`. There is no key beyond `mostTilts`.
    std::optional<Key> keyOf(const Position& position, int tilts) const;
    /// Starts to load the key's bucket.
    void prefetch(const Key& key);
    /// Looks for a subset that needs more tilts than the key has.
    bool find(const Key& key, Refutation& found);
    /// Keeps what refuted the key.
    void add(Key key, const Refutation& refutation);

private:
    static constexpr std::size_t bucketSize = 64;
    /// A shelf serves two numbers of tilts. This bit marks the lower, and the sets that fail only in that.
    static constexpr std::size_t fewerTilts = 0;
    /// The bit of every segment that a context does not list.
    static constexpr std::size_t unlisted = 3 * wordBits - 1;

    struct Bucket {
        std::uint32_t count;
        std::uint32_t depth;  ///< its sets share so many bits of `earlierTilts`
        std::array<Word, bucketSize> farthestBalls;
        std::array<std::array<Word, 2>, bucketSize> otherBalls;
        std::array<std::uint16_t, bucketSize> earlierTilts;

        void put(std::size_t at, const Key& key);
    };
    /// The sets of one context that need about the same number of tilts, in an extendible hash table.
    struct Shelf {
        std::pmr::vector<Bucket*> directory;
        std::uint32_t buckets = 0;
        std::uint32_t locked = 0;

        Bucket& bucketOf(const Key& key) { return *directory[key.earlierTilts & (directory.size() - 1)]; }
    };

    void listContexts(const SegmentGraph& graph);
    void setBalls(Key& key, Balls balls) const;
    bool split(Shelf& shelf, const Key& key);
    /// Gives null once memory is short.
    Bucket* newBucket();

    Budget& budget_;
    int mostTilts_;
    PerAxis<int> parity_;
    std::size_t side_;
    int contextTilts_ = 0;
    std::size_t contexts_ = 0;
    Buffer<std::uint8_t> bitOf_;  ///< by context and segment
    Buffer<Segment> segmentOf_;   ///< by context and bit
    std::pmr::vector<Shelf> shelves_;

    std::mutex chunksMutex_;
    std::vector<Buffer<Bucket>> chunks_;
    std::size_t usedInLastChunk_ = 0;
    std::size_t bucketCount_ = 0;
    std::size_t mostBuckets_;
};

}  // namespace mazestep
