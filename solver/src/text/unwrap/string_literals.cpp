#include "text/unwrap/string_literals.hpp"

namespace mazestep {

Quotes quotesAt(std::string_view text, bool isRaw) {
    constexpr std::size_t longestRawOpening = 18;
    const std::size_t bracket = text.substr(0, longestRawOpening).find('(');
    if (isRaw && bracket != std::string_view::npos)
        return {.openingBytes = bracket + 1,
                .closing = ")" + std::string(text.substr(1, bracket - 1)) + "\""};
    const std::size_t bytes = text.starts_with(std::string(3, text[0])) ? 3 : 1;
    return {.openingBytes = bytes, .closing = std::string(bytes, text[0])};
}

std::size_t findClosingQuote(std::string_view text, std::string_view closing) {
    for (std::size_t at = 0; at < text.size(); at += text[at] == '\\' ? 2 : 1)
        if (text.substr(at).starts_with(closing)) return at;
    return std::string_view::npos;
}

void unescape(Rewriter& out, std::string_view content) {
    for (std::size_t at = content.find('\\'); at != std::string_view::npos; at = content.find('\\', at + 2)) {
        const std::string_view escape = content.substr(at, 2);
        if (escape == "\\n") out.replace(escape, "\n");
        if (escape == "\\r") out.erase(escape);
        if (escape == "\\t") out.replace(escape, "\t");
    }
}

}  // namespace mazestep
