#pragma once

#include <QKeyEvent>
#include <QObject>
#include <optional>

#include "session/session.hpp"

namespace mazestep {

/// Piece is the robot or a hole, by the kind of maze.
enum class Tool : std::uint8_t { Wall, Erase, Piece };

/// What the mouse and the keys do to the board in Edit mode.
class BoardEditor : public QObject {
    Q_OBJECT
public:
    explicit BoardEditor(Session& session);

    Tool tool() const { return tool_; }
    void setTool(Tool tool) { tool_ = tool; }
    /// Always on the board, of which there must be one.
    Cell cursor() const;

    void press(Cell cell, Tool tool);
    void drag(Cell cell);
    void release() { stroke_.reset(); }

    void pressArrow(Heading heading, bool draws);
    /// Returns whether the key means anything here.
    bool pressKey(const QKeyEvent& event);

signals:
    void cursorMoved();

private:
    /// A drag paints what its first cell got. With no tile it carries the robot.
    struct Stroke {
        std::optional<Tile> tile;
    };

    void begin(Cell cell, Stroke stroke, std::optional<Heading> heading = std::nullopt);

    Session& session_;
    Tool tool_ = Tool::Wall;
    Cell cursor_;
    std::optional<Stroke> stroke_;
};

}  // namespace mazestep
