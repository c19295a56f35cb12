#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace mazestep {

/// The text of a file without its byte-order mark and final Ctrl+Z. UTF-16 is converted into `storage`.
std::string_view decodeText(std::string_view bytes, std::string& storage);

/// Whether a file that starts with these bytes is certain not to be text.
bool looksBinary(std::string_view start);

/// The bytes of the first character. A byte that is not UTF-8 is a character of its own.
std::size_t characterBytes(std::string_view text);

std::size_t countCharacters(std::string_view text);

/// The bytes of the first character if it is a space of any sort, else 0.
std::size_t spaceBytes(std::string_view text);

/// Removes and returns the first run of characters that are neither spaces nor line ends.
std::string_view takeToken(std::string_view& text);

/// Safe to show anywhere: each control character or stray byte becomes one U+FFFD.
/// Text longer than `maxCharacters` is cut and ends in an ellipsis.
std::string printable(std::string_view text, std::size_t maxCharacters = std::string::npos);

/// Likewise line by line, each ending in LF. Of more than `maxLines`, the first and last ones are kept.
std::string printableLines(std::string_view text, std::size_t maxLines);

}  // namespace mazestep
