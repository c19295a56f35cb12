#include "text/grid_reader.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/phrase.hpp"
#include "mazestep/robot.hpp"
#include "text/ascii.hpp"
#include "text/byte_scan.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

void requireSizeInLimits(const GridClaim& claim) {
    if (claim.height == 0 || claim.width == 0)
        failAt(claim.source, Phrase::tr("a maze needs at least one row and one column"));
    const auto limit = static_cast<std::uint64_t>(maxCells(claim.kind));
    if (claim.height > limit / claim.width)
        failAt(
            claim.source,
            Phrase::tr("%1 x %2 cells is over the limit of %3 cells").with(claim.height, claim.width, limit),
            InputProblem::TooLarge);
}

std::string glyphAt(const Line& line, std::size_t at) {
    return printable(firstGlyph(line.text.substr(at)), 16);
}

/// The fault names the glyph, so that a front end can offer a legend for it.
[[noreturn]] void failAtGlyph(const Line& line, std::size_t at, Message cause, const std::string& glyph) {
    InputFault fault = faultAt(line, at, std::move(cause), InputProblem::Malformed);
    fault.foreign = {glyph};
    throw InputError(std::move(fault));
}

/// The fast path: rows that are already clean. It leaves all else, errors included, to RowReader.
std::optional<Maze> readCleanGrid(Lines& lines, const GridClaim& claim) {
    const std::size_t stride = claim.width + 1;
    const std::string_view block = lines.rest().substr(0, claim.height * stride);
    if (block.size() != claim.height * stride || block[claim.width] != '\n') return std::nullopt;

    GridBits bits(static_cast<int>(claim.height), static_cast<int>(claim.width));
    std::optional<RobotState> robot;
    std::size_t lineEnds = 0;
    for (std::size_t done = 0; done < block.size();) {
        const ByteScan scan = scanPlainBytes(block.substr(done), &bits.free[(bits.origin + done) / wordBits]);
        done += scan.words * wordBits;
        lineEnds += scan.lineEnds;
        for (Word others = scan.others; others != 0; others &= others - 1) {
            const std::size_t at = done - wordBits + static_cast<std::size_t>(std::countr_zero(others));
            const Symbol symbol = symbolOf(block[at]);
            if (claim.kind == Kind::Tilt ? symbol != Symbol::Hole : !isRobot(symbol) || robot)
                return std::nullopt;
            bits.set(bits.origin + at, symbol == Symbol::Hole ? Tile::Hole : Tile::Free);
            if (isRobot(symbol)) robot = RobotState{bits.cellAt(bits.origin + at), headingOf(symbol)};
        }
    }
    if (lineEnds != claim.height) return std::nullopt;
    for (std::size_t at = claim.width; at < block.size(); at += stride)
        if (block[at] != '\n') return std::nullopt;

    Maze maze{std::move(bits).freeze(), robot, claim.moves};
    if (claim.kind == Kind::Robot && !canWalk(maze)) return std::nullopt;
    lines.skip(block.size(), claim.height);
    return maze;
}

class RowReader {
public:
    RowReader(Lines& lines, const GridClaim& claim, const Alphabet& alphabet)
        : lines_(lines), claim_(claim), alphabet_(alphabet) {
        // Too few bytes must end in an error; the rows are then read only to find where.
        if (claim.height * claim.width <= lines.rest().size())
            bits_ = GridBits(static_cast<int>(claim.height), static_cast<int>(claim.width));
    }

    Maze read() && {
        for (int row = 0; std::cmp_less(row, claim_.height); ++row) readRow(nextRow(row), row);
        Maze maze{std::move(bits_).freeze(), robot_, claim_.moves};
        if (claim_.kind == Kind::Tilt || (!robot_ && claim_.acceptsNoRobot)) return maze;
        if (!robot_)
            failAt(claim_.source, Phrase::tr("this maze has no robot: one cell must be N, E, S or W"));
        if (!canWalk(maze))
            failAt(robotLine_, robotOffset_, Phrase::tr("the robot is walled in: it has no free neighbour"));
        return maze;
    }

private:
    Line nextRow(int row) {
        const std::optional<Line> line = lines_.nextNonBlank();
        if (!line)
            failAt(
                claim_.source,
                Phrase::tr("the header says %1 rows, but the file ends after %2").with(claim_.height, row));
        const std::optional<HeaderShape> header = headerShape(*line);
        if (header && header->count > 1 && !canBeRowOfDigits(*line))
            failAt(*line, Phrase::tr("row %1 of %2 is due here, not a header").with(row + 1, claim_.height));
        return *line;
    }

