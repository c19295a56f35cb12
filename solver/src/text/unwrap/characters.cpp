#include <optional>
#include <string>

#include "text/ascii.hpp"
#include "text/unicode.hpp"
#include "text/unwrap/steps.hpp"

namespace mazestep {
namespace {

bool isInvisible(char32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
           code == 0x2060 || code == 0xFEFF || isVariationSelector(code);
}

/// What was typed before a word processor or an East Asian input method changed it.
std::optional<std::string> typedAs(char32_t code) {
    constexpr char32_t fullWidthOffset = U'！' - U'!';
    if (isInvisible(code)) return "";
    if (isSpace(code)) return " ";
    if (code >= U'！' && code <= U'～') return utf8Of(code - fullWidthOffset);
    switch (code) {
        case U'…': return "...";
        case U'‥': return "..";
        case U'“':
        case U'”':
        case U'„': return "\"";
        case U'‘':
        case U'’': return "'";
        case 0x85:
        case 0x2028:
        case 0x2029: return "\n";
        default: return std::nullopt;
    }
}

/// Returns the number of bytes that it dealt with.
std::size_t simplifyFirstGlyph(Rewriter& out, std::string_view rest, const Alphabet& alphabet) {
    const std::string_view glyph = firstGlyph(rest);
    const std::optional<Symbol> named = alphabet.named(glyph);
    if (named && (glyph.size() > 1 || !ascii::isAscii(glyph[0]))) {
        out.replace(glyph, std::string(1, Alphabet::standIn(*named)));
        return glyph.size();
    }
    if (ascii::isAscii(rest[0])) return 1;
    const Character first = firstCharacter(rest);
    if (const std::optional<std::string> typed = typedAs(first.code)) {
        out.replace(rest.substr(0, first.bytes), *typed);
        return first.bytes;
    }
    if (Alphabet::isStandIn(rest[0])) out.replace(rest.substr(0, 1), "\xFF");
    return glyph.size();
}

}  // namespace

void unifyLineEnds(Rewriter& out) {
    const std::string_view text = out.text();
    for (std::size_t at = text.find('\r'); at != std::string_view::npos; at = text.find('\r', at + 1))
        out.replace(text.substr(at, 1), text.substr(at).starts_with("\r\n") ? "" : "\n");
}

void simplifyCharacters(Rewriter& out, const Alphabet& alphabet) {
    const std::string_view text = out.text();
    for (std::size_t at = 0; at < text.size();) {
        // Word's soft line break is a vertical tab.
        if (text[at] == '\v' || text[at] == '\f') out.replace(text.substr(at, 1), "\n");
        const bool isPlain = ascii::isAscii(text[at]) &&
                             (text[at] < ' ' || at + 1 == text.size() || ascii::isAscii(text[at + 1]));
        at += isPlain ? 1 : simplifyFirstGlyph(out, text.substr(at), alphabet);
    }
}

}  // namespace mazestep
