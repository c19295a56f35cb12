#pragma once

#include <cstdint>

#include "mazestep/maze.hpp"

namespace mazestep {

/// What a character means in a row. The robots come first, in the order of Heading.
enum class Symbol : std::uint8_t { North, East, South, West, Free, Wall, Hole, Foreign };

constexpr Symbol symbolOf(char character) {
    switch (character) {
        case '.': return Symbol::Free;
        case '#':
        case '*': return Symbol::Wall;
        case 'O':
        case 'o':
        case '0': return Symbol::Hole;
        case 'N':
        case 'n':
        case '^': return Symbol::North;
        case 'E':
        case 'e':
        case '>': return Symbol::East;
        case 'S':
        case 's':
        case 'v': return Symbol::South;
        case 'W':
        case 'w':
        case '<': return Symbol::West;
        default: return Symbol::Foreign;
    }
}

constexpr bool isRobot(Symbol symbol) {
    return symbol <= Symbol::West;
}

constexpr Heading headingOf(Symbol robot) {
    return static_cast<Heading>(robot);
}

}  // namespace mazestep
