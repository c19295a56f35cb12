// The outline of a file: prose, an optional count, the cases, an optional end mark, prose.
#include "mazestep/input.hpp"

#include <algorithm>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/bare_grids.hpp"
#include "text/foreign_grid.hpp"
#include "text/grid_reader.hpp"
#include "text/line_shape.hpp"
#include "text/moving_ai.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/unwrapped_text.hpp"

namespace mazestep {
namespace {

std::uint64_t numberIn(const Line& line, std::string_view token) {
    if (const std::optional<std::uint64_t> value = parseCount(token)) return *value;
    failAt(line, line.offsetOf(token),
           Phrase::tr("'%1' is not a whole number from 0 to 2^64 - 1").with(printable(token, 40)));
}

class FileReader {
public:
    FileReader(std::string_view text, const ReadOptions& options, const CaseTaker& take)
        : lines_(text), options_(options), alphabet_(options.legend), take_(take) {}

    MazeFile read() && {
        if (std::optional<MovingAiMap> map = readMovingAiMap(lines_, options_)) {
            options_.kind = map->kind;
            file_.format = TextFormat::MovingAi;
            keep(map->kind, std::move(map->maze));
        } else {
            if (!alphabet_.hasLegend()) readPlainStart();
            readUnwrapped();
        }
        file_.kind = options_.kind.value_or(Kind::Robot);
        if (solidBoards_ == 1)
            file_.warnings.push_back(Phrase::tr("case %1 has no free cell, so its answer is the empty line")
                                         .with(firstSolidBoard_));
        else if (solidBoards_ > 1)
            file_.warnings.push_back(
                Phrase::tr("case %1 and %2 more have no free cell, so their answers are empty lines")
                    .with(firstSolidBoard_, solidBoards_ - 1));
        return std::move(file_);
    }

private:
    /// The quick way: it reads the cases that need no unwrapping, and stops before the first that may.
    void readPlainStart() {
        const std::optional<Kind> chosenKind = options_.kind;
        try {
            const std::string_view start = lines_.rest();
            skipProse();
            if (!isWrapping(start.substr(0, start.size() - lines_.rest().size()))) {
                readCount();
                if (!startsBareGrid()) readCasesWithHeaders();
            }
        } catch (const InputError& error) {
            const InputProblem problem = error.fault().problem;
            if (problem == InputProblem::NotText || problem == InputProblem::TooLarge) throw;
        }
        lines_ = resume_;
        if (count_ > 0) return;
        options_.kind = chosenKind;
        declared_.reset();
        file_.notes.clear();
    }

    /// Whether unwrapping finds more than prose in the text.
    bool isWrapping(std::string_view prose) const {
        if (prose.empty()) return false;
        Alphabet alphabet = alphabet_;
        alphabet.acceptStandIns();
        const UnwrappedText text(Lines(prose), alphabet);
        Lines lines = text.lines();
        while (const std::optional<Line> line = lines.nextNonBlank())
            if (!isProse(*line, alphabet)) return true;
        return text.format() != TextFormat::Judge;
    }

    void readUnwrapped() {
        alphabet_.acceptStandIns();
        const UnwrappedText text(lines_, alphabet_);
        lines_ = text.lines();
        if (text.format() != TextFormat::Judge) file_.format = text.format();
        try {
            if (count_ == 0) readStart();
            if (!isBare_) readCasesWithHeaders();
            readEnding();
            if (declared_ && *declared_ != count_)
                failAt(countLine_,
                       Phrase::tr("the count says %1 cases, but the file has %2").with(*declared_, count_));
        } catch (const InputError& error) {
            // Rows of digits pass for headers, and rows of blocks for prose, so any fault may have this
            // cause.
            rejectForeignGrid(text.lines(), error.fault().line, alphabet_);
            throw;
        }
        if (isBare_ && file_.format == TextFormat::Judge) file_.format = TextFormat::BareGrid;
        if (alphabet_.hasLegend()) file_.format = TextFormat::OwnLegend;
    }

    void readStart() {
        std::optional<Line> prose = skipProse();
        if (!peek()) failEmpty(prose);
        if (readCount()) {
            prose = skipProse();
            // Between a count and a grid, it can only be a damaged header.
            if (prose && startsBareGrid()) failAt(*prose, Phrase::tr("a header N M is due here"));
        }
        isBare_ = startsBareGrid();
        if (!isBare_) return;
        const BareGridSetting setting{
            .proseAbove = prose, .declared = declared_, .isWrapped = file_.format != TextFormat::Judge};
        options_.kind = readBareGrids(lines_, options_, alphabet_, setting,
                                      [this](Kind kind, Maze&& maze) { keep(kind, std::move(maze)); });
    }

    std::optional<Line> peek() const { return Lines(lines_).nextNonBlank(); }

    void keep(Kind kind, Maze&& maze) {
        ++count_;
        lastHeight_ = maze.grid.height();
        const auto isSet = [](Word word) { return word != 0; };
        if (kind == Kind::Tilt && std::ranges::none_of(GridBits::of(maze.grid).free, isSet) &&
            solidBoards_++ == 0)
            firstSolidBoard_ = count_;
        if (take_)
            take_(kind, std::move(maze));
        else
            file_.cases.push_back(std::move(maze));
    }

    [[noreturn]] void failEmpty(const std::optional<Line>& prose) const {
        if (!prose && file_.format == TextFormat::Judge) failAt(Line{}, Phrase::tr("the input is empty"));
        failAt(prose.value_or(Line{}),
               Phrase::tr("no maze found: no line up to this one is a header or a row of cells"));
    }

