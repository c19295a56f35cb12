#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace mazestep {

/// Decodes a source file as a maze file is decoded. If `mustBeUtf8`, the bytes that are not become U+FFFD.
std::string sourceText(std::string_view bytes, bool mustBeUtf8);

/// Removes the first line and its LF from the text, and returns that line. A CR stays in it.
std::string_view takeLfLine(std::string_view& text);

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts);

}  // namespace mazestep
