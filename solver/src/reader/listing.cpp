// Recognises a program's source, in no language in particular.
#include <algorithm>

#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

/// Whether the line does something, and does not only declare a value.
bool isStatement(std::string_view line) {
    constexpr std::string_view keywords =
        " for while if def fn fun func function return class public print printf puts ";
    return ascii::isListed(ascii::leading(line, ascii::isNamePart), keywords) ||
           ascii::contains(line, "main(") || ascii::contains(line, "input(") ||
           ascii::contains(line, "stdin");
}

}  // namespace

bool isCodeLine(const Row& row) {
    std::string_view line = row.content();
    if (ascii::consistsOf(line, "{});")) return ascii::containsAnyOf(line, "{})");
    // A sheet's rows may end with semicolons too.
    if (!ascii::containsAnyOf(line, "abcdefghijklmpqrtuxyz") || line.ends_with(";;") || line.ends_with('.'))
        return false;
    if (line.starts_with("#include") || ascii::isOneOf(line.back(), ";{}")) return true;
    if (isStatement(line) && ascii::containsAnyOf(line, "(:=")) return true;
    const std::string_view name = ascii::take(line, ascii::leading(line, ascii::isNamePart).size());
    const bool isCall = line.starts_with('(') || (line.starts_with('.') && ascii::contains(line, "("));
    const bool isAssignment =
        ascii::contains(line, "=") && ascii::isOneOf(ascii::withoutIndent(line)[0], "=,[+-");
    return !name.empty() && (isCall || isAssignment || ascii::isListed(name, " import from package "));
}

Rows findListing(Rows lines) {
    const Row* first = nullptr;
    const Row* last = nullptr;
    std::size_t weight = 0;
    std::size_t numbering = 0;
    for (const Row& row : lines) {
        // A blog puts the listing's line numbers above it, so what came before them was prose.
        if (!row.isBlank()) numbering = row.number() == numbering + 1 ? numbering + 1 : 0;
        if (numbering > 2) first = nullptr;
        const bool opensSource = ascii::isListed(row.content().substr(0, 2), R"( /* "" #! #d )");
        const bool isCode = isCodeLine(row);
        if (first == nullptr && (opensSource || isCode)) first = &row;
        if (!isCode) continue;
        weight += isStatement(row.content()) ? 5 : 1;
        last = &row;
    }
    // Only a closing brace shows where a program ends.
    if (first == nullptr || last < first || weight < 5) return {};
    return {first, last->content() == "}" ? last + 1 : lines.data() + lines.size()};
}

}  // namespace mazestep
