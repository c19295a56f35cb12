#include "reader/listing.hpp"

#include <algorithm>

#include "text/ascii.hpp"

namespace mazestep {
namespace {

std::string_view firstName(std::string_view line) {
    return ascii::leading(line, [](char byte) { return ascii::isNamePart(byte) || byte == '#'; });
}

/// Whether the line does something, and does not only declare a value.
bool isStatement(std::string_view line) {
    constexpr std::string_view keywords =
        " for while if def fn fun func function return class public print printf puts loop do main ";
    return ascii::isListed(firstName(line), keywords) || ascii::contains(line, "main(") ||
           ascii::contains(line, "input(") || ascii::contains(line, "stdin");
}

}  // namespace

bool isCodeLine(std::string_view line) {
    line = ascii::trimmed(line);
    if (line.empty() || ascii::consistsOf(line, "{});")) return ascii::containsAnyOf(line, "{})");
    // Rows of a sheet may end with a semicolon too.
    if (!std::ranges::any_of(
            line, [](char byte) { return ascii::isLetter(byte) && !ascii::isOneOf(byte, "ONESW"); }) ||
        line.ends_with(";;"))
        return false;
    const std::string_view name = firstName(line);
    if (ascii::isListed(name, " #include #define #pragma import from package using def class ") &&
        !line.ends_with('.') && std::ranges::all_of(line, ascii::isAscii))
        return true;
    if (name.empty() && !ascii::isOneOf(line[0], "}*($")) return false;
    if (ascii::isOneOf(line.back(), ";{}")) return true;
    const std::string_view after = line.substr(name.size());
    const bool isCall = after.starts_with('(') || (after.starts_with('.') && ascii::contains(after, "("));
    const std::string_view next = ascii::withoutIndent(after);
    const bool isAssignment = ascii::contains(next, "=") && ascii::isOneOf(next[0], "=,[+-");
    return !line.ends_with('.') &&
           (isCall || isAssignment || (isStatement(line) && ascii::containsAnyOf(line, "(:=")));
}

Listing findListing(const Input& input) {
    Listing listing;
    std::size_t codeLines = 0;
    std::size_t numbering = 0;
    bool hasStatement = false;
    bool endsWithBrace = false;
    Lines lines(input.body);
    while (const std::optional<Line> line = lines.next()) {
        input.checkStop();
        const std::string_view text = ascii::trimmed(line->text);
        // A blog puts the listing's line numbers above it, so what came before them was prose.
        if (!text.empty()) numbering = parseCount(text) == numbering + 1 ? numbering + 1 : 0;
        if (numbering > 2) listing = {};
        const bool isCode = isCodeLine(text);
        const bool opensComment =
            text.starts_with("/*") || text.starts_with(R"(""")") || text.starts_with("#!");
        if (listing.lines.first == 0 && (isCode || opensComment))
            listing = {.lines = {.first = line->number}, .start = line->text.data()};
        if (!isCode) continue;
        ++codeLines;
        hasStatement |= isStatement(text);
        listing.lines.last = line->number;
        endsWithBrace = text == "}";
    }
    if (listing.lines.first == 0 || (!hasStatement && codeLines < 5)) return {};
    // Only a closing brace shows where a program ends.
    if (!endsWithBrace) listing.lines.last = lines.lastNumber();
    return listing;
}

}  // namespace mazestep
