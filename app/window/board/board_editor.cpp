#include "window/board/board_editor.hpp"

#include <algorithm>
#include <utility>

#include "mazestep/compass.hpp"
#include "session/document/edits.hpp"

namespace mazestep {

BoardEditor::BoardEditor(Session& session) : session_(session) {
    connect(&session_, &Session::caseShown, this, &BoardEditor::release);
}

Cell BoardEditor::cursor() const {
    const Grid& grid = session_.maze()->grid;
    return {std::clamp(cursor_.row, 0, grid.height() - 1), std::clamp(cursor_.column, 0, grid.width() - 1)};
}

void BoardEditor::begin(Cell cell, Stroke stroke, std::optional<Heading> heading) {
    const Maze& maze = *session_.maze();
    cursor_ = cell;
    stroke_ = stroke;
    session_.document().beginGesture();
    session_.document().change(
        session_.caseIndex(),
        stroke.tile ? painted(maze, {cell}, *stroke.tile) : withRobot(maze, cell, heading), true);
}

void BoardEditor::press(Cell cell, Tool tool) {
    const Tile wanted = tool == Tool::Wall ? Tile::Wall : Tile::Hole;
    if (tool == Tool::Piece && session_.shows(Kind::Robot))
        begin(cell, {});
    else
        begin(cell, {tool == Tool::Erase || session_.maze()->grid.at(cell) == wanted ? Tile::Free : wanted});
}

void BoardEditor::drag(Cell cell) {
    if (!stroke_ || cell == cursor_) return;
    const Maze& maze = *session_.maze();
    const Cell from = std::exchange(cursor_, cell);
    if (stroke_->tile)
        session_.document().change(session_.caseIndex(),
                                   painted(maze, cellsBetween(from, cell), *stroke_->tile), true);
    else if (maze.robot && maze.grid.at(cell) == Tile::Free)
        session_.document().change(session_.caseIndex(), withRobot(maze, cell, maze.robot->heading), true);
}

void BoardEditor::pressArrow(Heading heading, bool draws) {
    cursor_ = cursor();
    if (!draws) release();
    if (draws && !stroke_) press(cursor_, tool_);
    if (const Cell next = ahead(cursor_, heading); session_.maze()->grid.contains(next)) {
        drag(next);
        cursor_ = next;
    }
    emit cursorMoved();
}

bool BoardEditor::pressKey(const QKeyEvent& event) {
    const int key = event.key();
    const std::optional<Heading> heading = key < 128 ? headingOfLetter(static_cast<char>(key)) : std::nullopt;
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)
        press(cursor(), tool_);
    else if (key == Qt::Key_NumberSign || key == Qt::Key_Asterisk)
        begin(cursor(), {Tile::Wall});
    else if (key == Qt::Key_Period || key == Qt::Key_Delete || key == Qt::Key_Backspace)
        begin(cursor(), {Tile::Free});
    else if (key == Qt::Key_O && session_.shows(Kind::Tilt))
        begin(cursor(), {Tile::Hole});
    else if (heading && session_.shows(Kind::Robot))
        begin(cursor(), {}, heading);
    else
        return false;
    release();
    emit cursorMoved();
    return true;
}

}  // namespace mazestep
