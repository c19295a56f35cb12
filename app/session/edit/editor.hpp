#pragma once

#include <QObject>
#include <cstdint>

#include "session/edit/edits.hpp"

namespace mazestep {

class Session;

/// Piece is the puzzle's own tool.
enum class Tool : std::uint8_t { Wall, Erase, Piece };

/// The tool, the cursor and the stroke that is under way. All but the tool need a case to be open.
class Editor : public QObject {
public:
    explicit Editor(Session& session);

    Tool tool() const { return tool_; }
    void setTool(Tool tool) { tool_ = tool; }
    /// The cursor is always on the board.
    Cell cursor() const;

    void press(Cell cell, Tool tool);
    void begin(Cell cell, Stroke stroke);
    void drag(Cell cell);
    void release() { stroke_ = {}; }
    void moveCursor(Heading heading, bool draws);

private:
    void apply(Cell from, Cell to);

    Session& session_;
    Tool tool_ = Tool::Wall;
    Cell cursor_;
    Stroke stroke_;
};

}  // namespace mazestep
