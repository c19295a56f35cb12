// The judge's format with nothing to forgive but CRLF. It needs no page, and scans whole grids at once.
#include <bit>
#include <charconv>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/robot.hpp"
#include "reader/formats.hpp"
#include "text/ascii.hpp"
#include "text/byte_scan.hpp"

namespace mazestep {
namespace {

/// The block has an LF between every two rows.
std::optional<Maze> scanBlock(std::string_view block, const Claim& claim, const Alphabet& alphabet) {
    GridBits bits(static_cast<int>(claim.height), static_cast<int>(claim.width));
    std::optional<RobotState> robot;
    std::size_t lineEnds = 0;
    for (std::size_t done = 0; done < block.size();) {
        const ByteScan scan = scanPlainBytes(block.substr(done), &bits.free[(bits.origin + done) / wordBits]);
        done += scan.words * wordBits;
        lineEnds += scan.lineEnds;
        for (Word others = scan.others; others != 0; others &= others - 1) {
            const std::size_t at = done - wordBits + static_cast<std::size_t>(std::countr_zero(others));
            const Symbol symbol = alphabet.of(block[at]);
            if (!claim.puzzle->hasCell(symbol) || (robot && isRobot(symbol))) return std::nullopt;
            bits.set(bits.origin + at, tileOf(symbol));
            if (isRobot(symbol))
                robot = RobotState{bits.cellAt(bits.origin + at), static_cast<Heading>(symbol)};
        }
    }
    for (std::size_t at = claim.width; at < block.size(); at += claim.width + 1)
        if (block[at] != '\n') return std::nullopt;
    Maze maze{std::move(bits).freeze(), robot};
    if (lineEnds + 1 != claim.height || (claim.puzzle->hasRobot && !canWalk(maze))) return std::nullopt;
    return maze;
}

std::optional<Maze> readRows(Lines& lines, const Claim& claim, const Alphabet& alphabet) {
    const auto limit = static_cast<std::uint64_t>(maxCells(claim.puzzle->kind));
    const std::string_view text = lines.rest();
    if (claim.width == 0 || claim.width > text.size() || claim.height == 0 ||
        claim.height > limit / claim.width)
        return std::nullopt;
    const std::string_view lineEnd = text.substr(claim.width).starts_with('\r') ? "\r\n" : "\n";
    const std::size_t stride = claim.width + lineEnd.size();
    const std::size_t size = claim.height * stride - lineEnd.size();
    if (size > text.size() || (size < text.size() && !text.substr(size).starts_with(lineEnd)))
        return std::nullopt;
    std::string withoutCr;
    for (std::size_t at = 0; lineEnd.size() > 1 && at < size; at += stride) {
        if (at > 0 && text.substr(at - lineEnd.size(), lineEnd.size()) != lineEnd) return std::nullopt;
        withoutCr.append(at > 0 ? "\n" : "").append(text.substr(at, claim.width));
    }
    lines.skip(std::min(size + lineEnd.size(), text.size()), claim.height);
    return scanBlock(withoutCr.empty() ? text.substr(0, size) : withoutCr, claim, alphabet);
}

}  // namespace

CleanStart readCleanStart(const Input& input, const CaseTaker& take) {
    CleanStart start{.kind = input.options.kind};
    Lines lines(input.text);
    while (!input.alphabet.hasLegend()) {
        input.checkStop();
        const std::string_view before = lines.rest();
        const std::string_view line = lines.next().value_or(Line{.text = before}).text;
        if (line.empty() && !before.empty()) continue;
        // The count stays 0 unless the whole line is plain numbers.
        std::array<std::uint64_t, 3> numbers{};
        std::size_t count = 0;
        for (const char *at = line.data(), *end = at + line.size(); std::uint64_t& number : numbers) {
            const auto [stop, error] = std::from_chars(at, end, number);
            if (error == std::errc() && stop == end) count = &number - numbers.data() + 1;
            if (error != std::errc() || stop == end || *stop != ' ') break;
            at = stop + 1;
        }
        if (before.empty() || line == "0 0 0") {
            start.isWholeText = start.count > 0 && ascii::consistsOf(lines.rest(), " \r\n");
            break;
        }
        if (count == 1 && before.data() == input.text.data()) {
            start.declared = numbers[0];
            continue;
        }
        const PuzzleText* puzzle = puzzleWith(&PuzzleText::headerNumbers, count);
        if (puzzle == nullptr || puzzle->kind != start.kind.value_or(puzzle->kind)) break;
        if (start.declared == start.count)
            failAt({.text = line, .number = lines.lastNumber()}, extraCaseCause(start.count));
        std::optional<Maze> maze =
            readRows(lines, {.puzzle = puzzle, .height = numbers[0], .width = numbers[1]}, input.alphabet);
        if (!maze) break;
        if (puzzle->hasMoves()) maze->moves = input.options.moves.value_or(numbers[2]);
        start.kind = puzzle->kind;
        ++start.count;
        start.fromLastCase = before;
        start.lastLine = lines.lastNumber();
        take(puzzle->kind, std::move(*maze));
    }
    return start;
}

}  // namespace mazestep
