#pragma once

#include <array>
#include <cstdint>
#include <memory_resource>
#include <mutex>
#include <optional>
#include <vector>

#include "tilt/refutation.hpp"
#include "tilt/set_codes.hpp"

namespace mazestep {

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
        std::uint32_t context = 0;
        std::uint32_t shelf = 0;
        std::uint16_t earlierTilts = 0;
    };

    FailingSets(const SegmentGraph& graph, int mostTilts, Budget& budget);

    const SetCodes& codes() const { return codes_; }
    /// There is no key for more tilts than this.
    int mostTilts() const { return mostTilts_; }
    /// The key of the settled balls after a move, with `tilts` left then. Its bucket starts to load.
    Key keyAfter(const Position& position, Move move, int tilts);
    /// Looks for a subset that needs more tilts than the key has, and writes its balls to `room`.
    std::optional<Refutation> find(const Key& key, Segment* room);
    /// Keeps what refuted the key.
    void add(const Key& key, const Refutation& refutation);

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

    Bucket* bucketOf(const Key& key);
    void open(Shelf& shelf);
    void split(Bucket& full, const Key& key);
    bool growDirectory(Shelf& shelf);
    /// Gives null once memory is short.
    Bucket* newBucket();

    Budget& budget_;
    const SegmentGraph& graph_;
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
