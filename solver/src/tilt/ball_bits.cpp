#include "tilt/ball_bits.hpp"

#include <algorithm>

namespace mazestep {

namespace {

/// Returns one more than the last ball.
std::size_t endOf(BallBits balls) {
    if (balls.empty()) return 0;
    return (balls.firstWord + balls.words.size()) * wordBits -
           static_cast<std::size_t>(std::countl_zero(balls.words.back()));
}

}  // namespace

BallBits BallBits::trimmed() const {
    std::size_t begin = 0;
    std::size_t end = words.size();
    while (begin < end && words[begin] == 0) ++begin;
    while (begin < end && words[end - 1] == 0) --end;
    return {.firstWord = firstWord + begin, .words = words.subspan(begin, end - begin)};
}

Fingerprint BallBits::fingerprint() const {
    Fingerprint key;
    key.add(firstWord);
    key.add(words);
    return key;
}

BitMover::BitMover(const SegmentGraph& graph, Budget& budget) : graph_(graph), shifts_(&budget) {
    for (const Axis axis : bothAxes)
        for (const Move move : allMoves)
            moves_[axis][move] = findShifts(graph[axis].next[move].span(), budget);
    for (Output& output : outputs_) output.words = {wordsFor(mostSegments(graph)), budget};
}

BitMover::MoveShifts BitMover::findShifts(std::span<const Segment> next, Budget& budget) {
    constexpr std::size_t mostShifts = 10;
    const std::size_t words = wordsFor(next.size());
    MoveShifts found{.begin = {words + 1, budget}, .drops = {words, budget}};
    Pacer pacer(budget);
    for (std::size_t word = 0; word < words; ++word) {
        pacer.spend(wordBits);
        const std::size_t begin = shifts_.size();
        for (std::size_t from = word * wordBits; from < std::min(next.size(), (word + 1) * wordBits);
             ++from) {
            if (next[from] == dropped) setBit(found.drops.data(), from);
            if (next[from] == dropped || shifts_.size() - begin > mostShifts) continue;
            const auto targetWord = static_cast<std::uint32_t>(next[from] / wordBits);
            const auto rotation = static_cast<int>((next[from] - from) % wordBits);
            std::size_t at = begin;
            while (at < shifts_.size() &&
                   (shifts_[at].targetWord != targetWord || shifts_[at].rotation != rotation))
                ++at;
            if (at == shifts_.size())
                shifts_.push_back({.mask = 0, .targetWord = targetWord, .rotation = rotation});
            shifts_[at].mask |= Word{1} << (from % wordBits);
        }
        if (shifts_.size() - begin > mostShifts) shifts_.resize(begin);
        found.begin[word] = static_cast<std::uint32_t>(begin);
        found.begin[word + 1] = static_cast<std::uint32_t>(shifts_.size());
    }
    return found;
}

BitMover::Output& BitMover::freshOutput() {
    Output& output = outputs_[++calls_ % outputs_.size()];
    std::fill(output.words.data() + output.begin, output.words.data() + output.end, 0);
    output.begin = 0;
    output.end = output.words.size();
    return output;
}

BallBits BitMover::Output::trimmed() {
    const BallBits balls = BallBits{0, words.span().first(end)}.trimmed();
    begin = balls.firstWord;
    end = begin + balls.words.size();
    return balls;
}

BallBits BitMover::pack(Balls balls) {
    Output& output = freshOutput();
    for (const Segment ball : balls) setBit(output.words.data(), ball);
    return output.trimmed();
}

BallBits BitMover::apply(Axis axis, Move move, BallBits balls) {
    Output& output = freshOutput();
    markTargets(axis, move, balls, output.words.data());
    if (endOf(balls) <= graph_[axis].settledEnd) output.end = wordsFor(graph_[across(axis)].settledEnd);
    return output.trimmed();
}

void BitMover::markTargets(Axis axis, Move move, BallBits balls, Word* targets) const {
    const std::uint32_t* begin = moves_[axis][move].begin.data() + balls.firstWord;
    const Segment* next = graph_[axis].next[move].data() + balls.firstWord * wordBits;
    for (const Word word : balls.words) {
        if (begin[0] == begin[1]) {
            for (Word rest = word; rest != 0; rest &= rest - 1) setBit(targets, next[std::countr_zero(rest)]);
        } else if (word != 0) {
            for (const Shift& shift : std::span(shifts_.data() + begin[0], shifts_.data() + begin[1]))
                targets[shift.targetWord] |= std::rotl(word & shift.mask, shift.rotation);
        }
        ++begin;
        next += wordBits;
    }
    clearBit(targets, dropped);
}

void BitMover::findSources(Axis axis, Move move, const Word* targets, std::span<Word> sources) const {
    const auto& [begin, drops] = moves_[axis][move];
    const std::span<const Segment> next = graph_[axis].next[move].span();
    for (std::size_t word = 0; word < sources.size(); ++word) {
        Word found = drops[word];
        for (const Shift& shift : std::span(shifts_.data() + begin[word], shifts_.data() + begin[word + 1]))
            found |= std::rotr(targets[shift.targetWord], shift.rotation) & shift.mask;
        const std::size_t oneByOne =
            begin[word] == begin[word + 1] ? std::min(wordBits, next.size() - word * wordBits) : 0;
        for (std::size_t bit = 0; bit < oneByOne; ++bit)
            found |= Word{testBit(targets, next[word * wordBits + bit])} << bit;
        sources[word] = found;
    }
}

bool BitMover::isUseful(Axis axis, Move move, BallBits balls) const {
    if (tiltsIn(move) == 1) return true;
    const Word* byBoth = moves_[axis][move].drops.data() + balls.firstWord;
    const Word* bySecond = moves_[axis][secondTiltOf(move)].drops.data() + balls.firstWord;
    Word gained = 0;
    for (std::size_t at = 0; at < balls.words.size(); ++at)
        gained |= balls.words[at] & byBoth[at] & ~bySecond[at];
    return gained != 0;
}

std::uint32_t BitMover::farthest(Axis axis, BallBits balls) const {
    if (balls.empty()) return 0;
    const AxisSegments& segments = graph_[axis];
    if (endOf(balls) <= segments.settledEnd) return segments.distance[balls.front()];
    std::uint32_t most = 0;
    forEachBit(balls.words, [&](std::size_t bit) {
        most = std::max(most, segments.distance[balls.firstWord * wordBits + bit]);
    });
    return most;
}

}  // namespace mazestep
