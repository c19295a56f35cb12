// Standard error: notes, warnings and progress.
#pragma once

#include <chrono>
#include <stdexcept>
#include <string>
#include <string_view>

#include "mazestep/input.hpp"

namespace mazestep {

/// A failure whose text is complete, and is printed without the program's name before it.
class ReportedFailure : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

void printNote(std::string_view text);

/// "FILE:LINE:COLUMN: cause", then the offending line with a caret under the column.
std::string describeFault(const std::string& path, const InputFault& fault);

/// The offending line, and a caret under the column.
std::string pointAtFault(const InputFault& fault);

/// One line that is rewritten in place. It shows only on a terminal, and only once the work has taken a
/// while.
class StatusLine {
public:
    StatusLine() = default;
    StatusLine(const StatusLine&) = delete;
    StatusLine& operator=(const StatusLine&) = delete;
    ~StatusLine() { clear(); }

    void show(std::string_view text);
    void clear();

private:
    std::chrono::steady_clock::time_point quietUntil_ =
        std::chrono::steady_clock::now() + std::chrono::milliseconds(200);
    bool isShown_ = false;
};

}  // namespace mazestep
