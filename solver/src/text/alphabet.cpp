#include "text/alphabet.hpp"

#include "mazestep/phrase.hpp"
#include "text/ascii.hpp"
#include "text/lines.hpp"
#include "text/unicode.hpp"

namespace mazestep {

std::string plainGlyph(std::string_view glyph) {
    std::string plain;
    while (!glyph.empty()) {
        const Character next = firstCharacter(glyph);
        const std::string_view bytes = ascii::take(glyph, next.bytes);
        if (!isVariationSelector(next.code)) plain += bytes;
    }
    return plain;
}

Alphabet::Alphabet(const CellLegend& legend) {
    for (std::size_t byte = 0; byte < symbols_.size(); ++byte)
        symbols_[byte] = symbolOf(static_cast<char>(byte));
    name(legend.wall, Symbol::Wall, false);
    name(legend.free, Symbol::Free, false);
    name(legend.hole, Symbol::Hole, false);
}

void Alphabet::addDefaults(const CellLegend& legend) {
    name(legend.wall, Symbol::Wall, true);
    name(legend.free, Symbol::Free, true);
    name(legend.hole, Symbol::Hole, true);
}

void Alphabet::acceptStandIns() {
    for (const Symbol tile : {Symbol::Free, Symbol::Wall, Symbol::Hole}) {
        const auto byte = static_cast<unsigned char>(standIn(tile));
        symbols_[byte] = tile;
        isNamed_[byte] = true;
    }
}

std::optional<Symbol> Alphabet::named(std::string_view glyph) const {
    if (named_.empty()) return std::nullopt;
    const auto found = named_.find(plainGlyph(glyph));
    return found == named_.end() ? std::nullopt : std::optional(found->second);
}

void Alphabet::name(std::string_view glyphs, Symbol tile, bool isDefault) {
    while (!glyphs.empty()) {
        const std::string glyph = plainGlyph(ascii::take(glyphs, firstGlyph(glyphs).size()));
        if (glyph.empty()) continue;
        const auto [entry, isNew] = named_.emplace(glyph, tile);
        if (entry->second != tile && !isDefault)
            failAt(Line{}, Phrase::tr("the legend gives '%1' two meanings").with(printable(glyph)));
        // Blanks also separate a header's numbers, so they become cells only inside rows.
        if (!isNew || glyph.size() > 1 || !ascii::isAscii(glyph[0]) || glyph[0] <= ' ') continue;
        symbols_[static_cast<unsigned char>(glyph[0])] = tile;
        isNamed_[static_cast<unsigned char>(glyph[0])] = true;
    }
}

}  // namespace mazestep
