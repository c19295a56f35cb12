#include "text/bare_grids.hpp"

#include <algorithm>
#include <limits>
#include <utility>

#include "mazestep/grid_edit.hpp"
#include "mazestep/phrase.hpp"
#include "text/grid_reader.hpp"
#include "text/line_shape.hpp"
#include "text/prose.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// What one pass over the rows shows.
struct Survey {
    Line first;
    Line last;
    std::size_t firstWidth = 0;
    std::size_t lastWidth = 0;
    std::size_t pitch = std::numeric_limits<std::size_t>::max();  ///< lines from a row to the next in a grid
    std::optional<Kind> kind;
    bool hasHole = false;
    std::optional<Line> below;
};

Survey surveyRows(Lines lines, std::optional<Kind> kind, const Alphabet& alphabet) {
    Survey survey;
    survey.kind = kind;
    while ((survey.below = lines.nextNonBlank())) {
        const Line line = *survey.below;
        const RowShape shape = rowShape(line.text, alphabet);
        if (!shape.canBeRow()) break;
        // If a legend makes zeros floor, 0 0 0 can be a row of a robot's maze.
        const bool canBeFloor =
            shape.holes == 0 && (survey.lastWidth == 0 || shape.width == survey.lastWidth);
        if (survey.kind == Kind::Robot && isEndMark(line) && !canBeFloor) break;
        if (!survey.kind) survey.kind = shape.kindShown();
        survey.hasHole |= shape.holes > 0;
        if (survey.firstWidth == 0) {
            survey.first = line;
            survey.firstWidth = shape.width;
        } else {
            survey.pitch = std::min(survey.pitch, line.number - survey.last.number);
        }
        survey.last = line;
        survey.lastWidth = shape.width;
    }
    return survey;
}

/// Reports the damage as for any other row.
[[noreturn]] void failDamagedRow(const Line& line, std::size_t width, Kind kind, const Alphabet& alphabet) {
    Lines alone(line);
    readGrid(alone, {.kind = kind, .height = 1, .width = width, .source = line}, alphabet);
    failAt(line, Phrase::tr("this line has the width of the grid beside it, but cannot be one of its rows"));
}

void rejectDamagedNeighbours(const Survey& survey, const std::optional<Line>& above,
                             const Alphabet& alphabet) {
    const Kind kind = survey.kind.value_or(Kind::Tilt);
    // One row alone does not show whether the text is double-spaced.
    const std::size_t reach = survey.first.number == survey.last.number ? 2 : survey.pitch;
    if (above && survey.first.number - above->number <= reach &&
        mayHoldRowOfWidth(above->text, survey.firstWidth, alphabet))
        failDamagedRow(*above, survey.firstWidth, kind, alphabet);
    const std::optional<Line>& below = survey.below;
    if (below && below->number - survey.last.number <= reach && !isEndMark(*below) &&
        mayHoldRowOfWidth(below->text, survey.lastWidth, alphabet))
        failDamagedRow(*below, survey.lastWidth, kind, alphabet);
}

GridClaim measureNextGrid(Lines lines, const Survey& survey, const Alphabet& alphabet) {
    GridClaim claim;
    std::size_t previous = 0;
    while (const std::optional<Line> row = lines.nextNonBlank()) {
        if (row->number > survey.last.number || (claim.height > 0 && row->number - previous > survey.pitch))
            break;
        if (claim.height++ == 0) claim.source = *row;
        previous = row->number;
    }
    claim.width = rowShape(claim.source.text, alphabet).width;
    return claim;
}

/// A web page or a chat shows the rows of a grid on one line, with spaces between them.
bool holdsSeveralRows(const Line& line) {
    std::string_view rest = line.text;
    const std::size_t width = takeToken(rest).size();
    std::size_t rows = 1;
    for (std::string_view row = takeToken(rest); !row.empty(); row = takeToken(rest), ++rows)
        if (row.size() != width) return false;
    return width > 1 && rows > 1;
}

void rejectDoubtfulLoneRow(const Line& row, const Survey& survey, const BareGridSetting& setting) {
    if (holdsSeveralRows(row))
        failAt(row, Phrase::tr("this line may be one row or several: put each row on a line of its own"));
    if (setting.isWrapped && survey.first.number != survey.last.number)
        failAt(row,
               Phrase::tr("this row stands apart from the others: remove it, or give each maze a header"));
}

}  // namespace

void failExtraCase(const Line& line, std::uint64_t declared) {
    failAt(line, Phrase::tr("one case too many: the count at the top says %1").with(declared));
}

void failExtraRow(const Line& line, std::uint64_t height) {
    failAt(line, Phrase::tr("one row too many: the header above says %1").with(height));
}

void failKindNeeded(const Line& line) {
    failAt(line, Phrase::tr("no header, robot or hole shows which kind of maze this is"),
           InputProblem::KindNeeded);
}

void failMovesNeeded(const Line& line) {
    failAt(line, Phrase::tr("no header gives this maze's number of moves"), InputProblem::MovesNeeded);
}

Kind readBareGrids(Lines& lines, const ReadOptions& options, const Alphabet& alphabet,
                   const BareGridSetting& setting, const CaseTaker& take) {
    const Survey survey = surveyRows(lines, options.kind, alphabet);
    rejectDamagedNeighbours(survey, setting.proseAbove, alphabet);
    if (!survey.kind) failKindNeeded(survey.first);

    const bool lacksMoves = survey.kind == Kind::Robot && !options.moves;
    for (std::uint64_t count = 0;; ++count) {
        GridClaim claim = measureNextGrid(lines, survey, alphabet);
        if (claim.height == 0) break;
        if (setting.declared == count) failExtraCase(claim.source, count);
        if (claim.height == 1) rejectDoubtfulLoneRow(claim.source, survey, setting);
        claim.kind = *survey.kind;
        claim.acceptsNoRobot = options.acceptsNoRobot;
        if (claim.kind == Kind::Robot) claim.moves = options.moves.value_or(0);
        Maze maze = readGrid(lines, claim, alphabet);
        // An empty row in a sheet or a list may lie inside one board as well as between two.
        if (setting.isWrapped && survey.hasHole && !hasHole(maze.grid))
            failAt(claim.source,
                   Phrase::tr(
                       "these rows have no hole: remove the gap beside them, or give each maze a header"));
        if (!lacksMoves) take(claim.kind, std::move(maze));
    }
    if (lacksMoves) failMovesNeeded(survey.first);
    return *survey.kind;
}

}  // namespace mazestep
