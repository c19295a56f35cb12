// Cases that have a header each, as in the judge's format.
#include <algorithm>
#include <utility>

#include "mazestep/printable.hpp"
#include "reader/blanks.hpp"
#include "reader/line_tests.hpp"
#include "reader/outline.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

[[noreturn]] void failAtNumber(const Row& row, std::string_view number, const Phrase& cause) {
    row.failAt(row.positionOf(number), cause.with(printable(number, 40)));
}

std::uint64_t numberIn(const Row& row, std::string_view number) {
    if (const std::optional<std::uint64_t> value = parseCount(number)) return *value;
    failAtNumber(row, number, Phrase::tr("'%1' is not a whole number from 0 to 2^64 - 1"));
}

/// A spreadsheet shows a number of twelve digits or more as 1.23457E+17, and keeps only fifteen of them.
bool mayBeRounded(const Row& row, std::string_view moves) {
    if (parseCount(moves) < 100'000'000'000U) return false;
    const bool isFromSheet = row.hasFields() || ascii::contains(row.content(), "\t");
    if (const std::size_t plus = moves.find('+'); plus != std::string_view::npos)
        return plus > 6 || (isFromSheet && moves[plus - 1] == 'E');
    const std::size_t kept = moves.find_last_not_of('0') + 1;
    return isFromSheet && moves.size() > 15 && kept > 12 && kept <= 15 &&
           std::ranges::all_of(moves, ascii::isDigit);
}

Claim claimOf(const Row& row, const PuzzleText& puzzle) {
    const ReadOptions& options = row.input->options;
    const Header header = row.header();
    const bool lacksMoves = puzzle.hasMoves() && header.count == 2;
    if (lacksMoves && options.kind && !options.moves) failMovesNeeded(row);
    if (header.count != puzzle.headerNumbers && !(lacksMoves && options.moves)) row.fail(puzzle.wrongHeader);
    Claim claim{.puzzle = &puzzle,
                .height = numberIn(row, header.numbers[0]),
                .width = numberIn(row, header.numbers[1]),
                .moves = header.count == 3 ? numberIn(row, header.numbers[2]) : 0,
                .source = &row,
                .acceptsNoRobot = options.acceptsNoRobot};
    if (puzzle.hasMoves() && options.moves)
        claim.moves = *options.moves;
    else if (mayBeRounded(row, header.numbers[2]))
        failAtNumber(
            row, header.numbers[2],
            Phrase::tr(
                "a spreadsheet may have rounded '%1': type L again in a text editor, with all its digits"));
    claim.requireSizeInLimits();
    return claim;
}

/// Returns the page from the lines of numbers that lead up to the first header with rows.
std::optional<Rows> findFirstCase(Rows page) {
    std::optional<Rows> start;
    for (Rows rest = page; !(rest = fromFilled(rest)).empty(); rest = rest.subspan(1)) {
        const Header header = rest[0].header();
        if (header.count < 2) start.reset();
        if (!start && (header.count > 1 || isCount(rest[0], page))) start = rest;
        if (headsRows(rest)) return start;
    }
    // A file of only a count, a header or an end mark has no case, or is cut short.
    return start && start->data() == fromFilled(page).data() && Survey(page).rows < 3 ? start : std::nullopt;
}

/// Whether the rows start with the line numbers that a blog puts above a listing.
bool areLineNumbers(Rows rows) {
    const Rows below = fromFilled(rows.subspan(1));
    return rows[0].header().count > 3 ? !headsRows(rows)
                                      : rows[0].number() == 1U && !below.empty() && below[0].number() == 2U;
}

/// Refuses a line right after the last case that would have gone on with it.
void requireEnding(const Row& next, const Grid& last, bool isCountMet) {
    // A rule of stars or three dots is a row only if it has the maze's width.
    const bool hasWidth = std::cmp_equal(next.written, last.width()) &&
                          (next.isCells() || (next.walls + next.floors > 1 && !hasWords(next)));
    if (hasWidth || (next.isCells() && (looksLikeRow(next) || ascii::contains(next.text, "#"))))
        failExtraRow(next, last.height());
    const std::size_t digits = ascii::leading(next.content(), ascii::isDigit).size();
    const std::string_view rest = ascii::withoutIndent(next.content().substr(digits));
    if (!isCountMet && digits > 0 && next.header().count == 0 && !isAnswer(next) &&
        (ascii::isOneOf(rest[0], "0123456789&<") || rest.starts_with("..")))
        next.fail(Phrase::tr("this header is cut short or damaged"), {Reading::OtherLinesAreText});
}

void readCases(Rows page, Rows start, Outline& outline) {
    const Input& input = *start[0].input;
    std::vector<Maze>& cases = outline.file.cases;
    const std::optional<std::uint64_t> declared = start[0].number();
    const PuzzleText* puzzle = puzzleWith(&PuzzleText::kind, input.options.kind);
    outline.hasHeaders = true;
    Rows rest = start.subspan(declared ? 1 : 0);
    for (Rows next; !(next = fromFilled(rest)).empty();) {
        const Header header = next[0].header();
        if (header.count == 0 || header.isEndMark() || areLineNumbers(next)) break;
        if (declared == cases.size()) next[0].fail(extraCaseCause(*declared));
        if (puzzle == nullptr)
            puzzle = puzzleWith(&PuzzleText::headerNumbers, std::clamp<std::size_t>(header.count, 2, 3));
        outline.file.kind = puzzle->kind;
        const Claim claim = claimOf(next[0], *puzzle);
        rest = next.subspan(1);
        const PlacedGrid grid = placeUnderHeader(rest, claim);
        outline.hasBlankFloor |= grid.layout.has_value();
        cases.push_back(grid.build(claim));
    }
    // With no case, only the count or the end mark shows the kind.
    outline.file.kind = (puzzle != nullptr ? puzzle : puzzleWith(&PuzzleText::hasRobot, !declared))->kind;

    const Rows after = fromFilled(rest);
    const bool hasEndMark = !after.empty() && after[0].header().isEndMark();
    if (!after.empty() && !hasEndMark && !cases.empty() && !input.assumes(Reading::OtherLinesAreText))
        requireEnding(after[0], cases.back().grid, declared == cases.size());
    outline.file.lines = {.first = start[0].line(),
                          .last = (cases.empty() ? start.data() : rest.data() - 1)->line()};
    outline.account(page, {start.data(), rest.data()}, after.subspan(hasEndMark ? 1 : 0));
    if (declared && declared != cases.size()) start[0].fail(wrongCountCause(*declared, cases.size()));
}

}  // namespace

bool readHeadedCases(Rows page, Outline& outline) {
    const std::optional<Rows> start = findFirstCase(page);
    if (!start) return false;
    try {
        readCases(page, *start, outline);
    } catch (const InputError&) {
        // A legend can make a row of digits look like a header. It is one only if all the cases fit.
        const Row& first = start->front();
        const Rows below = fromFilled(start->subspan(1));
        if (!first.isCells() || below.empty() || (below[0].written != first.written && !first.hasFields()))
            throw;
        outline = {};
    }
    return outline.hasHeaders;
}

}  // namespace mazestep
