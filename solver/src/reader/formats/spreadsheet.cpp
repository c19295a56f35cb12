// Cells between commas, semicolons or tabs, with or without quotes.
#include <algorithm>

#include "reader/formats.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {
namespace {

Page splitFields(const Row& line, char separator) {
    Page fields;
    for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
        const std::size_t first = line.text.find_first_not_of(' ', start);
        const bool isQuoted = first != std::string::npos && ascii::isOneOf(line.text[first], "\"'");
        const std::size_t closing =
            isQuoted ? line.text.find(line.text[first], first + 1) : std::string::npos;
        end = line.text.find(separator, closing == std::string::npos ? start : closing);
        fields.push_back(line.part(start, end - start));
    }
    // The blanks of a row that stands alone in its cell may be floor.
    const bool isAlone = Survey(fields).rows == 1;
    for (Row& field : fields) {
        const std::string_view text = field.content();
        if (text.size() > 1 && ascii::isOneOf(text[0], "\"'") && text.back() == text[0])
            field = field.part(field.first + 1, text.size() - 2);
        else if (!isAlone || text.empty() || (text.size() == 1 && separator != '\t'))
            field = field.trimmed();
    }
    return fields;
}

/// Whether the line shows that the separator stands between cells, or between a header's numbers.
bool separatesCells(const Row& line, char separator) {
    // Tabs before all else are an indent.
    if (line.text.find(separator, separator == '\t' ? line.first : 0) == std::string::npos ||
        line.isBlank() || hasWords(line))
        return false;
    const Page fields = splitFields(line, separator);
    const Survey survey(fields);
    const bool areShort = std::ranges::all_of(
        fields, [](const Row& field) { return field.text.size() < 2 || field.header().count == 1; });
    if (survey.rows != 1) return survey.rows > 1 && areShort;
    return survey.top->isCells() && (areShort || (separator != '\t' && survey.width > 1));
}

}  // namespace

Page spreadsheetPage(const Input& input) {
    if (!ascii::containsAnyOf(input.body, ",;\t")) return {};
    // A listing has commas of its own.
    const Rows sheet = input.listing.empty() ? input.lines : Rows(input.lines.data(), input.listing.data());
    for (const char separator : {',', ';', '\t'}) {
        const auto showsTable = [&](const Row& line) { return separatesCells(line, separator); };
        if (input.alphabet.isNamed(separator) || std::ranges::none_of(sheet, showsTable)) continue;
        Page page(input.lines.begin(), input.lines.end());
        for (Row& line : std::span(page).first(sheet.size())) {
            if (line.text.find(separator) != std::string::npos || (line.text.size() == 1 && !line.isBlank()))
                line = joinFields(splitFields(line, separator));
            else if (line.isBlank())
                line = line.part(0, 0);
            else if (hasWords(line))
                line.style = LineStyle::Title;
        }
        return page;
    }
    return {};
}

}  // namespace mazestep
