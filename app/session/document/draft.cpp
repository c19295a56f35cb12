#include "session/document/draft.hpp"

#include "mazestep/grid_edit.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

std::optional<Kind> kindWithId(const QString& id) {
    for (const Puzzle* puzzle : puzzles())
        if (id == puzzle->traits().id) return puzzle->traits().kind;
    return std::nullopt;
}

bool isEditable(Kind kind, const Maze& maze) {
    if (std::int64_t{maze.grid.height()} * maze.grid.width() > maxCells(kind)) return false;
    if (!puzzleOf(kind).traits().hasMoves) return !maze.robot;
    return !hasHole(maze.grid) && (!maze.robot || maze.grid.at(maze.robot->cell) == Tile::Free);
}

}  // namespace mazestep
