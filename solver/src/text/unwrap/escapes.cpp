#include "text/unwrap/escapes.hpp"

#include <array>
#include <charconv>
#include <cstdint>
#include <memory>
#include <utility>

#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// NUL and CR are left escaped, since the text has been freed of both.
std::optional<char32_t> codeIn(std::string_view digits, int base) {
    std::uint32_t code = 0;
    const char* end = std::to_address(digits.end());
    const auto [stop, error] = std::from_chars(std::to_address(digits.begin()), end, code, base);
    if (error != std::errc() || stop != end || code == 0 || code == '\r') return std::nullopt;
    return code;
}

std::optional<char32_t> entityNamed(std::string_view name) {
    if (name.starts_with("#x") || name.starts_with("#X")) return codeIn(name.substr(2), 16);
    if (name.starts_with('#')) return codeIn(name.substr(1), 10);
    constexpr std::array<std::pair<std::string_view, char32_t>, 17> entities{{{"nbsp", U' '},
                                                                              {"ensp", U' '},
                                                                              {"emsp", U' '},
                                                                              {"thinsp", U' '},
                                                                              {"lt", U'<'},
                                                                              {"gt", U'>'},
                                                                              {"amp", U'&'},
                                                                              {"quot", U'"'},
                                                                              {"apos", U'\''},
                                                                              {"hellip", U'…'},
                                                                              {"num", U'#'},
                                                                              {"period", U'.'},
                                                                              {"ast", U'*'},
                                                                              {"Hat", U'^'},
                                                                              {"comma", U','},
                                                                              {"middot", U'·'},
                                                                              {"block", U'█'}}};
    for (const auto& [known, code] : entities)
        if (name == known) return code;
    return std::nullopt;
}

std::optional<Escape> entityAt(std::string_view text) {
    constexpr std::size_t longestEntity = 12;
    const std::size_t end = text.substr(0, longestEntity).find(';');
    if (end == std::string_view::npos) return std::nullopt;
    const std::string_view name = text.substr(1, end - 1);
    if (name == "#13") return Escape{.bytes = end + 1};
    const std::optional<char32_t> code = entityNamed(name);
    if (!code) return std::nullopt;
    return Escape{.bytes = end + 1, .meaning = utf8Of(*code)};
}

std::optional<Escape> utf16EscapesAt(std::string_view text) {
    constexpr std::size_t escapeBytes = 6;
    std::u16string units;
    for (; text.size() >= escapeBytes && text.starts_with("\\u"); text.remove_prefix(escapeBytes)) {
        const std::optional<char32_t> unit = codeIn(text.substr(2, 4), 16);
        if (!unit) break;
        units += static_cast<char16_t>(*unit);
    }
    if (units.empty()) return std::nullopt;
    return Escape{.bytes = units.size() * escapeBytes, .meaning = utf8Of(units)};
}

}  // namespace

std::optional<Escape> escapeAt(std::string_view text) {
    return text.starts_with('&') ? entityAt(text) : utf16EscapesAt(text);
}

}  // namespace mazestep
