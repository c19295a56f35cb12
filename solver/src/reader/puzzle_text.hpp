// All that differs between the puzzles' files. Nothing else in the reader names a kind.
#pragma once

#include <array>
#include <cstddef>

#include "mazestep/maze.hpp"
#include "mazestep/phrase.hpp"
#include "reader/alphabet.hpp"

namespace mazestep {

struct PuzzleText {
    Kind kind;
    /// A header gives the height and the width, and a third number gives the moves.
    std::size_t headerNumbers;
    /// The cell that is neither wall nor floor is a robot, which every maze needs once, or else a hole.
    bool hasRobot;
    Phrase wrongHeader;
    Phrase foreignCell;  ///< Its argument is the character.

    bool hasMoves() const { return headerNumbers > 2; }
    bool hasCell(Symbol symbol) const {
        return symbol == Symbol::Free || symbol == Symbol::Wall ||
               (hasRobot ? isRobot(symbol) : symbol == Symbol::Hole);
    }
};

inline const std::array<PuzzleText, 2>& puzzleTexts() {
    static const std::array<PuzzleText, 2> puzzles{
        {{.kind = Kind::Robot,
          .headerNumbers = 3,
          .hasRobot = true,
          .wrongHeader = Phrase::tr("a robot maze's header is three numbers: H W L"),
          .foreignCell = Phrase::tr("'%1' is not a cell of a robot maze: use . # N E S W")},
         {.kind = Kind::Tilt,
          .headerNumbers = 2,
          .hasRobot = false,
          .wrongHeader = Phrase::tr("a tilt board's header is two numbers: N M"),
          .foreignCell = Phrase::tr("'%1' is not a cell of a tilt board: use . # O")}}};
    return puzzles;
}

/// The first puzzle whose member has this value, or null.
template <typename Member, typename Value>
const PuzzleText* puzzleWith(Member PuzzleText::* member, const Value& value) {
    for (const PuzzleText& puzzle : puzzleTexts())
        if (puzzle.*member == value) return &puzzle;
    return nullptr;
}

}  // namespace mazestep
