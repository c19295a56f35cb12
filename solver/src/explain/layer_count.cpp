// After a tilt, each ball rests at one end of its segment. So the tilt and a set of segments stand for a set
// of cells. Balls that rest against walls on several sides can be written in several ways, and each is marked
// as seen.
#include "explain/layer_count.hpp"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "tilt/ball_bits.hpp"
#include "tilt/fingerprint_set.hpp"

namespace mazestep {
namespace {

struct OneTilt {
    Axis axis;
    Move move;
    Heading heading;
};
constexpr std::array<OneTilt, 4> oneTilts{{{Axis::Horizontal, Low, Heading::West},
                                           {Axis::Horizontal, High, Heading::East},
                                           {Axis::Vertical, Low, Heading::North},
                                           {Axis::Vertical, High, Heading::South}}};

class LayerCounter {
public:
    LayerCounter(const GridBits& bits, Budget& budget)
        : graph_(buildSegmentGraph(bits, bits.free, budget, &labels_)),
          mover_(graph_, budget),
          pacer_(budget),
          seen_(budget),
          layer_(budget),
          nextLayer_(budget) {
        for (auto& masks : resting_)
            for (Buffer<Word>& mask : masks) mask = {wordsFor(mostSegments(graph_)), budget};
        forEachBit(bits.free, [&](std::size_t cell) { markRests(bits, cell); });
        labels_ = {};
    }

    std::optional<std::vector<std::uint64_t>> count(std::uint64_t depths, std::size_t mostSets) {
        std::vector<std::uint64_t> counts{1};
        std::size_t total = 1;
        for (std::size_t tilt = 0; tilt < oneTilts.size(); ++tilt) {
            const BallBits start = mover_.pack(graph_[oneTilts[tilt].axis].startBalls());
            follow(tilt, start, start.fingerprint(), !movesStart_[tilt]);
        }
        while (counts.size() < depths) {
            std::swap(layer_, nextLayer_);
            nextLayer_.sets.clear();
            nextLayer_.words.clear();
            isLastLayer_ = counts.size() + 1 == depths;
            std::uint64_t& count = counts.emplace_back();
            for (const Reached& set : layer_.sets) {
                if (!seen_.insert(keyOf(set.tilt, set.print))) continue;
                ++count;
                if (++total > mostSets) return std::nullopt;
                expand(set);
            }
        }
        return counts;
    }

private:
    struct Reached {
        Fingerprint print;
        std::size_t begin;  ///< an index into its layer's words
        std::uint32_t firstWord;
        std::uint32_t wordCount;
        std::size_t tilt;
        bool hasDropped;  ///< whether that tilt dropped a ball
    };
    struct Layer {
        explicit Layer(Budget& budget) : sets(&budget), words(&budget) {}
        std::pmr::vector<Reached> sets;  ///< with their repeats
        std::pmr::vector<Word> words;
    };

    static Fingerprint keyOf(std::size_t tilt, Fingerprint print) {
        print.add(tilt);
        return print;
    }

    void markRests(const GridBits& bits, std::size_t cell) {
        pacer_.spend(1);
        const auto restsUnder = [&](std::size_t tilt) {
            return bits.isWall(cell + indexStep(oneTilts[tilt].heading, bits.stride));
        };
        for (std::size_t tilt = 0; tilt < oneTilts.size(); ++tilt) {
            movesStart_[tilt] = movesStart_[tilt] || !restsUnder(tilt);
            for (std::size_t other = 0; other < oneTilts.size() && restsUnder(tilt); ++other)
                if (restsUnder(other))
                    setBit(resting_[tilt][other].data(), labels_[oneTilts[tilt].axis][cell]);
        }
    }

    bool allRest(BallBits balls, std::size_t tilt, std::size_t other) const {
        const Word* const resting = resting_[tilt][other].data() + balls.firstWord;
        return std::equal(balls.words.begin(), balls.words.end(), resting,
                          [](Word word, Word mask) { return (word & ~mask) == 0; });
    }

    /// Most tilts drop nothing, so a loop with no early exit is the quicker.
    bool dropsAny(BallBits balls, std::size_t tilt) const {
        const Word* surviving = resting_[tilt][tilt].data() + balls.firstWord;
        Word dropping = 0;
        for (const Word word : balls.words) dropping |= word & ~*surviving++;
        return dropping != 0;
    }

    void expand(const Reached& set) {
        pacer_.spend(16 + 4 * std::size_t{set.wordCount});
        const BallBits balls{set.firstWord, std::span(layer_.words).subspan(set.begin, set.wordCount)};
        const BallBits across = mover_.apply(oneTilts[set.tilt].axis, oneTilts[set.tilt].move, balls);
        const Fingerprint print = across.fingerprint();
        for (const std::size_t tilt : {set.tilt ^ 2, set.tilt ^ 3}) seen_.prefetch(keyOf(tilt, print));
        // After a tilt that dropped nothing, its opposite gives a set that was reached without it.
        if (const bool movesNone = allRest(balls, set.tilt, set.tilt ^ 1); movesNone || set.hasDropped)
            follow(set.tilt ^ 1, balls, set.print, movesNone);
        for (const std::size_t tilt : {set.tilt ^ 2, set.tilt ^ 3})
            follow(tilt, across, print, allRest(balls, set.tilt, tilt));
    }

    /// `balls` are the segments along the tilt's axis, before the holes take any.
    void follow(std::size_t tilt, BallBits balls, Fingerprint print, bool movesNone) {
        if (movesNone) seen_.insert(keyOf(tilt, print));
        if (movesNone || isLastLayer_) return;
        std::pmr::vector<Word>& words = nextLayer_.words;
        words.insert(words.end(), balls.words.begin(), balls.words.end());
        const std::span<Word> copy = std::span(words).last(balls.words.size());
        BallBits left{balls.firstWord, copy};
        const bool hasDropped = dropsAny(left, tilt);
        if (hasDropped) {
            std::transform(copy.begin(), copy.end(), resting_[tilt][tilt].data() + balls.firstWord,
                           copy.begin(), std::bit_and());
            left = left.trimmed();
            print = left.fingerprint();
        }
        seen_.prefetch(keyOf(tilt, print));
        nextLayer_.sets.push_back({.print = print,
                                   .begin = static_cast<std::size_t>(left.words.data() - words.data()),
                                   .firstWord = static_cast<std::uint32_t>(left.firstWord),
                                   .wordCount = static_cast<std::uint32_t>(left.words.size()),
                                   .tilt = tilt,
                                   .hasDropped = hasDropped});
    }

    SegmentLabels labels_;
    SegmentGraph graph_;
    BitMover mover_;
    Pacer pacer_;
    /// By two tilts, the segments whose ball survives the first, and would then not be moved by the second.
    std::array<std::array<Buffer<Word>, oneTilts.size()>, oneTilts.size()> resting_;
    std::array<bool, oneTilts.size()> movesStart_{};
    FingerprintSet seen_;
    Layer layer_;
    Layer nextLayer_;
    bool isLastLayer_ = false;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> countLayers(const Grid& board, std::uint64_t depths,
                                                      std::size_t mostSets, Budget& budget) {
    if (depths == 0) return std::vector<std::uint64_t>();
    return LayerCounter(GridBits::of(board), budget).count(depths, mostSets);
}

}  // namespace mazestep
