// Source code and JSON. Rows are read where they are literals, in order, and nothing else touches them.
#include <algorithm>
#include <set>
#include <utility>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "reader/formats.hpp"
#include "reader/formats/source_values.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

/// Whether the token ends a value, outside any of its brackets.
bool endsValue(const Token* at, const Value& value) {
    if (at->isSign("]});") || at->text == "return") return true;
    if (!at->isSign(",") && at->sort != Token::Sort::LineEnd) return false;
    const Token* next = at + 1;
    if (at->isSign(",") && next->sort == Token::Sort::Comment) ++next;
    if (at->isSign(",") && next->sort == Token::Sort::LineEnd && !next->text.empty()) ++next;
    const Token* previous = at[-1].sort == Token::Sort::Comment ? at - 2 : at - 1;
    const bool isChained = next->isSign(".") && next[1].sort == Token::Sort::Word && next[2].isSign("(");
    const bool goesOn = previous->isSign("+\\=:,") || next->isSign("+") || isChained;
    const bool listsMore = (next->isLiteral() && !next[1].isSign(":")) ||
                           (next->isSign("-") && next[1].isLiteral()) ||
                           (!value.isDeclared && next->isSign("[({"));
    const bool isHeading = previous->isSign(":") && next->sort == Token::Sort::Word;
    return at == value.start ? !value.isDeclared || isHeading
                             : !(goesOn && !at->isSign(",")) &&
                                   !(listsMore && (previous->isLiteral() || previous->isSign("]})")));
}

