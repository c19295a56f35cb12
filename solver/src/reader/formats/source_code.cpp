// Source code and JSON. Rows are read where they are literals, in order, and nothing else touches them.
#include <algorithm>
#include <set>
#include <utility>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "reader/formats.hpp"
#include "reader/formats/source.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

/// Whether the token ends a value, outside any of its brackets.
bool endsValue(const Token* at, const Value& value) {
    if (at->isSign("]});") || at->text == "return") return true;
    if (!at->isSign(",") && at->sort != Sort::LineEnd) return false;
    const Token* next = at + 1;
    if (at->isSign(",") && next->sort == Sort::Comment) ++next;
    if (at->isSign(",") && next->sort == Sort::LineEnd && !next->text.empty()) ++next;
    const Token* previous = at[-1].sort == Sort::Comment ? at - 2 : at - 1;
    const bool isChained = next->isSign(".") && next[1].sort == Sort::Name && next[2].isSign("(");
    const bool goesOn = previous->isSign("+\\=:,") || next->isSign("+") || isChained;
    const bool listsMore = (next->isLiteral() && !next[1].isSign(":")) ||
                           (next->isSign("-") && next[1].isLiteral()) ||
                           (!value.isDeclared && next->isSign("[({"));
    if (at == value.start) return !value.isDeclared || (previous->isSign(":") && next->sort == Sort::Name);
    const bool followsItem = previous->isLiteral() || previous->isSign("]})");
    return (!goesOn || at->isSign(",")) && (!listsMore || !followsItem);
}

/// The value after a = or a colon. `left` is what stands before that sign.
Value declaredBy(const Value& left, const Token* sign) {
    Value value{.start = sign + 1, .isDeclared = true};
    const Token* index = nullptr;
    for (const Token* at = left.start; at < sign && index == nullptr; ++at) {
        if (at->isSign("[") && !at[1].isSign("]")) index = at;
        if (at->sort == Sort::Name && (!left.isDeclared || !leavesRowsAlone(at->text))) value.name = at;
    }
    // After a type, the brackets give a size.
    const bool hasType = left.isDeclared || (value.name > left.start && !value.name[-1].isSign(".)"));
    if (index != nullptr && !hasType && sign->isSign("=")) value.culprit = index;
    if (sign[-1].isSign("+*")) value.culprit = sign - 1;
    if (value.name == nullptr) value.name = left.name;
    return value;
}

/// Whether the literals are a grid, and not the directions, letters or messages that every program has.
bool spellsGrid(const Value& value, bool isInProgram) {
    const Survey survey(value.rows);
    const auto brackets =
        std::count_if(value.start, value.end, [](const Token& at) { return at.isSign("[{("); });
    // Quoted cells with no list around them are a spreadsheet's.
    if (survey.rows == 0 || (survey.hasFields && brackets == 0)) return false;
    const bool showsRow = std::ranges::any_of(value.rows, [](const Row& row) {
        return looksLikeRow(row) || (row.isCells() && row.written > 2 && ascii::contains(row.text, "#"));
    });
    const auto height = std::ranges::count_if(value.rows, [](const Row& row) { return !row.text.empty(); });
    // One flat list of cells does not show where its rows end.
    if (height == 1 && survey.hasFields && brackets == 1) return false;
    if (height == 1 || showsRow) return showsRow && (height > 1 || !isInProgram);
    std::set<char> letters;
    for (const Row& row : value.rows) letters.insert(row.text.begin(), row.text.end());
    const bool isEven = survey.haveSameWidth && survey.rows > 1 && survey.width > 1 && letters.size() <= 6;
    if (isInProgram) return isEven && survey.rows > 2 && survey.width > 2;
    return isEven || (survey.hasPiece() && (survey.robots < 2 || headsRows(fromFilled(value.rows))) &&
                      std::ranges::none_of(value.rows, hasWords));
}

/// Returns the value that starts at this token or after it, if the token ends the one that it stands in.
std::optional<Value> nextValue(const Token* at, const Value& value, std::size_t depth) {
    if ((at->isSign("=") && at[-1].text != "dtype") ||
        (at->isSign(":") && !at[-1].isSign(":") && !at[1].isSign(":")))
        return declaredBy(value, at);
    // After a name, a brace opens a block, unless a type shows that it lists a value for C++.
    const bool followsName = depth == 0 && !value.isDeclared && at > value.start &&
                             (at[-1].sort == Sort::Name || at[-1].isSign(")]"));
    if (followsName && at->isSign("{(") && (at[-2].isSign(">") || at[-1].isSign("]")) &&
        !leavesRowsAlone(at[-1].text))
        return Value{.start = at, .name = at - 1, .isDeclared = true};
    const bool endsStatement =
        at->isSign(";") ? at[-1].sort != Sort::Item : at->text.empty() || (followsName && at->isSign("{"));
    return endsStatement || (depth == 0 && endsValue(at, value)) ? std::optional(Value{.start = at + 1})
                                                                 : std::nullopt;
}

