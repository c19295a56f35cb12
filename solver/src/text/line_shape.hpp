#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string_view>

#include "text/alphabet.hpp"
#include "text/lines.hpp"

namespace mazestep {

/// The numbers of a line that can be `T`, `N M` or `H W L`. They may still be out of range.
struct HeaderShape {
    std::array<std::string_view, 3> numbers;
    std::size_t count = 0;  ///< 4 stands for "too many"

    bool isEndMark() const;
};

std::optional<HeaderShape> headerShape(const Line& line);

bool isEndMark(const Line& line);

/// Whether the line is one word, or single characters with blanks between them, unlike the header "10 10".
bool isSpelledAsRow(const Line& line);

/// A line's characters, spaces aside, counted as cells.
struct RowShape {
    std::size_t width = 0;
    std::size_t foreign = 0;
    std::size_t robots = 0;
    std::size_t holes = 0;
    std::size_t free = 0;

    bool canBeRow() const;
    std::optional<Kind> kindShown() const;
};

RowShape rowShape(std::string_view text, const Alphabet& alphabet);

bool isFence(const Line& line);

/// Whether the line can be neither a header nor a row.
bool isProse(const Line& line, const Alphabet& alphabet);

}  // namespace mazestep