    bool canBeRowOfDigits(const Line& line) const {
        const RowShape shape = rowShape(line.text, alphabet_);
        return shape.canBeRow() && (claim_.kind == Kind::Tilt || shape.holes == 0);
    }

    /// The quick way for a row of only . and #, such as most rows of a file with CRLF.
    bool readPlainRow(std::string_view text, int row) {
        if (bits_.height == 0 || alphabet_.hasLegend() || text.size() != claim_.width) return false;
        dots_.resize(wordsFor(text.size()));
        if (scanPlainBytes(text, dots_.data()).others != 0) return false;
        const std::size_t first = bits_.indexOf({row, 0});
        const std::size_t shift = first % wordBits;
        Word* out = &bits_.free[first / wordBits];
        for (const Word dots : dots_) {
            *out++ |= dots << shift;
            if (shift > 0) *out |= dots >> (wordBits - shift);
        }
        return true;
    }

    void readRow(const Line& line, int row) {
        if (readPlainRow(line.text, row)) return;
        int column = 0;
        for (std::size_t at = 0; at < line.text.size();) {
            const Symbol symbol = alphabet_.of(line.text[at]);
            if (const std::size_t space = symbol == Symbol::Foreign ? spaceBytes(line.text.substr(at)) : 0) {
                at += space;
                continue;
            }
            if (symbol != Symbol::Free && symbol != Symbol::Wall) takeSpecial(line, at, {row, column});
            if (std::cmp_equal(column, claim_.width)) failRagged(line, at);
            if (bits_.height > 0 && symbol != Symbol::Wall)
                bits_.set(bits_.indexOf({row, column}), symbol == Symbol::Hole ? Tile::Hole : Tile::Free);
            ++column;
            ++at;
        }
        if (std::cmp_less(column, claim_.width)) failRagged(line, line.text.size());
    }

    void takeSpecial(const Line& line, std::size_t at, Cell cell) {
        const Symbol symbol = alphabet_.of(line.text[at]);
        if (claim_.kind == Kind::Tilt ? symbol != Symbol::Hole : !isRobot(symbol)) failForeign(line, at);
        if (!isRobot(symbol)) return;
        if (robot_)
            failAt(line, at,
                   Phrase::tr("a second robot; the first is on line %1").with(robotLine_.sourceNumber()));
        robot_ = RobotState{cell, headingOf(symbol)};
        robotLine_ = line;
        robotOffset_ = at;
    }

    [[noreturn]] void failForeign(const Line& line, std::size_t at) const {
        const std::string_view rest = line.text.substr(at);
        const std::string character =
            Alphabet::isStandIn(rest.front()) && alphabet_.isCell(rest.front()) ? "O" : glyphAt(line, at);
        if (claim_.kind == Kind::Robot)
            failAtGlyph(line, at,
                        Phrase::tr("'%1' is not a cell of a robot maze: use . # N E S W").with(character),
                        character);
        if (isRobot(alphabet_.of(rest.front())))
            failAt(line, at,
                   Phrase::tr("'%1' is a robot, but this is a tilt board; a robot's header is H W L")
                       .with(character));
        failAtGlyph(line, at, Phrase::tr("'%1' is not a cell of a tilt board: use . # O").with(character),
                    character);
    }

    [[noreturn]] void failRagged(const Line& line, std::size_t at) const {
        failAt(line, at,
               Phrase::tr("this row is %1 wide, but the maze is %2 wide")
                   .with(rowShape(line.text, alphabet_).width, claim_.width));
    }

    Lines& lines_;
    const GridClaim& claim_;
    const Alphabet& alphabet_;
    GridBits bits_{0, 0};
    std::vector<Word> dots_;
    std::optional<RobotState> robot_;
    Line robotLine_;
    std::size_t robotOffset_ = 0;
};

}  // namespace

Maze readGrid(Lines& lines, const GridClaim& claim, const Alphabet& alphabet) {
    requireSizeInLimits(claim);
    if (!alphabet.hasLegend())
        if (std::optional<Maze> maze = readCleanGrid(lines, claim)) return std::move(*maze);
    return RowReader(lines, claim, alphabet).read();
}

void failStrayRow(const Line& line, const Alphabet& alphabet) {
    const std::size_t at = ascii::leading(line.text, [&](char byte) {
                               return alphabet.isCell(byte) || ascii::isBlank(byte);
                           }).size();
    if (at == line.text.size()) failAt(line, Phrase::tr("this line may hold a row, but cannot be one"));
    const std::string glyph = glyphAt(line, at);
    Message cause = Phrase::tr("this line may hold a row, but '%1' is not a cell").with(glyph);
    if (hasWords(line.text, alphabet)) failAt(line, at, std::move(cause));
    failAtGlyph(line, at, std::move(cause), glyph);
}

}  // namespace mazestep
