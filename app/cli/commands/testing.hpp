// What the commands test and stress share: their options, and the course from a source to the report.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/options/command_line.hpp"
#include "judge/stress.hpp"
#include "runner/program.hpp"

namespace mazestep {

/// What a command adds to the report of its findings.
struct TestReport {
    Findings findings;
    std::optional<std::uint64_t> seed;
    std::string passLine;  ///< The whole report if the program did not fail.
    std::string caution;
};

class TestingRequest {
public:
    using Test = std::function<TestReport(const ProgramRunner&, const TestOptions&)>;

    /// Adds the options that fill this object, and takes the words after "--".
    void addTo(Command& command);

    /// Compiles the program, has `test` try it, and prints and saves what came of it. Returns the exit code.
    int run(std::optional<Kind> kind, const Test& test) const;

    const std::string& failingInputPath() const { return failingInputPath_; }

private:
    ProgramRequest programRequest() const;

    std::string commandName_;
    ProgramRequest program_;
    bool isMemoryGiven_ = false;
    TestOptions options_;
    bool isJson_ = false;
    std::string failingInputPath_;
};

}  // namespace mazestep
