#include "reader/placed_grid.hpp"

#include <algorithm>
#include <utility>

#include "grid/grid_bits.hpp"
#include "mazestep/robot.hpp"

namespace mazestep {
namespace {

/// Refuses what keeps the rows from being a rectangle of cells, before any memory is taken for a claim.
void requireWholeRows(const PlacedGrid& grid, const Claim& claim) {
    if (grid.layout) grid.layout->requireEnoughBytes(grid.rows);
    for (const Row& row : grid.rows) {
        const bool hasOtherCells = row.foreign > 0 || (claim.puzzle->hasRobot ? row.holes : row.robots) > 0;
        if (hasOtherCells && row.header().count > 1)
            row.fail(Phrase::tr("row %1 of %2 is due here, not a header")
                         .with(&row - grid.rows.data() + 1, claim.height));
        if (hasOtherCells) requireCells(row, *claim.puzzle);
        if (grid.layout || row.written == claim.width) continue;
        std::size_t at = row.first;
        for (std::size_t cells = 0;
             at < row.end && (cells < claim.width || row.symbolAt(at) == Symbol::Blank); ++at)
            cells += row.symbolAt(at) == Symbol::Blank ? 0 : 1;
        failRaggedRow(row, at, row.written, claim.width);
    }
    if (grid.rows.size() < claim.height)
        claim.source->fail(Phrase::tr("the header says %1 rows, but the file ends after %2")
                               .with(claim.height, grid.rows.size()));
}

}  // namespace

void Layout::requireEnoughBytes(Rows rows) const {
    constexpr std::size_t mostCellsAByte = 64;
    std::size_t bytes = 0;
    for (const Row& row : rows) bytes += row.text.size() + 1;
    if (width > mostCellsAByte * bytes / rows.size())
        rows.front().fail(Phrase::tr("these rows are far shorter than the maze is wide"));
}

void Claim::requireSizeInLimits() const {
    if (height == 0 || width == 0) source->fail(Phrase::tr("a maze needs at least one row and one column"));
    const auto limit = static_cast<std::uint64_t>(maxCells(puzzle->kind));
    if (height > limit / width)
        source->fail(Phrase::tr("%1 x %2 cells is over the limit of %3 cells").with(height, width, limit),
                     InputProblem::TooLarge);
}

Maze PlacedGrid::build(const Claim& claim) const {
    claim.requireSizeInLimits();
    requireWholeRows(*this, claim);
    GridBits bits(static_cast<int>(claim.height), static_cast<int>(claim.width));
    Maze maze{.moves = claim.moves};
    std::size_t robotAt = 0;
    // With no layout, each position that is not blank is the next cell.
    const Layout steps = layout.value_or(Layout());
    for (Cell cell; const Row& row : rows) {
        row.input->checkStop();
        const Symbol blank =
            row.hasFields() ? Symbol::Free : row.input->alphabet.space().value_or(Symbol::Free);
        cell.column = 0;
        for (std::size_t at = steps.origin; cell.column < bits.width; at += steps.pitch) {
            if (row.symbolAt(at) == Symbol::Blank && !layout) continue;
            const Symbol symbol = row.symbolAt(at) == Symbol::Blank ? blank : row.symbolAt(at);
            if (isRobot(symbol) && maze.robot)
                row.failAt(at, Phrase::tr("a second robot; the first is on line %1")
                                   .with(rows[maze.robot->cell.row].line()));
            if (isRobot(symbol)) {
                maze.robot = {cell, static_cast<Heading>(symbol)};
                robotAt = at;
            }
            bits.set(bits.indexOf(cell), tileOf(symbol));
            ++cell.column;
        }
        ++cell.row;
    }
    for (std::size_t cell = 0; cell < isOutside.size(); ++cell)
        if (isOutside[cell]) bits.set(bits.origin + cell + cell / claim.width, Tile::Wall);
    maze.grid = std::move(bits).freeze();
    if (claim.puzzle->hasRobot && !maze.robot && !claim.acceptsNoRobot)
        claim.source->fail(Phrase::tr("this maze has no robot: one cell must be N, E, S or W"));
    if (maze.robot && !canWalk(maze))
        rows[maze.robot->cell.row].failAt(robotAt,
                                          Phrase::tr("the robot is walled in: it has no free neighbour"));
    return maze;
}

void requireCells(const Row& row, const PuzzleText& puzzle) {
    for (std::size_t at = row.first; at < row.end; ++at) {
        const Symbol symbol = row.symbolAt(at);
        if (symbol == Symbol::Blank || puzzle.hasCell(symbol)) continue;
        if (row.text[at] == undecodable)
            row.failAt(
                at,
                Phrase::tr("this line may be a row, but its bytes are in another encoding: save as UTF-8"),
                {Reading::OtherLinesAreText});
        const Phrase cause =
            isRobot(symbol) ? Phrase::tr("'%1' is a robot, whose header is H W L") : puzzle.foreignCell;
        InputFault fault = row.faultAt(at, cause.with(row.glyphAt(at)));
        // The fault names the glyph, so that a front end can offer a legend for it.
        if (!isRobot(symbol)) fault.foreign = {row.glyphAt(at)};
        throw InputError(std::move(fault));
    }
}

void failRaggedRow(const Row& row, std::size_t at, std::size_t rowWidth, std::size_t width,
                   Readings readings) {
    const Phrase cause = readings.size() == 0
                             ? Phrase::tr("this row is %1 wide, but the maze is %2 wide")
                             : Phrase::tr(
                                   "this row is %1 wide, but the maze is %2 wide, so it may be damaged or "
                                   "its blanks trimmed: mend it, or write the floor as dots");
    row.failAt(at, cause.with(rowWidth, width), readings);
}

}  // namespace mazestep
