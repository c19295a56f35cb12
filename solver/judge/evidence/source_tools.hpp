// What a program's source and its language's tools can tell. The caller supplies this with the ProgramRunner.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "judge/evidence/evidence.hpp"
#include "judge/judged_run.hpp"

namespace mazestep {

/// What the sanitizers, the runtime and the compiler say about one failed run.
struct Inspection {
    enum class Fault : std::uint8_t { None, BadIndex, UnsetVariable, MissingFile, Other };

    std::vector<Fact> facts;
    Fault fault = Fault::None;
    /// The fault is undefined behaviour, which can look like any other mistake.
    bool isUndefined = false;
    /// The compiler has warned of something that is a bug wherever it runs.
    bool hasBugWarning = false;
    /// Whether another input meets the same undefined behaviour on the same line.
    std::function<bool(const std::string& input)> recursOn = [](const std::string&) { return false; };
};

struct SourceTools {
    /// Starts what inspect() will need, so that it overlaps with other work.
    std::function<void()> prepare = [] {};
    std::function<Inspection(const std::string& input, const ProgramRun& run)> inspect =
        [](const std::string&, const ProgramRun&) { return Inspection{}; };
    /// The compiler's warnings that mean a bug even in a program that passes.
    std::vector<Fact> warnings;
    /// The problem that the source seems to be about. It is empty for a command.
    std::optional<Kind> likelyKind;
    /// It is false if the source has no call that could open a file.
    bool mayOpenFiles = true;
    /// A statement in the program's language that prints one line of a robot's trace.
    std::string traceStatement = "step row column heading";
};

}  // namespace mazestep
