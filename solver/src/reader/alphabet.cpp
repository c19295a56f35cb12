#include "reader/alphabet.hpp"

#include <utility>

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace mazestep {
namespace {

/// The letter that spells a glyph of the legend that is not ASCII.
constexpr char standIn(Symbol tile) {
    return static_cast<char>(0xF0 + static_cast<int>(tile));
}

/// Programs add variation selectors to emoji and drop them freely.
std::string withoutSelectors(std::string_view glyph) {
    std::string plain;
    while (!glyph.empty()) {
        const Character next = firstCharacter(glyph);
        const std::string_view bytes = ascii::take(glyph, next.bytes);
        if (!isVariationSelector(next.code)) plain += bytes;
    }
    return plain;
}

bool isInvisible(char32_t code) {
    return code == 0xAD || (code >= 0x200B && code <= 0x200F) || (code >= 0x202A && code <= 0x202E) ||
           code == 0x2060 || code == 0xFEFF || isVariationSelector(code);
}

char typedAs(char32_t code) {
    if (code == '\r' || code == '\v' || code == '\f' || code == 0x85 || code == 0x2028 || code == 0x2029)
        return '\n';
    if (code < 0x80) return static_cast<char>(code);
    if (isSpace(code)) return ' ';
    if (code >= U'！' && code <= U'～') return static_cast<char>(code - U'！' + '!');
    if (code >= U'‘' && code <= U'„') return code < U'“' ? '\'' : '"';
    if (code == replacementCharacter) return undecodable;
    const bool isLetter = (code >= 0xC0 && code < 0x2000) || (code >= 0x3040 && code < 0xD800);
    return isLetter ? otherLetter : otherSign;
}

}  // namespace

Alphabet::Alphabet(const CellLegend& legend, const CellLegend& defaults) {
    constexpr std::array<std::string_view, 8> usual{"Nn^", "Ee>", "Ssv", "Ww<", ".", "#*", "Oo0", " \t"};
    symbols_.fill(Symbol::Foreign);
    for (std::size_t symbol = 0; symbol < usual.size(); ++symbol)
        for (const char letter : usual[symbol])
            symbols_[static_cast<unsigned char>(letter)] = static_cast<Symbol>(symbol);
    name(legend, false);
    name(defaults, true);
}

void Alphabet::name(const CellLegend& legend, bool isDefault) {
    using Meaning = std::pair<std::string_view, Symbol>;
    for (auto [glyphs, tile] : {Meaning{legend.wall, Symbol::Wall}, Meaning{legend.free, Symbol::Free},
                                Meaning{legend.hole, Symbol::Hole}}) {
        while (!glyphs.empty()) {
            const std::string glyph = withoutSelectors(ascii::take(glyphs, firstGlyph(glyphs).size()));
            if (glyph.empty()) continue;
            const auto [entry, isNew] = named_.emplace(glyph, tile);
            if (entry->second != tile && !isDefault)
                failAt(Line{}, Phrase::tr("the legend gives '%1' two meanings").with(printable(glyph)));
            if (isNew && glyph == " ") space_ = tile;
            const bool isAscii = glyph.size() == 1 && ascii::isAscii(glyph[0]);
            // Blanks also separate a header's numbers, so they stay blanks until the rows are laid out.
            if (!isNew || (isAscii && glyph[0] <= ' ')) continue;
            const auto letter = static_cast<unsigned char>(isAscii ? glyph[0] : standIn(tile));
            symbols_[letter] = tile;
            isNamed_[letter] = true;
        }
    }
}

Spelling Alphabet::spell(std::string_view text) const {
    const Character first = firstCharacter(text);
    if (isInvisible(first.code) || text.starts_with("\r\n")) return {.bytes = first.bytes, .repeats = 0};
    const std::string_view glyph = firstGlyph(text);
    const std::string plain = withoutSelectors(glyph);
    if (plain.size() > 1 || first.code >= 0x80)
        if (const auto named = named_.find(plain); named != named_.end())
            return {.bytes = glyph.size(), .letter = standIn(named->second)};
    if (first.code == U'…' || first.code == U'‥')
        return {.bytes = first.bytes, .letter = '.', .repeats = first.code == U'…' ? 3U : 2U};
    const char letter = typedAs(first.code);
    const bool isAltered = plain.size() > first.bytes && ascii::isAscii(letter);
    return {.bytes = glyph.size(), .letter = isAltered ? otherSign : letter};
}

}  // namespace mazestep
