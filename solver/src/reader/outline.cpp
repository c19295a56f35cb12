#include "reader/outline.hpp"

#include <algorithm>

#include "mazestep/phrase.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

/// Returns the first line of the text that may belong to a maze, or null.
const Row* findStray(Rows text, bool hasHeaders) {
    bool isInComment = false;
    for (; !(text = fromFilled(text)).empty(); text = text.subspan(1)) {
        const Row& row = text[0];
        isInComment = (isInComment || row.content().starts_with("/*")) && !ascii::contains(row.text, "*/");
        // A header that fits its rows wins over the rows that sentences and programs quote.
        const bool isQuoted = isInComment || ascii::containsAnyOf(row.text, "\"'/");
        const bool startsBlock = row.isCells() && row.written > 1 && ascii::containsAnyOf(row.text, ".#O") &&
                                 text.size() > 1 && text[1].isCells();
        if (startsBlock && !isQuoted) return &row;
        const std::size_t numbers = row.header().count;
        if (hasHeaders ? !isQuoted && (headsRows(text) || looksLikeRow(row))
                       : holdsRow(row) || row.hasExactEdges() || numbers == 2 || numbers == 3)
            return &row;
    }
    return nullptr;
}

void skipText(Rows text, bool followsMaze, Outline& outline) {
    text = withoutBlankEnds(text);
    if (text.empty()) return;
    if (const Row* stray = text[0].input->assumes(Reading::OtherLinesAreText)
                               ? nullptr
                               : findStray(text, outline.hasHeaders)) {
        if (followsMaze && stray != text.data())
            text[0].fail(Phrase::tr("this is neither a header nor a row, yet more of a maze follows on line "
                                    "%1: remove one or the other")
                             .with(stray->line()),
                         {Reading::OtherLinesAreText});
        stray->fail(Phrase::tr("this line may belong to a maze, but text, a gap or 0 0 0 parts it from the "
                               "rest: remove one"),
                    {Reading::OtherLinesAreText, Reading::LabelsAreDropped});
    }
    const std::size_t first = text.front().line();
    const std::size_t last = text.back().line();
    outline.file.notes.push_back(
        first == last ? Phrase::tr("skipped line %1: not part of a maze").with(first)
                      : Phrase::tr("skipped lines %1 to %2: not part of a maze").with(first, last));
}

}  // namespace

void Outline::account(Rows page, Rows used, Rows after) {
    isUnwrapped = std::ranges::any_of(
        used, [](const Row& row) { return !row.isBlank() && row.style != LineStyle::Plain; });
    skipText({page.data(), used.data()}, false, *this);
    skipText(after, true, *this);
}

void Outline::buildWithoutHeaders(const std::vector<PlacedGrid>& grids, const Claim& size) {
    const Row& top = size.source != nullptr ? *size.source : grids[0].rows[0];
    const ReadOptions& options = top.input->options;
    const Survey first(grids[0].rows);
    const bool isKindKnown = options.kind || first.hasPiece();
    const PuzzleText* puzzle = puzzleWith(&PuzzleText::kind, options.kind);
    if (puzzle == nullptr) puzzle = puzzleWith(&PuzzleText::hasRobot, first.robots >= first.holes);
    // The rows are checked before the user is asked for what they lack.
    for (const PlacedGrid& grid : grids) {
        Claim claim = size.source != nullptr
                          ? size
                          : Claim{.height = grid.rows.size(),
                                  .width = grid.layout ? grid.layout->width : grid.rows[0].written,
                                  .source = grid.rows.data()};
        claim.puzzle = puzzle;
        claim.moves = puzzle->hasMoves() ? options.moves.value_or(0) : 0;
        claim.acceptsNoRobot = options.acceptsNoRobot || !isKindKnown;
        file.cases.push_back(grid.build(claim));
    }
    if (!isKindKnown)
        top.fail(Phrase::tr("no header, robot or hole shows which kind of maze this is"),
                 InputProblem::KindNeeded);
    if (puzzle->hasMoves() && !options.moves) failMovesNeeded(top);
    file.kind = puzzle->kind;
    file.lines = {.first = top.line(), .last = grids.back().rows.back().line()};
}

bool headsRows(Rows rows) {
    const Header header = rows[0].header();
    if (header.count < 2 || header.isEndMark()) return false;
    const Rows below = fromFilled(rows.subspan(1));
    return !below.empty() && (below[0].isCells() || (below[0].header().count == 0 && !hasWords(below[0]) &&
                                                     below[0].foreign < below[0].written));
}

bool isCount(const Row& row, Rows page) {
    if (!row.number()) return false;
    Rows above(page.data(), &row);
    while (!above.empty() && above.back().isBlank()) above = above.first(above.size() - 1);
    return above.empty() || !above.back().number() || *above.back().number() + 1 != row.number();
}

Message extraCaseCause(std::uint64_t declared) {
    return Phrase::tr("one case too many: the count at the top says %1").with(declared);
}

Message wrongCountCause(std::uint64_t declared, std::uint64_t count) {
    return Phrase::tr("the count says %1 cases, but the file has %2").with(declared, count);
}

void failExtraRow(const Row& row, std::uint64_t height) {
    row.fail(Phrase::tr("one row too many: the header above says %1").with(height),
             {Reading::OtherLinesAreText});
}

void failMovesNeeded(const Row& row) {
    row.fail(Phrase::tr("no header gives this maze's number of moves"), InputProblem::MovesNeeded);
}

}  // namespace mazestep
