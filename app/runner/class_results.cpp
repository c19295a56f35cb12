#include "runner/class_results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "judge/problem.hpp"
#include "mazestep/printable.hpp"
#include "platform/paths.hpp"
#include "runner/verdict_names.hpp"

namespace mazestep {
namespace {

/// A spreadsheet takes a cell that starts with a sign for a formula, even in quotes.
std::string csvCell(std::string_view text) {
    const std::size_t start = text.find_first_not_of(' ');
    const bool isRisky = start != std::string_view::npos && text.find_first_of("=+-@") == start;
    std::string cell = isRisky ? "\"'" : "\"";
    for (const char byte : text) cell.append(byte == '"' ? 2 : 1, byte);
    return cell + '"';
}

std::string csvLine(const ClassResults::Cells& cells, const std::string& tests, const std::string& remark) {
    std::string line;
    for (const std::string& cell : cells) line += csvCell(cell) + ',';
    return line + csvCell(tests) + ',' + csvCell(remark) + "\r\n";
}

std::vector<std::string> failedTestsOf(const JudgedProgram& judged) {
    std::vector<std::string> names;
    for (const TestRecord& test : judged.result.tests)
        if (test.verdict != Verdict::Passed) names.push_back(printable(test.name));
    return names;
}

/// Compilers write "error", and Python the likes of "SyntaxError:".
std::optional<std::string> errorLineIn(std::string_view log) {
    const std::size_t at = std::min(log.find("error"), log.find("Error:"));
    if (at == std::string_view::npos) return std::nullopt;
    const std::string_view rest = log.substr(log.rfind('\n', at) + 1);
    return printable(rest.substr(0, rest.find('\n')), 200);
}

}  // namespace

ClassResults::ClassResults(std::span<const ProgramRequest> programs) {
    const auto folderOf = [](const ProgramRequest& program) { return toPath(program.source).parent_path(); };
    const bool shareFolder = std::ranges::all_of(programs, [&](const ProgramRequest& program) {
        return !program.source.empty() && folderOf(program) == folderOf(programs.front());
    });
    for (const ProgramRequest& program : programs)
        rows.push_back(
            {printable(shareFolder ? fromPath(toPath(program.source).filename()) : program.name())});
}

std::size_t ClassResults::judgedCount() const {
    return std::ranges::count_if(rows, [](const Row& row) { return row.judged.has_value(); });
}

std::vector<std::string> ClassResults::acceptedNames() const {
    std::vector<std::string> names;
    for (const Row& row : rows)
        if (row.judged && row.judged->isAccepted()) names.push_back(row.name);
    return names;
}

std::vector<ClassResults::Catch> ClassResults::catches() const {
    std::vector<Catch> all;
    for (const Row& row : rows) {
        for (std::size_t index = 0; row.judged && index < row.judged->result.tests.size(); ++index) {
            const TestRecord& test = row.judged->result.tests[index];
            if (index == all.size()) all.push_back({printable(test.name)});
            if (test.verdict != Verdict::Passed) all[index].programs.push_back(row.name);
        }
    }
    return all;
}

ClassResults::Cells ClassResults::headings() {
    return {"program", "problem", "verdict", "first failing test", "time (s)", "memory (MiB)", "diagnosis"};
}

ClassResults::Cells ClassResults::cellsOf(const Row& row) {
    if (!row.judged || row.judged->error) return {row.name, "", row.judged ? "compile error" : "not judged"};
    const TestResult& result = row.judged->result;
    const std::vector<std::string> failed = failedTestsOf(*row.judged);
    return {row.name,
            std::string(result.kind ? problemOf(*result.kind).name : ""),
            namesOf(result.verdict()).text,
            failed.empty() ? "" : failed.front(),
            fmt::format("{:.3f}", result.slowestSeconds),
            fmt::format("{:.1f}", static_cast<double>(result.peakBytes) / (1 << 20)),
            std::string(result.evidence.diagnosis ? result.evidence.diagnosis->name : "")};
}

std::string ClassResults::csv() const {
    // Without the byte-order mark, Excel reads the system's code page.
    std::string text = "\xEF\xBB\xBF" + csvLine(headings(), "failing tests", "remark");
    for (const Row& row : rows) {
        const JudgedProgram judged = row.judged.value_or(JudgedProgram());
        text += csvLine(cellsOf(row), fmt::format("{}", fmt::join(failedTestsOf(judged), ", ")),
                        printable(remarkOn(judged).value_or(Fact()).text()));
    }
    return text;
}

std::optional<Fact> remarkOn(const JudgedProgram& judged) {
    if (judged.error) {
        const std::optional<std::string> line = errorLineIn(judged.error->log());
        return Fact{line ? Message{"%1", {*line}} : judged.error->message()};
    }
    const Evidence& evidence = judged.result.evidence;
    if (evidence.diagnosis) return Fact{evidence.diagnosis->text};
    if (judged.result.failure)
        return evidence.facts.empty() ? Fact{judged.result.failure->reason()} : evidence.facts.front();
    return judged.cautions.empty() ? std::nullopt : std::optional(Fact{judged.cautions.front()});
}

}  // namespace mazestep
