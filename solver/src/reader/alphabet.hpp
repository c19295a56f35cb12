#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>

#include "mazestep/input.hpp"

namespace mazestep {

/// What a character means in a row. The robots come first, in the order of Heading.
enum class Symbol : std::uint8_t { North, East, South, West, Free, Wall, Hole, Blank, Foreign };

constexpr bool isRobot(Symbol symbol) {
    return symbol <= Symbol::West;
}

constexpr bool isSolid(Symbol symbol) {
    return symbol == Symbol::Wall || symbol == Symbol::Hole;
}

constexpr Tile tileOf(Symbol cell) {
    return cell == Symbol::Wall ? Tile::Wall : cell == Symbol::Hole ? Tile::Hole : Tile::Free;
}

/// Spelled text has one byte a glyph. These bytes stand for the glyphs that have no ASCII form or meaning.
inline constexpr char otherLetter = '\x80';
inline constexpr char otherSign = '\x81';
inline constexpr char undecodable = '\x82';

/// How the first glyph of a text is spelled.
struct Spelling {
    std::size_t bytes = 1;  ///< that the glyph takes in the text
    char letter = 0;
    std::size_t repeats = 1;  ///< It is 3 for an ellipsis, and 0 for an invisible character.
};

/// What each character means in a row: its meaning in the legend, or else its usual one.
class Alphabet {
public:
    /// Throws InputError if the legend gives a character two meanings. It wins over `defaults`.
    explicit Alphabet(const CellLegend& legend, const CellLegend& defaults = {});

    /// Undoes what a word processor or an input method did. Every line break is spelled as LF.
    Spelling spell(std::string_view text) const;

    Symbol of(char letter) const { return symbols_[static_cast<unsigned char>(letter)]; }
    bool isCell(char letter) const { return of(letter) < Symbol::Blank; }
    /// Whether the letter has its meaning from the legend.
    bool isNamed(char letter) const { return isNamed_[static_cast<unsigned char>(letter)]; }
    bool hasLegend() const { return !named_.empty(); }
    /// The meaning that the legend gives to a space, if it gives one.
    std::optional<Symbol> space() const { return space_; }

private:
    void name(const CellLegend& legend, bool isDefault);

    std::array<Symbol, 256> symbols_{};
    std::array<bool, 256> isNamed_{};
    std::map<std::string, Symbol> named_;
    std::optional<Symbol> space_;
};

}  // namespace mazestep
