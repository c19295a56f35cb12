#include <algorithm>
#include <charconv>
#include <limits>
#include <memory>
#include <string>

#include "mazestep/input.hpp"

namespace mazestep {
namespace {

using Count = std::optional<std::uint64_t>;

Count parseDigits(std::string_view text) {
    std::uint64_t value = 0;
    const char* end = std::to_address(text.end());
    const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, value);
    return error == std::errc() && stop == end ? Count(value) : std::nullopt;
}

Count timesPower(std::uint64_t value, std::uint64_t base, std::uint64_t exponent) {
    if (value == 0 || base == 1 || exponent == 0) return value;
    if (base == 0) return 0;
    for (; exponent > 0; --exponent, value *= base)
        if (value > std::numeric_limits<std::uint64_t>::max() / base) return std::nullopt;
    return value;
}

/// Only groups of three are thousands; 1,5 may be a decimal comma.
Count parseGrouped(std::string_view text) {
    std::string digits;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool commaDue = at > 0 && (text.size() - at) % 4 == 0;
        if (commaDue != (text[at] == ',')) return std::nullopt;
        if (!commaDue) digits += text[at];
    }
    return text.size() % 4 == 0 ? std::nullopt : parseDigits(digits);
}

/// 1.5e3 is whole, and 1.5e0 is not.
Count parseScientific(std::string_view mantissa, std::string_view exponentText) {
    if (exponentText.starts_with('+')) exponentText.remove_prefix(1);
    const std::size_t point = std::min(mantissa.find('.'), mantissa.size());
    std::string_view fraction = mantissa.substr(std::min(point + 1, mantissa.size()));
    while (fraction.ends_with('0')) fraction.remove_suffix(1);
    const Count digits = parseDigits(std::string(mantissa.substr(0, point)).append(fraction));
    const Count exponent = parseDigits(exponentText);
    if (point == 0 || !digits || !exponent || *exponent < fraction.size()) return std::nullopt;
    return timesPower(*digits, 10, *exponent - fraction.size());
}

}  // namespace

std::optional<std::uint64_t> parseCount(std::string_view text) {
    if (const Count plain = parseDigits(text)) return plain;
    const std::size_t mark = text.find_first_of(",^eE");
    if (mark == std::string_view::npos) return std::nullopt;
    if (text[mark] == ',') return parseGrouped(text);
    if (text[mark] != '^') return parseScientific(text.substr(0, mark), text.substr(mark + 1));
    const Count base = parseDigits(text.substr(0, mark));
    const Count exponent = parseDigits(text.substr(mark + 1));
    return base && exponent ? timesPower(1, *base, *exponent) : std::nullopt;
}

}  // namespace mazestep
