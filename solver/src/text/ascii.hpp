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

constexpr bool isNamePart(char byte) {
    return isDigit(byte) || isLetter(byte) || byte == '_';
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

/// Whether the text has no byte but these.
constexpr bool consistsOf(std::string_view text, std::string_view bytes) {
    return text.find_first_not_of(bytes) == std::string_view::npos;
}

/// Whether the text has any of these bytes. It is quick on a long text that has none.
constexpr bool containsAnyOf(std::string_view text, std::string_view bytes) {
    return std::ranges::any_of(bytes,
                               [text](char byte) { return text.find(byte) != std::string_view::npos; });
}

/// The longest start of the text whose bytes all pass the test.
template <typename Test>
constexpr std::string_view leading(std::string_view text, const Test& test) {
    return text.substr(0, static_cast<std::size_t>(std::ranges::find_if_not(text, test) - text.begin()));
}

constexpr std::string_view withoutIndent(std::string_view text) {
    return text.substr(leading(text, isBlank).size());
}

/// Removes and returns the first `count` bytes, or all if there are fewer.
constexpr std::string_view take(std::string_view& text, std::size_t count) {
    const std::string_view start = text.substr(0, count);
    text.remove_prefix(start.size());
    return start;
}

/// Whether the word is one of `words`, which has a space before and after each.
constexpr bool isListed(std::string_view word, std::string_view words) {
    if (word.empty()) return false;
    for (std::size_t at = words.find(word, 1); at != std::string_view::npos; at = words.find(word, at + 1))
        if (words[at - 1] == ' ' && words.substr(at + word.size()).starts_with(' ')) return true;
    return false;
}

}  // namespace mazestep::ascii
