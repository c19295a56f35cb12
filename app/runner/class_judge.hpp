// Judging many programs at once.
#pragma once

#include <functional>
#include <optional>
#include <span>

#include "judge/test_set.hpp"
#include "runner/program.hpp"

namespace mazestep {

struct JudgedProgram {
    /// Why it could not be compiled or started. All else is then empty.
    std::optional<CompileError> error;
    std::string language;
    LimitChoice limits;
    TestResult result;
    std::vector<Message> cautions;

    bool isAccepted() const { return !error && !result.failure; }
};

struct ClassOptions {
    std::optional<Kind> kind;
    std::span<const TestFile> ownTests;
    bool shortest = false;
    std::stop_token stop;
    /// Called as each verdict is ready, in any order and on any thread, but one call at a time.
    std::function<void(std::size_t index, const JudgedProgram&)> onJudged;
};

/// Returns a request like `model` for each source. None of them sees another as its module.
std::vector<ProgramRequest> requestsFor(const std::vector<std::string>& sources, const ProgramRequest& model);

/// Judges several programs side by side. After a stop, those with no verdict yet are left out.
void judgeClass(std::span<const ProgramRequest> programs, const ClassOptions& options);

}  // namespace mazestep
