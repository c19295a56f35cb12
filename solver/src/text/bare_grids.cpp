#include "text/bare_grids.hpp"

#include <algorithm>
#include <limits>

#include "mazestep/phrase.hpp"
#include "text/grid_reader.hpp"
#include "text/line_shape.hpp"

namespace mazestep {
namespace {

/// Whether a line that touches a bare grid is one of its rows, damaged: it has the grid's width,
/// or has it but for one stray character.
bool isDamagedRow(const Line& line, std::size_t gridWidth) {
    const RowShape shape = rowShape(line);
    return !isFence(line) &&
           (shape.width == gridWidth || (shape.foreign == 1 && shape.width == gridWidth + 1));
}

/// What one pass over the rows shows.
struct Survey {
    Line first;
    Line last;
    std::size_t firstWidth = 0;
    std::size_t lastWidth = 0;
    std::size_t pitch = std::numeric_limits<std::size_t>::max();  ///< lines from a row to the next in a grid
    std::optional<Kind> kind;
    std::optional<Line> below;
};

Survey surveyRows(Lines lines, std::optional<Kind> kind) {
    Survey survey;
    survey.kind = kind;
    while ((survey.below = lines.nextNonBlank())) {
        const Line line = *survey.below;
        const RowShape shape = rowShape(line);
        if (!shape.canBeRow()) break;
        if (survey.kind == Kind::Robot && headerShape(line).value_or(HeaderShape{}).isEndMark()) break;
        if (!survey.kind && shape.robots + shape.holes > 0)
            survey.kind = shape.robots > 0 ? Kind::Robot : Kind::Tilt;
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
[[noreturn]] void failDamagedRow(const Line& line, std::size_t width, Kind kind) {
    Lines alone(line.text);
    alone.skip(0, line.number - 1);
    readGrid(alone, {kind, 1, width, 0, line});
    failAt(line, Phrase::tr("this line has the width of the grid beside it, but cannot be one of its rows"));
}

void rejectDamagedNeighbours(const Survey& survey, const std::optional<Line>& above) {
    const Kind kind = survey.kind.value_or(Kind::Tilt);
    // One row alone does not show whether the text is double-spaced.
    const std::size_t reach = survey.first.number == survey.last.number ? 2 : survey.pitch;
    if (above && survey.first.number - above->number <= reach && isDamagedRow(*above, survey.firstWidth))
        failDamagedRow(*above, survey.firstWidth, kind);
    const std::optional<Line>& below = survey.below;
    if (below && below->number - survey.last.number <= reach && isDamagedRow(*below, survey.lastWidth) &&
        !headerShape(*below).value_or(HeaderShape{}).isEndMark())
        failDamagedRow(*below, survey.lastWidth, kind);
}

GridClaim measureNextGrid(Lines lines, const Survey& survey) {
    GridClaim claim;
    std::size_t previous = 0;
    while (const std::optional<Line> row = lines.nextNonBlank()) {
        if (row->number > survey.last.number || (claim.height > 0 && row->number - previous > survey.pitch))
            break;
        if (claim.height++ == 0) claim.source = *row;
        previous = row->number;
    }
    claim.width = rowShape(claim.source).width;
    return claim;
}

}  // namespace

void failExtraCase(const Line& line, std::uint64_t declared) {
    failAt(line, Phrase::tr("one case too many: the count at the top says %1").with(declared));
}

void failMovesNeeded(const Line& line) {
    failAt(line, Phrase::tr("no header gives this maze's number of moves"), InputProblem::MovesNeeded);
}

MazeFile readBareGrids(Lines& lines, const ReadOptions& options, const std::optional<Line>& above,
                       std::optional<std::uint64_t> declared) {
    const Survey survey = surveyRows(lines, options.kind);
    rejectDamagedNeighbours(survey, above);
    if (!survey.kind)
        failAt(survey.first, Phrase::tr("no header, robot or hole shows which kind of maze this is"),
               InputProblem::KindNeeded);

    MazeFile file{*survey.kind, {}, {}};
    for (GridClaim claim = measureNextGrid(lines, survey); claim.height > 0;
         claim = measureNextGrid(lines, survey)) {
        if (declared == file.cases.size()) failExtraCase(claim.source, file.cases.size());
        claim.kind = file.kind;
        if (file.kind == Kind::Robot) claim.moves = options.moves.value_or(0);
        file.cases.push_back(readGrid(lines, claim));
    }
    if (file.kind == Kind::Robot && !options.moves) failMovesNeeded(survey.first);
    return file;
}

}  // namespace mazestep
