#include "session/edit/editor.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/compass.hpp"
#include "session/session.hpp"

namespace mazestep {

Editor::Editor(Session& session) : session_(session) {
    connect(&session_, &Session::changed, this, [this](Changes changes) {
        if (changes.testFlag(Change::Case)) release();
    });
}

Cell Editor::cursor() const {
    const Grid& grid = session_.maze()->grid;
    return {std::clamp(cursor_.row, 0, grid.height() - 1), std::clamp(cursor_.column, 0, grid.width() - 1)};
}

void Editor::press(Cell cell, Tool tool) {
    const Maze& maze = *session_.maze();
    if (tool == Tool::Piece)
        begin(cell, session_.puzzle().pieceStroke(maze, cell, std::nullopt));
    else
        begin(cell, tool == Tool::Wall ? togglingStroke(maze, cell, Tile::Wall) : tileStroke(Tile::Free));
}

void Editor::begin(Cell cell, Stroke stroke) {
    cursor_ = cell;
    stroke_ = std::move(stroke);
    session_.document().beginGesture();
    apply(cell, cell);
}

void Editor::drag(Cell cell) {
    if (stroke_ && cell != cursor_) apply(std::exchange(cursor_, cell), cell);
}

void Editor::apply(Cell from, Cell to) {
    session_.document().change(session_.caseIndex(), stroke_(*session_.maze(), from, to), true);
}

void Editor::moveCursor(Heading heading, bool draws) {
    cursor_ = cursor();
    if (!draws) release();
    if (draws && !stroke_) press(cursor_, tool_);
    if (const Cell next = ahead(cursor_, heading); session_.maze()->grid.contains(next)) {
        drag(next);
        cursor_ = next;
    }
}

}  // namespace mazestep
