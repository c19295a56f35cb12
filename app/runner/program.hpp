// A contestant's program, run as a judge would run it.
#pragma once

#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>
#include <vector>

#include "judge/stress.hpp"
#include "platform/folders.hpp"
#include "platform/process.hpp"
#include "runner/compile.hpp"
#include "runner/inspector.hpp"
#include "runner/sanitized_build.hpp"

namespace mazestep {

/// The program to test: either a source file or a command.
struct ProgramRequest {
    std::string source;
    std::vector<std::string> command;
    /// The user's limits in place of the problem's, as in LimitChoice.
    std::optional<double> timeoutSeconds;
    std::optional<std::uint64_t> memoryMib;
    bool sanitize = false;
    /// The sources that are judged together with this one, and that it must not see.
    std::vector<std::string> otherPrograms;

    /// Returns the source's path as it was given, or the command's words.
    std::string name() const;
};

class Program {
public:
    /// Compiles a source if need be. Throws CompileError or Failure.
    Program(const ProgramRequest& request, std::stop_token stop);

    /// Returns a function that runs the program. It refers to this object, and throws Failure if the program
    /// cannot start.
    ProgramRunner runner() const;
    /// Returns the options that come from the program. They refer to this object too.
    TestOptions testOptions() const;
    const LimitChoice& limits() const { return limits_; }
    /// Returns the language, such as "C++17", or an empty string for a command.
    const std::string& language() const { return compiled_.language; }
    /// Returns the reasons why this result may not be the one that the judge would give.
    std::vector<Message> cautionsAbout(const TestResult& result) const;

private:
    ProgramRun run(const std::string& input, const RunLimits& limits) const;
    std::optional<SanitizedRun> runSanitized(const std::string& input, double seconds) const;
    ProcessRequest processFor(std::vector<std::string> command, const std::string& input,
                              const RunLimits& limits, bool isSanitized) const;
    /// Returns a hint if the command seems meant for a shell, which would explain why it fails on everything.
    std::optional<Message> shellHint() const;

    ProgramRequest request_;
    std::stop_token stop_;
    LimitChoice limits_;
    Source source_;
    CompiledSource compiled_;
    mutable std::optional<SanitizedBuild> sanitized_;
    std::uint64_t extraMemoryMib_ = 0;
    std::vector<OwnFile> files_;
    /// A source runs in an empty folder, so that a leftover freopen neither reads nor overwrites the user's
    /// files.
    std::optional<TemporaryFolder> folder_;
};

}  // namespace mazestep
