// The outline of a file: prose, an optional count, the cases, an optional end mark, prose.
#include "mazestep/input.hpp"

#include <utility>

#include "mazestep/phrase.hpp"
#include "text/bare_grids.hpp"
#include "text/grid_reader.hpp"
#include "text/line_shape.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

std::uint64_t numberIn(const Line& line, std::string_view token) {
    if (const std::optional<std::uint64_t> value = parseCount(token)) return *value;
    failAt(line, line.offsetOf(token),
           Phrase::tr("'%1' is not a whole number from 0 to 2^64 - 1").with(printable(token, 40)));
}

class FileReader {
public:
    FileReader(std::string_view text, const ReadOptions& options, const RobotTaker& take)
        : lines_(text), options_(options), take_(take) {}

    MazeFile read() && {
        std::optional<Line> prose = skipProse();
        if (!peek()) failEmpty(prose);
        if (readCount()) {
            prose = skipProse();
            // Between a count and a grid, it can only be a damaged header.
            if (prose && startsBareGrid()) failAt(*prose, Phrase::tr("a header N M is due here"));
        }
        if (startsBareGrid()) {
            MazeFile bare = readBareGrids(lines_, options_, prose, declared_);
            options_.kind = bare.kind;
            for (Maze& maze : bare.cases) keep(std::move(maze));
            bare_ = true;
        } else {
            readCasesWithHeaders();
        }
        readEnding();
        if (declared_ && *declared_ != cases_.size())
            failAt(
                countLine_,
                Phrase::tr("the count says %1 cases, but the file has %2").with(*declared_, cases_.size()));
        return {options_.kind.value_or(Kind::Robot), std::move(cases_), std::move(notes_),
                bare_ ? TextFormat::BareGrid : TextFormat::Judge};
    }

private:
    std::optional<Line> peek() const { return Lines(lines_).nextNonBlank(); }

    void keep(Maze maze) {
        lastHeight_ = maze.grid.height();
        if (take_ && maze.robot)
            take_(maze);
        else
            cases_.push_back(std::move(maze));
    }

    [[noreturn]] static void failEmpty(const std::optional<Line>& prose) {
        if (!prose) failAt(Line{}, Phrase::tr("the input is empty"));
        failAt(*prose, Phrase::tr("no maze found: no line up to this one is a header or a row of cells"));
    }

    /// Returns the last line skipped.
    std::optional<Line> skipProse() {
        std::optional<Line> last;
        Lines ahead = lines_;
        for (auto line = ahead.nextNonBlank(); line && isProse(*line); line = ahead.nextNonBlank()) {
            if (!last) firstProse_ = *line;
            last = line;
            lines_ = ahead;
        }
        if (last && last->number == firstProse_.number)
            notes_.push_back(Phrase::tr("skipped line %1: not part of a maze").with(last->number));
        else if (last)
            notes_.push_back(Phrase::tr("skipped lines %1 to %2: not part of a maze")
                                 .with(firstProse_.number, last->number));
        return last;
    }

    /// Zeros are numbers or holes: they are a row only if a row of their width follows.
    bool startsBareGrid() const {
        Lines ahead = lines_;
        const std::optional<Line> line = ahead.nextNonBlank();
        if (!line || !rowShape(*line).canBeRow()) return false;
        if (!headerShape(*line)) return true;
        const std::optional<Line> next = ahead.nextNonBlank();
        return options_.kind != Kind::Robot && next && rowShape(*next).canBeRow() &&
               rowShape(*next).width == rowShape(*line).width;
    }

    bool readCount() {
        const Line line = peek().value_or(Line{});
        const std::optional<HeaderShape> header = headerShape(line);
        if (!header || header->count != 1 || options_.kind == Kind::Robot || startsBareGrid()) return false;
        declared_ = numberIn(line, header->numbers[0]);
        countLine_ = line;
        options_.kind = Kind::Tilt;
        lines_.nextNonBlank();
        return true;
    }

    void readCasesWithHeaders() {
        for (Lines ahead = lines_; const std::optional<Line> line = ahead.nextNonBlank(); ahead = lines_) {
            const std::optional<HeaderShape> header = headerShape(*line);
            if (!header || header->isEndMark()) return;
            if (declared_ == cases_.size()) failExtraCase(*line, cases_.size());
            lines_ = ahead;
            keep(readGrid(lines_, claimOf(*line, *header)));
        }
    }

    GridClaim claimOf(const Line& line, const HeaderShape& header) {
        const bool robotByChoice = options_.kind == Kind::Robot && lastHeight_ == 0;
        const Kind kind = options_.kind.value_or(header.count >= 3 ? Kind::Robot : Kind::Tilt);
        options_.kind = kind;
        if (kind == Kind::Tilt && header.count != 2)
            failAt(line, Phrase::tr("a tilt board's header is two numbers: N M"));
        const bool lacksMoves = kind == Kind::Robot && header.count == 2;
        if (lacksMoves && robotByChoice && !options_.moves) failMovesNeeded(line);
        if (kind == Kind::Robot && header.count != 3 && !(lacksMoves && options_.moves))
            failAt(line, Phrase::tr("a robot maze's header is three numbers: H W L"));

        GridClaim claim{kind, numberIn(line, header.numbers[0]), numberIn(line, header.numbers[1]), 0, line};
        if (header.count == 3) claim.moves = numberIn(line, header.numbers[2]);
        if (kind == Kind::Robot) claim.moves = options_.moves.value_or(claim.moves);
        return claim;
    }

    void readEnding() {
        const bool sawProse = skipProse().has_value();
        const std::optional<Line> line = lines_.nextNonBlank();
        if (!line) return;
        if (!headerShape(*line).value_or(HeaderShape{}).isEndMark()) {
            if (sawProse)
                failAt(firstProse_,
                       Phrase::tr("this is neither a header nor a row, yet more of a maze follows on line %1")
                           .with(line->number));
            if (bare_) failAt(*line, Phrase::tr("a header after a grid that has none"));
            failAt(*line, Phrase::tr("one row too many: the header above says %1").with(lastHeight_));
        }
        skipProse();
        if (const std::optional<Line> after = peek())
            failAt(*after,
                   Phrase::tr("more of a maze follows the end mark 0 0 0 on line %1").with(line->number));
    }

    Lines lines_;
    ReadOptions options_;
    const RobotTaker& take_;
    std::vector<Maze> cases_;
    int lastHeight_ = 0;
    std::vector<Message> notes_;
    std::optional<std::uint64_t> declared_;
    Line countLine_;
    Line firstProse_;  ///< of the latest stretch
    bool bare_ = false;
};

}  // namespace

MazeFile readMazes(std::string_view bytes, const ReadOptions& options) {
    return streamMazes(bytes, options, {});
}

MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const RobotTaker& take) {
    if (bytes.size() > maxFileBytes)
        failAt(Line{}, Phrase::tr("the input is over the limit of 1 GiB"), InputProblem::TooLarge);
    std::string storage;
    return FileReader(decodeText(bytes, storage), options, take).read();
}

}  // namespace mazestep
