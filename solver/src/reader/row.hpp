#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "reader/alphabet.hpp"
#include "text/lines.hpp"

namespace mazestep {

using Readings = std::initializer_list<Reading>;

struct Input;

/// What a format knows about one of its lines.
enum class LineStyle : std::uint8_t {
    Plain,      ///< as it stands in the text
    Unwrapped,  ///< freed of markup; its blanks may be a margin, as those of a plain line may
    Quoted,     ///< between quotes, which show where it begins and ends
    Listed,     ///< the items of a list, which shows where it begins and ends, at every second position
    Fields,     ///< the cells of a table's row, at every second position
    Title,      ///< text in a table's first column alone
    Note,       ///< text in a table's other columns
    Break       ///< an empty line that always ends a grid
};

/// The numbers of a line that can be `T`, `N M` or `H W L`. They may still be out of range.
struct Header {
    std::array<std::string_view, 3> numbers;  ///< views into the row's text
    std::size_t count = 0;                    ///< It is 0 for any other line, and 4 for too many numbers.

    bool isEndMark() const;
};

/// A line or a piece of one, spelled with one byte a glyph. A position is an index into its text.
struct Row {
    Row(const Input& owner, std::string_view part, LineStyle lineStyle = LineStyle::Plain);

    /// The piece is part of the input, or else the one character that an escape there stands for.
    void append(std::string_view piece, const char* escape = nullptr);
    void append(const Row& other, std::size_t from = 0, std::size_t size = SIZE_MAX);
    Row part(std::size_t from, std::size_t size = SIZE_MAX) const;
    Row part(std::string_view view) const { return part(positionOf(view), view.size()); }
    std::size_t positionOf(std::string_view view) const { return view.data() - text.data(); }
    /// An empty row after this one that ends a grid.
    Row gap() const;
    Row trimmed() const { return part(first, end - first); }

    std::string_view content() const { return std::string_view(text).substr(first, end - first); }
    Symbol symbolAt(std::size_t at) const;
    bool isBlank() const { return written == 0; }
    /// Whether a maze of either kind can have this row. Words such as "News" and "one" fail this test.
    bool isCells() const { return written > 0 && foreign == 0 && robots + (holes > 0 ? 1 : 0) <= 1; }
    bool hasFields() const { return style == LineStyle::Fields || style == LineStyle::Listed; }
    bool hasExactEdges() const { return style == LineStyle::Quoted || style == LineStyle::Listed; }
    bool hasUndecodable() const { return text.find(undecodable) != std::string::npos; }
    Header header() const;
    /// The value of a line that is one number alone.
    std::optional<std::uint64_t> number() const;

    const char* sourceAt(std::size_t at) const;
    /// This takes a pass over the input.
    std::size_t line() const;
    /// The glyph at a position, as the user would name it in a legend.
    std::string glyphAt(std::size_t at) const;
    /// The fault offers those of the readings that are not assumed yet, and is Ambiguous if there is one.
    InputFault faultAt(std::size_t at, Message cause, Readings readings = {}) const;
    [[noreturn]] void failAt(std::size_t at, Message cause, Readings readings = {}) const;
    [[noreturn]] void fail(const Message& cause, Readings readings = {}) const {
        failAt(first, cause, readings);
    }
    [[noreturn]] void fail(Message cause, InputProblem problem) const;

    const Input* input;
    LineStyle style;
    std::string text;
    std::uint32_t first = 0;    ///< the position of the first glyph that is not blank
    std::uint32_t end = 0;      ///< one past the last such position
    std::uint32_t written = 0;  ///< the glyphs that are not blank
    std::uint32_t foreign = 0;
    std::uint32_t robots = 0;
    std::uint32_t holes = 0;
    std::uint32_t floors = 0;
    std::uint32_t walls = 0;

private:
    void push(std::string_view letters, const char* source);

    const char* start_;
    std::vector<std::uint32_t> offsets_;  ///< It stays empty while the glyphs are the bytes from `start_` on.
};

using Rows = std::span<const Row>;
/// The lines that a format finds in the input.
using Page = std::vector<Row>;

/// The user's text, and what they said about it. Every `byte` and `source` points into that text.
struct Input {
    std::string_view text;
    std::string_view body;  ///< the end of the text that is still to be read
    const ReadOptions& options;
    Alphabet alphabet;
    Rows lines = {};    ///< the body's lines as they stand
    Rows listing = {};  ///< those of them that are a program, if any are
    /// The glyphs that entities and escapes stand for, by their source.
    mutable std::map<const char*, std::string> decoded = {};

    bool assumes(Reading reading) const { return std::ranges::count(options.readings, reading) > 0; }
    /// Throws InputError if a stop was requested.
    void checkStop() const;
    std::string_view from(const char* byte) const { return text.substr(byte - text.data()); }
    /// This takes a pass over the text.
    Line lineOf(const char* byte) const;
};

inline Symbol Row::symbolAt(std::size_t at) const {
    return at < text.size() ? input->alphabet.of(text[at]) : Symbol::Blank;
}

/// The rows from the first that is not blank.
inline Rows fromFilled(Rows rows) {
    while (!rows.empty() && rows.front().isBlank()) rows = rows.subspan(1);
    return rows;
}

inline Rows withoutBlankEnds(Rows rows) {
    while (!rows.empty() && rows.back().isBlank()) rows = rows.first(rows.size() - 1);
    return fromFilled(rows);
}

/// Adds a row, or several if it has line ends in it.
void addLines(Page& page, Row lines);

/// The lines of the input's body.
Page plainPage(const Input& input);

/// Makes a table's row of its cells. Throws InputError if they are cells of more than one character.
Row joinFields(Rows fields);

}  // namespace mazestep
