// After a tilt, each ball rests at one end of its segment. So the tilt and a set of segments stand for a set
// of cells. Balls that rest against walls on several sides can be written in several ways, and the first tilt
// that would move none of them gives their key.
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
          nextLayer_(budget),
          survivors_(&budget) {
        for (auto& byOther : resting_)
            for (Rests& rests : byOther) rests.mask = {wordsFor(mostSegments(graph_)), budget};
        forEachBit(bits.free, [&](std::size_t cell) { markRests(bits, cell); });
        labels_ = {};
        for (auto& byOther : resting_)
            for (auto& [mask, fullWords] : byOther) {
                setBit(mask.data(), dropped);
                while (fullWords < mask.size() && mask[fullWords] == ~Word{0}) ++fullWords;
            }
    }

    std::optional<std::vector<std::uint64_t>> count(std::uint64_t depths, std::size_t mostSets) {
        std::vector<std::uint64_t> counts{1};
        std::size_t total = 1;
        // No tilt leads back to the start, so that needs no key.
        for (std::size_t tilt = 0; tilt < oneTilts.size(); ++tilt)
            if (movesStart_[tilt]) follow(tilt, mover_.pack(graph_[oneTilts[tilt].axis].startBalls()));
        while (counts.size() < depths) {
            std::swap(layer_, nextLayer_);
            nextLayer_.sets.clear();
            nextLayer_.words.clear();
            std::uint64_t& count = counts.emplace_back();
            for (std::size_t at = 0; at < layer_.sets.size(); ++at) {
                constexpr std::size_t lead = 8;
                if (at + lead < layer_.sets.size()) seen_.prefetch(layer_.sets[at + lead].key);
                pacer_.spend(1);
                if (!seen_.insert(layer_.sets[at].key)) continue;
                ++count;
                if (++total > mostSets) return std::nullopt;
                if (counts.size() < depths) expand(layer_.sets[at]);
            }
        }
        return counts;
    }

private:
    struct Rests {
        Buffer<Word> mask;
        std::size_t fullWords = 0;  ///< at its front, where no segment is near a hole
    };
    struct Kept {
        std::size_t begin;  ///< an index into its layer's words
        std::uint32_t firstWord;
        std::uint32_t wordCount;
    };
    struct Reached {
        Fingerprint key;
        PerAxis<Kept> balls;  ///< along each axis that has an onward tilt
        std::array<bool, oneTilts.size()> isOnward;
    };
    struct Layer {
        explicit Layer(Budget& budget) : sets(&budget), words(&budget) {}
        std::pmr::vector<Reached> sets;  ///< with their repeats
        std::pmr::vector<Word> words;

        Kept keep(BallBits balls) {
            const Kept kept{.begin = words.size(),
                            .firstWord = static_cast<std::uint32_t>(balls.firstWord),
                            .wordCount = static_cast<std::uint32_t>(balls.words.size())};
            words.insert(words.end(), balls.words.begin(), balls.words.end());
            return kept;
        }
        BallBits ballsOf(Kept kept) const {
            return {kept.firstWord, std::span(words).subspan(kept.begin, kept.wordCount)};
        }
    };

    void markRests(const GridBits& bits, std::size_t cell) {
        pacer_.spend(1);
        const auto restsUnder = [&](std::size_t tilt) {
            return bits.isWall(cell + indexStep(oneTilts[tilt].heading, bits.stride));
        };
        for (std::size_t tilt = 0; tilt < oneTilts.size(); ++tilt) {
            movesStart_[tilt] = movesStart_[tilt] || !restsUnder(tilt);
            for (std::size_t other = 0; other < oneTilts.size() && restsUnder(tilt); ++other)
                if (restsUnder(other))
                    setBit(resting_[tilt][other].mask.data(), labels_[oneTilts[tilt].axis][cell]);
        }
    }

    bool allRest(BallBits balls, std::size_t tilt, std::size_t other) const {
        const Rests& rests = resting_[tilt][other];
        const std::size_t end = balls.firstWord + balls.words.size();
        for (std::size_t at = std::max(balls.firstWord, rests.fullWords); at < end; ++at)
            if ((balls.words[at - balls.firstWord] & ~rests.mask[at]) != 0) return false;
        return true;
    }

    void expand(const Reached& set) {
        for (std::size_t tilt = 0; tilt < oneTilts.size(); ++tilt)
            if (set.isOnward[tilt]) follow(tilt, layer_.ballsOf(set.balls[oneTilts[tilt].axis]));
    }

    BallBits survivorsOf(BallBits balls, std::size_t tilt) {
        survivors_.resize(balls.words.size());
        std::transform(balls.words.begin(), balls.words.end(),
                       resting_[tilt][tilt].mask.data() + balls.firstWord, survivors_.begin(),
                       std::bit_and());
        return BallBits{balls.firstWord, survivors_}.trimmed();
    }

    /// `before` holds the segments along the tilt's axis.
    void follow(std::size_t tilt, BallBits before) {
        pacer_.spend(16 + 4 * before.words.size());
        const Axis axis = oneTilts[tilt].axis;
        const bool dropsAny = !allRest(before, tilt, tilt);
        PerAxis<BallBits> balls;
        balls[axis] = dropsAny ? survivorsOf(before, tilt) : before;
        balls[across(axis)] = mover_.apply(axis, oneTilts[tilt].move, balls[axis]);

        Reached& set = nextLayer_.sets.emplace_back();
        for (std::size_t next = 0; next < oneTilts.size(); ++next)
            set.isOnward[next] = next != tilt && !allRest(balls[axis], tilt, next);
        const auto firstIdle =
            static_cast<std::size_t>(std::ranges::find(set.isOnward, false) - set.isOnward.begin());
        set.key = balls[oneTilts[firstIdle].axis].fingerprint();
        set.key.add(firstIdle);
        // After a tilt that dropped nothing, its opposite gives a set that was reached without it.
        if (dropsAny)
            set.balls[axis] = nextLayer_.keep(balls[axis]);
        else
            set.isOnward[tilt ^ 1] = false;
        set.balls[across(axis)] = nextLayer_.keep(balls[across(axis)]);
    }

    SegmentLabels labels_;
    SegmentGraph graph_;
    BitMover mover_;
    Pacer pacer_;
    /// By two tilts, the segments whose ball survives the first, and would then not be moved by the second.
    std::array<std::array<Rests, oneTilts.size()>, oneTilts.size()> resting_;
    std::array<bool, oneTilts.size()> movesStart_{};
    FingerprintSet seen_;
    Layer layer_;
    Layer nextLayer_;
    std::pmr::vector<Word> survivors_;
};

}  // namespace

std::optional<std::vector<std::uint64_t>> countLayers(const Grid& board, std::uint64_t depths,
                                                      std::size_t mostSets, Budget& budget) {
    if (depths == 0) return std::vector<std::uint64_t>();
    return LayerCounter(GridBits::of(board), budget).count(depths, mostSets);
}

}  // namespace mazestep