/// The value after a = or a colon. `left` is what stands before that sign.
Value declaredBy(const Value& left, const Token* sign) {
    Value value{.start = sign + 1, .isDeclared = true};
    const Token* index = nullptr;
    for (const Token* at = left.start; at < sign && index == nullptr; ++at) {
        if (at->isSign("[") && !at[1].isSign("]")) index = at;
        if (at->sort == Token::Sort::Word && (!left.isDeclared || !leavesRowsAlone(at->text)))
            value.name = at;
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
    // Quoted cells with no list around them are a spreadsheet's.
    if (survey.rows == 0 || (survey.hasFields && value.brackets == 0)) return false;
    const bool showsRow = std::ranges::any_of(value.rows, [](const Row& row) {
        return looksLikeRow(row) || (row.isCells() && row.written > 2 && ascii::contains(row.text, "#"));
    });
    const auto height = std::ranges::count_if(value.rows, [](const Row& row) { return !row.text.empty(); });
    if (height == 1 && survey.hasFields && value.brackets == 1) {
        if (isInProgram || !showsRow || !survey.hasPiece() || survey.width < 3 || value.culprit != nullptr)
            return false;
        survey.top->fail(
            Phrase::tr("one flat list does not show where the rows end: put each row on a line of its own"));
    }
    if (height == 1 || showsRow) return showsRow && (height > 1 || !isInProgram);
    std::set<char> letters;
    for (const Row& row : value.rows) letters.insert(row.text.begin(), row.text.end());
    const bool isEven = survey.haveSameWidth && survey.rows > 1 && survey.width > 1 && letters.size() <= 6;
    if (isInProgram) return isEven && survey.rows > 2 && survey.width > 2;
    return isEven || (survey.hasPiece() && survey.robots < 2 && std::ranges::none_of(value.rows, hasWords));
}

std::vector<Value> findGrids(const std::vector<Token>& tokens, const Input& input) {
    const bool isInProgram = findListing(input).start != nullptr;
    std::vector<Value> grids;
    Value value{.start = &tokens[1]};
    std::size_t depth = 0;
    for (const Token* at = value.start; at <= &tokens.back(); ++at) {
        const bool declares = (at->isSign("=") && at[-1].text != "dtype") ||
                              (at->isSign(":") && !at[-1].isSign(":") && !at[1].isSign(":"));
        // After a name, a brace opens a block, unless a type shows that it lists a value for C++.
        const bool followsName = depth == 0 && !value.isDeclared && at > value.start &&
                                 (at[-1].sort == Token::Sort::Word || at[-1].isSign(")]"));
        const bool initialises = followsName && at->isSign("{(") &&
                                 (at[-2].isSign(">") || at[-1].isSign("]")) && !leavesRowsAlone(at[-1].text);
        const bool opensBlock = initialises || (followsName && at->isSign("{"));
        const bool endsStatement = at->isSign(";") && at[-1].sort != Token::Sort::Item;
        if (!declares && !opensBlock && !endsStatement && at < &tokens.back() &&
            (depth > 0 || !endsValue(at, value))) {
            depth += at->isSign("[{(") ? 1 : at->isSign("]})") ? -1 : 0;
            continue;
        }
        value.end = at;
        Value next = declares ? declaredBy(value, at) : Value{.start = at + 1};
        if (initialises) next = {.start = at, .name = at - 1, .isDeclared = true};
        if (std::any_of(value.start, at, std::mem_fn(&Token::isLiteral))) readLiterals(value, input);
        if (spellsGrid(value, isInProgram)) grids.push_back(std::move(value));
        value = std::move(next);
        depth = initialises ? 1 : 0;
    }
    return grids;
}

/// Returns the token that changes a variable at this use of its name, or null.
const Token* changeAt(const Token* name) {
    if (name[-1].text == "del" ||
        (name[-1].isSign("(") && ascii::isListed(name[-2].text, " fill reverse rotate shuffle sort swap ")))
        return name - 1;
    const Token* at = name + 1;
    for (int depth = 0; at->sort != Token::Sort::LineEnd && at - name < 64 && (depth > 0 || at->isSign("["));
         ++at)
        depth += at->isSign("[") ? 1 : at->isSign("]") ? -1 : 0;
    if (at->isSign("=") ? !at[1].isSign("=") : at->isSign("+*") && at[1].isSign("=")) return at;
    if (!at->isSign(".") || at[1].sort != Token::Sort::Word || leavesRowsAlone(at[1].text)) return nullptr;
    return ascii::isListed(
               at[1].text,
               " at begin charAt count end find forEach get indexOf iter len length map shape size ")
               ? nullptr
               : at + 1;
}

[[noreturn]] void failTouched(const Token& token, const Input& input) {
    const Message cause = token.sort == Token::Sort::Comment
                              ? Phrase::tr(
                                    "this comment or code holds a row, so the text may not be the grid: "
                                    "remove it, or make it a row")
                          : token.isLiteral() ? Phrase::tr(
                                                    "this list mixes cells with items such as -1, which are "
                                                    "not one character: replace those everywhere")
                                              : Phrase::tr(
                                                    "'%1' may change the rows, so this text is not the grid: "
                                                    "print the grid, or write every row out in one list")
                                                    .with(printable(token.text, 16));
    throw InputError(input.faultAt(token.text.data(), cause, {Reading::LiteralsAsWritten}));
}

void requireUntouched(const std::vector<Value>& grids, const Token* last, const Input& input) {
    std::set<std::string_view> names;
    for (const Value& grid : grids) {
        if (grid.culprit != nullptr) failTouched(*grid.culprit, input);
        if (grid.name != nullptr) names.insert(grid.name->text);
        const Value* next = &grid == &grids.back() ? nullptr : &grid + 1;
        const Token* end = next == nullptr ? last : next->name != nullptr ? next->name : next->start;
        for (const Token* at = grid.end; at < end; ++at)
            if (at->sort == Token::Sort::Word && names.contains(at->text) && changeAt(at) != nullptr)
                failTouched(*changeAt(at), input);
    }
}

/// Adds the text between two grids, or before or after all. Code that shares a line with one is dropped.
void passOn(std::string_view text, bool followsGrid, bool precedesGrid, const Input& input, Page& page) {
    for (Lines lines(text); const std::optional<Line> line = lines.next();) {
        const bool isShared =
            (followsGrid && line->number == 1) || (precedesGrid && line->text.end() == text.end());
        Row row(input, line->text);
        // A line of a maze may have a comment after it.
        const std::size_t comment = std::min(row.text.find(" //"), row.text.size());
        Row code = row.part(0, comment);
        const bool isMazeText = code.isCells() || code.header().count > 0;
        if (comment < row.text.size() && (looksLikeRow(code) || code.header().count > 1) &&
            !holdsRow(row.part(comment, SIZE_MAX)))
            code.style = LineStyle::Unwrapped;
        if (!isShared && (isMazeText || !followsGrid || !precedesGrid))
            addLines(page,
                     code.style == LineStyle::Unwrapped && isMazeText ? std::move(code) : std::move(row));
        else if (hidesRow(line->text, input) && !input.assumes(Reading::LiteralsAsWritten))
            failTouched({.sort = Token::Sort::Comment, .text = line->text}, input);
        else if (!isShared && !input.assumes(Reading::LiteralsAsWritten))
            page.emplace_back(input, line->text.substr(0, 0),
                              row.isBlank() ? LineStyle::Plain : LineStyle::Break);
    }
}

}  // namespace

Page sourceCodePage(const Input& input) {
    if (!ascii::containsAnyOf(input.body, "\"'`[{(/\\") && !ascii::contains(input.body, "“")) return {};
    const std::vector<Token> tokens = tokensOf(input);
    std::vector<Value> grids = findGrids(tokens, input);
    if (!input.assumes(Reading::LiteralsAsWritten)) requireUntouched(grids, &tokens.back(), input);
    Page page;
    const char* done = input.body.data();
    for (Value& grid : grids) {
        passOn({done, grid.start->text.data()}, &grid != grids.data(), true, input, page);
        const Row gap(input, grid.start->text.substr(0, 0), LineStyle::Break);
        if (grid.isDeclared && grid.culprit == nullptr) page.push_back(gap);
        std::ranges::move(grid.rows, std::back_inserter(page));
        if (grid.isDeclared && grid.culprit == nullptr) page.push_back(gap);
        done = grid.end->text.data();
    }
    passOn({done, tokens.back().end()}, !grids.empty(), false, input, page);
    return std::ranges::all_of(page, [](const Row& row) { return row.style == LineStyle::Plain; }) ? Page()
                                                                                                   : page;
}

}  // namespace mazestep
