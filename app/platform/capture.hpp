// What both systems do with a running program's streams and limits.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "platform/process.hpp"

namespace mazestep {

/// Collects a program's two output streams within the limits.
class Capture {
public:
    explicit Capture(const ProcessLimits& limits);

    /// Returns false once the program has printed more than it may.
    bool addOutput(std::string_view bytes);
    void addErrors(std::string_view bytes);

    /// Moves the text into the result, and marks a flood there.
    void moveInto(ProcessResult& result);

private:
    std::size_t mostOutput_;
    std::size_t errorBytesAtEachEnd_;
    std::string output_;
    bool isFlooded_ = false;
    std::string errorsStart_;
    std::string errorsEnd_;
    bool isErrorsCut_ = false;
};

struct ProcessUsage {
    double wallSeconds = 0;
    double processorSeconds = 0;
    std::uint64_t memoryBytes = 0;
};

/// How a program that has used so much must end, if it is over a limit.
std::optional<ProcessResult::End> exceededLimit(const ProcessUsage& usage, const ProcessLimits& limits);

}  // namespace mazestep
