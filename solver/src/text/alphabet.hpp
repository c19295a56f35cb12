#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "mazestep/input.hpp"
#include "text/symbols.hpp"

namespace mazestep {

/// What each character means in a row: its meaning in the legend, or else its usual one.
class Alphabet {
public:
    /// Throws InputError if the legend gives a character two meanings.
    explicit Alphabet(const CellLegend& legend = {});

    /// Adds the meanings of the characters that have none from a legend yet.
    void addDefaults(const CellLegend& legend);

    bool hasLegend() const { return !named_.empty(); }
    Symbol of(char byte) const { return symbols_[static_cast<unsigned char>(byte)]; }
    bool isCell(char byte) const { return of(byte) != Symbol::Foreign; }
    /// Whether the byte has its meaning from the legend.
    bool isNamed(char byte) const { return isNamed_[static_cast<unsigned char>(byte)]; }
    /// The legend's meaning of a glyph of any length.
    std::optional<Symbol> named(std::string_view glyph) const;

    /// Unwrapped text has one byte a cell. A free cell, wall or hole that has no ASCII spelling is written
    /// as this byte, which UTF-8 never uses.
    static constexpr char standIn(Symbol tile) {
        return static_cast<char>(0xF8 + static_cast<int>(tile) - firstTile);
    }
    static constexpr bool isStandIn(char byte) {
        return byte >= standIn(Symbol::Free) && byte <= standIn(Symbol::Hole);
    }
    /// Gives the stand-ins their meaning. In a file as it was saved, they are stray bytes.
    void acceptStandIns();

private:
    static constexpr int firstTile = static_cast<int>(Symbol::Free);

    void name(std::string_view glyphs, Symbol tile, bool isDefault);

    std::array<Symbol, 256> symbols_{};
    std::array<bool, 256> isNamed_{};
    std::map<std::string, Symbol> named_;
};

/// A glyph without its variation selectors, which programs add to emoji and drop from them freely.
std::string plainGlyph(std::string_view glyph);

}  // namespace mazestep
