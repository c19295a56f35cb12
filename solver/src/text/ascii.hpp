// Tests on ASCII text that, unlike those of <cctype>, do not depend on the locale.
#pragma once

#include <algorithm>
#include <cstddef>
#include <string_view>

namespace mazestep::ascii {

constexpr bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

constexpr bool isLetter(char byte) {
    return (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z');
}

constexpr bool isAlphanumeric(char byte) {
    return isDigit(byte) || isLetter(byte);
}

constexpr bool isBlank(char byte) {
    return byte == ' ' || byte == '\t';
}

constexpr bool isAscii(char byte) {
    return static_cast<unsigned char>(byte) < 0x80;
}

constexpr bool isOneOf(char byte, std::string_view bytes) {
    return std::ranges::find(bytes, byte) != bytes.end();
}

constexpr bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

/// The longest start of the text whose bytes all pass the test.
template <typename Test>
constexpr std::string_view leading(std::string_view text, const Test& test) {
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, test) - text.begin()));
}

constexpr std::string_view withoutIndent(std::string_view text) {
    return text.substr(leading(text, isBlank).size());
}

constexpr std::string_view trimmed(std::string_view text) {
    text = withoutIndent(text);
    while (!text.empty() && isBlank(text.back())) text.remove_suffix(1);
    return text;
}

/// Removes and returns the first `count` bytes, or all if there are fewer.
constexpr std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view start = text.substr(0, count);
    text.remove_prefix(start.size());
    return start;
}

/// Removes the first line with its LF, and returns it without.
constexpr std::string_view takeLine(std::string_view& text) {
    const std::string_view line = take(text, text.find('\n'));
    take(text, 1);
    return line;
}

}  // namespace mazestep::ascii
