#include "text/line_shape.hpp"

#include <algorithm>

#include "text/symbols.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

bool isDigit(char character) {
    return character >= '0' && character <= '9';
}

std::string_view withoutSign(std::string_view token) {
    return token.starts_with('-') || token.starts_with('+') ? token.substr(1) : token;
}

}  // namespace

bool HeaderShape::isEndMark() const {
    return count == 3 &&
           std::ranges::all_of(numbers, [](std::string_view number) { return parseCount(number) == 0U; });
}

std::optional<HeaderShape> headerShape(const Line& line) {
    // Spares reading a whole row as a token.
    if (line.text.starts_with('.') || line.text.starts_with('#')) return std::nullopt;
    HeaderShape shape;
    std::string_view rest = line.text;
    for (std::string_view token = takeToken(rest); !token.empty(); token = takeToken(rest)) {
        const std::string_view digits = withoutSign(token);
        if (digits.empty() || !isDigit(digits.front())) return std::nullopt;
        // L has many spellings. Whatever starts like one is taken, so that a bad L is an error and not prose.
        if (shape.count != 2 && !std::ranges::all_of(digits, isDigit)) return std::nullopt;
        if (shape.count < shape.numbers.size()) shape.numbers[shape.count] = token;
        shape.count = std::min(shape.count + 1, shape.numbers.size() + 1);
    }
    return shape.count > 0 ? std::optional(shape) : std::nullopt;
}

bool RowShape::canBeRow() const {
    // "News" and "one" are spelled in cell letters, yet no maze has such a row.
    const bool isWord = robots > 0 && width > 1 && robots + holes == width;
    return foreign == 0 && !isWord;
}

RowShape rowShape(const Line& line) {
    RowShape shape;
    for (std::string_view rest = line.text; !rest.empty();) {
        const Symbol symbol = symbolOf(rest.front());
        if (symbol != Symbol::Foreign || spaceBytes(rest) == 0) {
            ++shape.width;
            shape.foreign += static_cast<std::size_t>(symbol == Symbol::Foreign);
            shape.robots += static_cast<std::size_t>(isRobot(symbol));
            shape.holes += static_cast<std::size_t>(symbol == Symbol::Hole);
        }
        rest.remove_prefix(symbol == Symbol::Foreign ? characterBytes(rest) : 1);
    }
    return shape;
}

bool isFence(const Line& line) {
    const std::string_view text = line.text.substr(line.indent());
    return text.starts_with("```") || text.starts_with("~~~");
}

bool isProse(const Line& line) {
    return !headerShape(line) && !rowShape(line).canBeRow();
}

}  // namespace mazestep
