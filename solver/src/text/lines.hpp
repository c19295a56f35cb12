#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "mazestep/input.hpp"

namespace mazestep {

struct Line {
    std::string_view text;  ///< without its line end
    std::size_t number = 1;
};

/// A fault that points at a byte offset in the line.
InputFault faultAt(const Line& line, std::size_t offset, Message cause, InputProblem problem);

/// Throws an InputError that points at a byte offset in the line.
[[noreturn]] void failAt(const Line& line, std::size_t offset, Message cause,
                         InputProblem problem = InputProblem::Malformed);

/// Throws an InputError that points at the start of the line.
[[noreturn]] void failAt(const Line& line, Message cause, InputProblem problem = InputProblem::Malformed);

/// Splits text at LF, CRLF or CR. A copy is a bookmark.
class Lines {
public:
    explicit Lines(std::string_view text) : rest_(text) {}

    /// Throws an InputError at a NUL byte.
    std::optional<Line> next();

    std::string_view rest() const { return rest_; }
    void skip(std::size_t bytes, std::size_t lines);
    /// The number of the line that was read last.
    std::size_t lastNumber() const { return number_ - 1; }

private:
    std::string_view rest_;
    std::size_t number_ = 1;
};

}  // namespace mazestep
