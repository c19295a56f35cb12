// The options and the steps that the commands judge, test and stress share.
#pragma once

#include <functional>
#include <optional>
#include <stop_token>
#include <string>

#include "cli/commands/test_report.hpp"
#include "cli/options/command_line.hpp"
#include "cli/options/console.hpp"
#include "runner/program.hpp"

namespace mazestep {

class TestingRequest {
public:
    /// The status line is on show, so a test clears it before it prints.
    using Test = std::function<TestReport(const Program&, const TestOptions&, StatusLine&)>;

    /// Adds the run options that fill this object, and takes the words after "--".
    void addTo(Command& command);
    /// Also adds --source, and takes a command with no "--" before it.
    void addWithProgramTo(Command& command);

    /// Returns the program that the options name, with `source` in place of --source if that is given.
    ProgramRequest programRequest(const std::string& source = {}) const;
    /// Throws Failure if the report or the failing input would be written over this file of mazes.
    void refuseToOverwriteMazes(const std::string& path) const;
    /// Compiles the program, calls `test` with it, prints the report and saves any failing input. Returns the
    /// exit code. If the program does not compile, it prints the JSON for that and throws ReportedFailure.
    int run(const ProgramRequest& request, std::optional<Kind> kind, const Test& test,
            const std::stop_token& stop) const;

    bool isJson() const { return isJson_; }
    bool wantsShortest() const { return shortest_; }
    bool hasCommand() const { return !program_.command.empty(); }
    const std::string& failingInputPath() const { return failingInputPath_; }

private:
    std::string commandName_;
    ProgramRequest program_;
    bool shortest_ = false;
    bool isJson_ = false;
    std::string failingInputPath_;
};

}  // namespace mazestep
