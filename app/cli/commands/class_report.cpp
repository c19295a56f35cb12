#include "cli/commands/class_report.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/commands/test_report.hpp"
#include "mazestep/printable.hpp"
#include "platform/output_file.hpp"

namespace mazestep {
namespace {

/// fmt pads by the columns that a terminal shows, two for each Hangul syllable, but does not tell their
/// number.
std::size_t columnsOf(const std::string& text) {
    const std::size_t roomy = 2 * text.size();
    return roomy - (fmt::formatted_size("{:{}}", text, roomy) - text.size());
}

std::string namesOrNone(const std::vector<std::string>& names) {
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

std::string strengthText(const ClassResults& results) {
    std::string text = "\nthe programs that each test fails:\n";
    for (const ClassResults::Catch& caught : results.catches())
        text += fmt::format("  {}: {}\n", caught.test, namesOrNone(caught.programs));
    return text + fmt::format("the programs that pass them all: {}\n", namesOrNone(results.acceptedNames()));
}

}  // namespace

ClassReport::ClassReport(std::span<const ProgramRequest> programs, const ClassOptions& options, bool isJson)
    : programs_(programs), options_(options), isJson_(isJson), results_(programs) {
    // Rows are printed before all are known, so a column has room for whatever may come.
    ClassResults::Cells widest = ClassResults::headings();
    widest[2] = "compile error";
    std::ranges::transform(widest, widths_.begin(), columnsOf);
    for (const ClassResults::Row& row : results_.rows) widths_[0] = std::max(widths_[0], columnsOf(row.name));
    if (options.ownTests.empty()) widths_[3] = 24;
    for (const TestFile& test : options.ownTests)
        widths_[3] = std::max(widths_[3], columnsOf(printable(test.name)));
    if (!isJson_) writeFile("-", tableLine(ClassResults::headings()));
}

std::string ClassReport::tableLine(const ClassResults::Cells& cells) const {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column)
        line += fmt::format(fmt::runtime(ClassResults::isNumber(column) ? "{:>{}}  " : "{:{}}  "),
                            cells[column], widths_[column]);
    return line.substr(0, line.find_last_not_of(' ') + 1) + '\n';
}

void ClassReport::add(std::size_t index, const JudgedProgram& judged) {
    results_.rows[index].judged = judged;
    while (printed_ < programs_.size() && results_.rows[printed_].judged) printRow(printed_++);
}

void ClassReport::printRow(std::size_t index) const {
    const ClassResults::Row& row = results_.rows[index];
    if (!isJson_) return writeFile("-", tableLine(ClassResults::cellsOf(row)));
    if (!row.judged) return;
    if (row.judged->error)
        return writeFile("-", compileErrorJson(programs_[index], options_.kind, *row.judged->error));
    TestReport report{
        .testResult = row.judged->result, .language = row.judged->language, .limits = row.judged->limits};
    for (const Message& caution : row.judged->cautions) report.cautions.push_back(caution.text());
    writeFile("-", reportJson(programs_[index], report));
}

void ClassReport::finish() {
    while (printed_ < programs_.size()) printRow(printed_++);
    if (isJson_) return;
    std::string remarks;
    for (const ClassResults::Row& row : results_.rows)
        if (const std::optional<Fact> remark = row.judged ? remarkOn(*row.judged) : std::nullopt)
            remarks += fmt::format("{}: {}\n", row.name, remark->text());
    writeFile("-",
              (remarks.empty() ? "" : '\n' + remarks) +
                  (options_.ownTests.empty() ? "" : strengthText(results_)) +
                  fmt::format("\n{} of {} accepted{}\n", results_.acceptedNames().size(), programs_.size(),
                              remarks.empty() ? "" : "; judge a program alone to see its failing maze"));
}

}  // namespace mazestep