    /// Returns the last line skipped.
    std::optional<Line> skipProse(bool isHeaderDue = false) {
        std::optional<Line> last;
        const Lines start = lines_;
        Lines ahead = lines_;
        for (auto line = ahead.nextNonBlank(); line && isProse(*line, alphabet_);
             line = ahead.nextNonBlank()) {
            if (isHeaderDue && isCutHeader(line->text))
                failAt(*line, Phrase::tr("this header is cut short or damaged"));
            if (mayHoldRow(line->text, alphabet_)) failStrayRow(*line, alphabet_);
            if (!last) firstProse_ = *line;
            last = line;
            lines_ = ahead;
        }
        if (!last) return last;
        const std::size_t first = firstProse_.sourceNumber();
        const std::size_t end = last->sourceNumber();
        rejectForeignGrid(start.upTo(lines_), end, alphabet_);
        file_.notes.push_back(
            first == end ? Phrase::tr("skipped line %1: not part of a maze").with(first)
                         : Phrase::tr("skipped lines %1 to %2: not part of a maze").with(first, end));
        return last;
    }

    /// Digits can be numbers or cells: they are a row only if a row of their width follows.
    bool startsBareGrid() const {
        Lines ahead = lines_;
        const std::optional<Line> line = ahead.nextNonBlank();
        const RowShape shape = rowShape(line.value_or(Line{}).text, alphabet_);
        if (!line || !shape.canBeRow()) return false;
        const std::optional<HeaderShape> header = headerShape(*line);
        if (!header) return true;
        if (!isSpelledAsRow(*line) || (options_.kind == Kind::Robot && shape.holes > 0)) return false;
        const RowShape next = rowShape(ahead.nextNonBlank().value_or(Line{}).text, alphabet_);
        return header->count > 3 || (next.canBeRow() && next.width == shape.width);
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
            if (declared_ == count_) failExtraCase(*line, count_);
            lines_ = ahead;
            Maze maze = readGrid(lines_, claimOf(*line, *header), alphabet_);
            if (count_ == 0 && file_.format == TextFormat::Judge &&
                hasTabsBetweenCells(*ahead.nextNonBlank()))
                file_.format = TextFormat::Spreadsheet;
            keep(*options_.kind, std::move(maze));
            resume_ = lines_;
        }
    }

    static bool hasTabsBetweenCells(const Line& row) {
        return ascii::contains(ascii::trimmed(row.text), "\t");
    }

    GridClaim claimOf(const Line& line, const HeaderShape& header) {
        const bool robotByChoice = options_.kind == Kind::Robot && count_ == 0;
        const Kind kind = options_.kind.value_or(header.count >= 3 ? Kind::Robot : Kind::Tilt);
        options_.kind = kind;
        if (kind == Kind::Tilt && header.count != 2)
            failAt(line, Phrase::tr("a tilt board's header is two numbers: N M"));
        const bool lacksMoves = kind == Kind::Robot && header.count == 2;
        if (lacksMoves && robotByChoice && !options_.moves) failMovesNeeded(line);
        if (kind == Kind::Robot && header.count != 3 && !(lacksMoves && options_.moves))
            failAt(line, Phrase::tr("a robot maze's header is three numbers: H W L"));

        GridClaim claim{.kind = kind,
                        .height = numberIn(line, header.numbers[0]),
                        .width = numberIn(line, header.numbers[1]),
                        .source = line,
                        .acceptsNoRobot = options_.acceptsNoRobot};
        if (header.count == 3) claim.moves = numberIn(line, header.numbers[2]);
        if (kind == Kind::Robot) claim.moves = options_.moves.value_or(claim.moves);
        return claim;
    }

    void readEnding() {
        const bool sawProse = skipProse(declared_ != count_).has_value();
        const std::optional<Line> line = lines_.nextNonBlank();
        if (!line) return;
        if (!isEndMark(*line)) {
            if (sawProse)
                failAt(firstProse_,
                       Phrase::tr("this is neither a header nor a row, yet more of a maze follows on line %1")
                           .with(line->sourceNumber()));
            if (isBare_) failAt(*line, Phrase::tr("a header after a grid that has none"));
            failExtraRow(*line, static_cast<std::uint64_t>(lastHeight_));
        }
        skipProse();
        if (const std::optional<Line> after = peek())
            failAt(*after, Phrase::tr("more of a maze follows the end mark 0 0 0 on line %1")
                               .with(line->sourceNumber()));
    }

    Lines lines_;
    Lines resume_ = lines_;  ///< just after the last whole case
    ReadOptions options_;
    Alphabet alphabet_;
    const CaseTaker& take_;
    MazeFile file_;
    std::uint64_t count_ = 0;
    int lastHeight_ = 0;
    std::optional<std::uint64_t> declared_;
    Line countLine_;
    Line firstProse_;  ///< the first line of the prose that was skipped last
    bool isBare_ = false;
    std::uint64_t solidBoards_ = 0;
    std::uint64_t firstSolidBoard_ = 0;
};

}  // namespace

MazeFile readMazes(std::string_view bytes, const ReadOptions& options) {
    return streamMazes(bytes, options, {});
}

MazeFile streamMazes(std::string_view bytes, const ReadOptions& options, const CaseTaker& take) {
    if (bytes.size() > maxFileBytes)
        failAt(Line{}, Phrase::tr("the input is over the limit of 1 GiB"), InputProblem::TooLarge);
    std::string storage;
    return FileReader(decodeText(bytes, storage), options, take).read();
}

}  // namespace mazestep
