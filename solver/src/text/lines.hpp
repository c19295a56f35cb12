#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

#include "mazestep/input.hpp"

namespace mazestep {

class Provenance;

struct Line {
    std::string_view text;  ///< without its line end
    std::size_t number = 1;
    const Provenance* provenance = nullptr;  ///< set if the line is not as the user wrote it

    std::size_t offsetOf(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text.data());
    }
    /// The byte offset of the first character that is not a space.
    std::size_t indent() const;
    /// The number under which the user knows the line. This may take a pass over the whole text.
    std::size_t sourceNumber() const;
};

struct Place {
    Line line;
    std::size_t offset = 0;
};

/// Knows where in the user's text each byte of a rewritten text came from.
class Provenance {
public:
    Provenance() = default;
    Provenance(const Provenance&) = delete;
    Provenance& operator=(const Provenance&) = delete;
    virtual ~Provenance() = default;

    virtual Place placeOf(const char* byte) const = 0;
};

InputFault faultAt(const Line& line, std::size_t offset, Message cause, InputProblem problem);

/// Throws an InputError that points at a byte offset in the line.
[[noreturn]] void failAt(const Line& line, std::size_t offset, Message cause,
                         InputProblem problem = InputProblem::Malformed);

/// Throws an InputError that points at the line's first visible character.
[[noreturn]] void failAt(const Line& line, Message cause, InputProblem problem = InputProblem::Malformed);

/// Splits text at LF, CRLF or CR. A copy is a bookmark.
class Lines {
public:
    explicit Lines(std::string_view text, const Provenance* provenance = nullptr)
        : rest_(text), provenance_(provenance) {}
    explicit Lines(const Line& only) : rest_(only.text), number_(only.number), provenance_(only.provenance) {}

    /// Throws an InputError at a NUL byte.
    std::optional<Line> next();
    std::optional<Line> nextNonBlank();

    std::string_view rest() const { return rest_; }
    void skip(std::size_t bytes, std::size_t lines);
    /// The lines from here to a later bookmark.
    Lines upTo(const Lines& later) const;

private:
    std::string_view rest_;
    std::size_t number_ = 1;
    const Provenance* provenance_ = nullptr;
};

}  // namespace mazestep
