#include "text/line_shape.hpp"

#include <algorithm>

#include "text/ascii.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

std::string_view withoutSign(std::string_view token) {
    return token.starts_with('-') || token.starts_with('+') ? token.substr(1) : token;
}

}  // namespace

bool HeaderShape::isEndMark() const {
    return count == 3 &&
           std::ranges::all_of(numbers, [](std::string_view number) { return parseCount(number) == 0U; });
}

std::optional<HeaderShape> headerShape(const Line& line) {
    // This spares reading a whole row as a token.
    if (line.text.starts_with('.') || line.text.starts_with('#')) return std::nullopt;
    HeaderShape shape;
    std::string_view rest = line.text;
    for (std::string_view token = takeToken(rest); !token.empty(); token = takeToken(rest)) {
        const std::string_view digits = withoutSign(token);
        if (digits.empty() || !ascii::isDigit(digits.front())) return std::nullopt;
        // L has many spellings. Whatever starts like one is taken, so that a bad L is an error and not prose.
        if (shape.count != 2 && !std::ranges::all_of(digits, ascii::isDigit)) return std::nullopt;
        if (shape.count < shape.numbers.size()) shape.numbers[shape.count] = token;
        shape.count = std::min(shape.count + 1, shape.numbers.size() + 1);
    }
    return shape.count > 0 ? std::optional(shape) : std::nullopt;
}

bool isEndMark(const Line& line) {
    const std::optional<HeaderShape> header = headerShape(line);
    return header && header->isEndMark();
}

bool isSpelledAsRow(const Line& line) {
    std::string_view rest = line.text;
    std::size_t words = 0;
    std::size_t longest = 0;
    for (std::string_view word = takeToken(rest); !word.empty(); word = takeToken(rest), ++words)
        longest = std::max(longest, word.size());
    return words == 1 || longest == 1;
}

bool RowShape::canBeRow() const {
    // "News" and "one" are spelled in cell letters, yet no maze has such a row.
    const bool isWord = robots > 0 && width > 1 && robots + holes == width;
    return foreign == 0 && !isWord;
}

std::optional<Kind> RowShape::kindShown() const {
    if (robots > 0) return Kind::Robot;
    return holes > 0 ? std::optional(Kind::Tilt) : std::nullopt;
}

RowShape rowShape(std::string_view text, const Alphabet& alphabet) {
    RowShape shape;
    while (!text.empty()) {
        const Symbol symbol = alphabet.of(text.front());
        const std::size_t space = symbol == Symbol::Foreign ? spaceBytes(text) : 0;
        if (space > 0) {
            text.remove_prefix(space);
            continue;
        }
        ++shape.width;
        shape.foreign += static_cast<std::size_t>(symbol == Symbol::Foreign);
        shape.robots += static_cast<std::size_t>(isRobot(symbol));
        shape.holes += static_cast<std::size_t>(symbol == Symbol::Hole);
        shape.free += static_cast<std::size_t>(symbol == Symbol::Free);
        text.remove_prefix(symbol == Symbol::Foreign ? firstGlyph(text).size() : 1);
    }
    return shape;
}

bool isFence(const Line& line) {
    const std::string_view text = line.text.substr(line.indent());
    return text.starts_with("```") || text.starts_with("~~~");
}

bool isProse(const Line& line, const Alphabet& alphabet) {
    return !headerShape(line) && !rowShape(line.text, alphabet).canBeRow();
}

}  // namespace mazestep