std::vector<Value> findGrids(const std::vector<Token>& tokens, const Row& code) {
    std::vector<Value> grids;
    Value value{.start = &tokens[1]};
    std::size_t depth = 0;
    for (const Token* at = value.start; at <= &tokens.back(); ++at) {
        std::optional<Value> next = nextValue(at, value, depth);
        if (!next) {
            depth += at->isSign("[{(") ? 1 : at->isSign("]})") ? -1 : 0;
            continue;
        }
        value.end = at;
        if (std::any_of(value.start, at, std::mem_fn(&Token::isLiteral))) readLiterals(value, code);
        if (spellsGrid(value, !code.input->listing.empty())) grids.push_back(std::move(value));
        value = std::move(*next);
        depth = value.start == at ? 1 : 0;
    }
    return grids;
}

/// Returns the token that changes a variable at this use of its name, or null.
const Token* changeAt(const Token* name) {
    if (name[-1].text == "del" ||
        (name[-1].isSign("(") && ascii::isListed(name[-2].text, " fill reverse rotate shuffle sort swap ")))
        return name - 1;
    const Token* at = name + 1;
    for (int depth = 0; at->sort != Sort::LineEnd && at - name < 64 && (depth > 0 || at->isSign("[")); ++at)
        depth += at->isSign("[") ? 1 : at->isSign("]") ? -1 : 0;
    if (at->isSign("=") ? !at[1].isSign("=") : at->isSign("+*") && at[1].isSign("=")) return at;
    if (!at->isSign(".") || at[1].sort != Sort::Name || leavesRowsAlone(at[1].text)) return nullptr;
    constexpr std::string_view readers = " at begin charAt count end find forEach get iter len length size ";
    return ascii::isListed(at[1].text, readers) ? nullptr : at + 1;
}

[[noreturn]] void failTouched(const Row& culprit) {
    culprit.fail(Phrase::tr("'%1' may change the rows or hide one, so this text is not the grid: print the "
                            "grid, or write just its rows in one list")
                     .with(printable(culprit.content(), 16)),
                 {Reading::LiteralsAsWritten});
}

void requireUntouched(const std::vector<Value>& grids, const Token* last, const Row& code) {
    std::set<std::string_view> names;
    for (const Value& grid : grids) {
        if (grid.culprit != nullptr) failTouched(code.part(grid.culprit->text));
        if (grid.name != nullptr) names.insert(grid.name->text);
        const Value* next = &grid == &grids.back() ? nullptr : &grid + 1;
        const Token* end = next == nullptr ? last : next->name != nullptr ? next->name : next->start;
        for (const Token* at = grid.end; at < end; ++at)
            if (at->sort == Sort::Name && names.contains(at->text) && changeAt(at) != nullptr)
                failTouched(code.part(changeAt(at)->text));
    }
}

/// Adds the text between two grids, or before or after all. Code that shares a line with one is dropped.
void passOn(const Row& text, bool followsGrid, bool precedesGrid, Page& page) {
    Page lines;
    addLines(lines, text);
    const bool isStrict = !text.input->assumes(Reading::LiteralsAsWritten);
    for (Row& line : lines) {
        const bool isShared = (followsGrid && &line == lines.data()) ||
                              (precedesGrid && &line == &lines.back() && !text.text.ends_with('\n'));
        // A line of a maze may have a comment after it.
        const std::size_t comment = line.text.find(" //");
        if (Row maze = line.part(0, comment); comment != std::string::npos &&
                                              (looksLikeRow(maze) || maze.header().count > 1) &&
                                              !hidesRow(line.part(comment))) {
            line = std::move(maze);
            line.style = LineStyle::Unwrapped;
        }
        if (!isShared && (line.isCells() || line.header().count > 0 || !followsGrid || !precedesGrid))
            page.push_back(line);
        else if (isStrict && hidesRow(line))
            failTouched(line);
        else if (isStrict && !isShared)
            page.push_back(line.isBlank() ? line.part(0, 0) : line.gap());
    }
}

}  // namespace

Page sourceCodePage(const Input& input) {
    if (!ascii::containsAnyOf(input.body, "\"'`[{(/\\") && !ascii::contains(input.body, "“")) return {};
    const Row code(input, input.body);
    const std::vector<Token> tokens = tokensOf(code);
    std::vector<Value> grids = findGrids(tokens, code);
    if (!input.assumes(Reading::LiteralsAsWritten)) requireUntouched(grids, &tokens.back(), code);
    Page page;
    std::size_t done = 0;
    for (Value& grid : grids) {
        passOn(code.part(done, code.positionOf(grid.start->text) - done), &grid != grids.data(), true, page);
        const bool standsAlone = grid.isDeclared && grid.culprit == nullptr;
        if (standsAlone) page.push_back(grid.rows[0].gap());
        std::ranges::move(grid.rows, std::back_inserter(page));
        if (standsAlone) page.push_back(page.back().gap());
        done = code.positionOf(grid.end->text);
    }
    passOn(code.part(done), !grids.empty(), false, page);
    const auto isPlain = [](const Row& row) { return row.style == LineStyle::Plain; };
    return std::ranges::all_of(page, isPlain) ? Page() : page;
}

}  // namespace mazestep
