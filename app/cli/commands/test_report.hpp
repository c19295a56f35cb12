// What judge, test and stress print about a program.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "runner/program.hpp"

namespace mazestep {

/// A test's result, with the text that its command adds to the report.
struct TestReport {
    TestResult testResult;
    std::optional<std::uint64_t> seed;
    std::string passLine;  ///< The verdict if the program did not fail.
    std::vector<std::string> cautions;
    std::string language;
    LimitChoice limits;
};

/// Returns the verdict for the time until the report is ready, with its line end.
std::string earlyVerdictLine(Verdict verdict);

/// Returns one line of the judge's list of tests, with its line end.
std::string testLine(const TestRecord& test);

std::string reportText(const TestReport& report);
std::string reportJson(const ProgramRequest& request, const TestReport& report);
std::string compileErrorJson(const ProgramRequest& request, std::optional<Kind> kind,
                             const CompileError& error);

}  // namespace mazestep
