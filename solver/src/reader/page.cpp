#include <algorithm>
#include <utility>

#include "mazestep/phrase.hpp"
#include "mazestep/printable.hpp"
#include "reader/line_tests.hpp"
#include "text/ascii.hpp"

namespace mazestep {

void addLines(Page& page, Row lines) {
    // A line takes a hundred bytes here, however short it is.
    constexpr std::size_t mostLines = std::size_t{1} << 24;
    const auto add = [&](Row row) {
        if (page.size() == mostLines)
            row.fail(Phrase::tr("only the judge's own format may have more than %1 lines").with(mostLines),
                     InputProblem::TooLarge);
        page.push_back(row.foreign > 0 && row.input->assumes(Reading::LabelsAreDropped) ? withoutLabel(row)
                                                                                        : std::move(row));
    };
    if (lines.text.find('\n') == std::string::npos) return add(std::move(lines));
    for (std::string_view rest = lines.text; !rest.empty(); ascii::take(rest, 1))
        add(lines.part(ascii::take(rest, rest.find('\n'))));
}

Page plainPage(const Input& input) {
    Page page;
    for (Lines lines(input.body); const std::optional<Line> line = lines.next();)
        addLines(page, Row(input, line->text));
    return page;
}

Row joinFields(Rows fields) {
    const auto isLong = [](const Row& field) { return field.text.size() > 1; };
    Row row = fields[0].part(0, 0);
    row.style = LineStyle::Fields;
    for (const Row& field : fields) {
        if (&field != fields.data()) row.append(" ", field.sourceAt(0));
        if (field.text.empty()) row.append(" ", field.sourceAt(0));
        row.append(field);
    }
    const auto firstLong = std::ranges::find_if(fields, isLong);
    const auto filled = std::ranges::count_if(fields, [](const Row& field) { return !field.isBlank(); });
    const bool isNegative =
        firstLong != fields.end() && firstLong->text[0] == '-' && firstLong->header().count == 1;
    if (firstLong == fields.end() || (row.header().count > 0 && row.header().count < 4 && !isNegative))
        return row;
    if (filled > 1 && (isNegative || row.foreign == 0))
        firstLong->fail(
            Phrase::tr(
                "'%1' cannot be a cell, which is one character: replace it everywhere, such as by # or .")
                .with(printable(firstLong->text, 16)));
    if (filled > 2 && row.input->assumes(Reading::LabelsAreDropped)) return withoutLabel(row);
    // A sheet may hold each whole row in one cell.
    if (row.foreign == 0) row = *firstLong;
    row.style = row.foreign == 0                ? LineStyle::Unwrapped
                : filled == 1 && row.first == 0 ? LineStyle::Title
                                                : LineStyle::Note;
    return row;
}

}  // namespace mazestep
