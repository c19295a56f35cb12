#include "judge/source_text.hpp"

#include <algorithm>

#include "text/unicode.hpp"

namespace mazestep {

std::string sourceText(std::string_view bytes, bool mustBeUtf8) {
    std::string storage;
    const std::string_view text = decodeText(bytes, storage).value_or(bytes);
    return mustBeUtf8 ? withInvalidReplaced(text) : std::string(text);
}

std::string_view takeLfLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

bool containsAny(std::string_view text, std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(
        parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

}  // namespace mazestep
