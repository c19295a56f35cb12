#pragma once

#include <QKeyEvent>
#include <QObject>
#include <optional>
#include <utility>
#include <vector>

#include "window/window_puzzle.hpp"

namespace mazestep {

struct ModeTraits {
    Mode id = {};
    QString title;  ///< the menu item
    const char* keys = "";
    const char* glyph = "";
    QString keysTitle;
    std::vector<std::pair<QString, QString>> keyHelp;  ///< each key or gesture, and what it does
};

/// A mode of the window, such as Watch or Edit, with its keys, its clicks and its panel. It outlives the
/// widgets, and it gets input only while there is a case.
class BoardMode : public QObject {
    Q_OBJECT

public:
    explicit BoardMode(Session& session) : session_(session) {}

    virtual ModeTraits traits() const = 0;
    /// Makes the panel at the right of the window.
    virtual QWidget* makePanel(const PanelContext& context) = 0;
    virtual bool showsPanelIn(Mode current) const { return current == traits().id; }
    /// Whether the panel has nothing to show while no case is open.
    virtual bool needsCase() const { return true; }
    /// Whether the panel stays visible while presenting.
    virtual bool presentsPanel() const { return false; }
    /// Whether the panel holds a program, and so is wider and fills its column.
    virtual bool hasWidePanel() const { return false; }
    /// Whether the playback controls are shown.
    virtual bool plays() const { return true; }

    /// Returns whether the mode takes the drag that starts here. If it does not, a drag pans.
    virtual bool press(Cell /*cell*/, Qt::MouseButton /*button*/) { return false; }
    virtual void drag(Cell /*cell*/) {}
    virtual void release() {}
    /// Called for a left click on a cell, unless press() took it.
    virtual void click(Cell /*cell*/) {}
    virtual void pressArrow(Heading heading, bool withShift) = 0;
    /// Gets the other keys that come without Ctrl or Alt, and returns whether the key means anything here.
    virtual bool pressKey(const QKeyEvent& /*event*/) { return false; }

    /// The cell that the keys work on, in a mode that has one.
    virtual std::optional<Cell> cursor() const { return std::nullopt; }
    /// Paints over the board in the window, but not in exports.
    virtual void paintMarks(QPainter& /*painter*/, const PaintContext& /*context*/) const {}

    virtual bool canUndo() const { return session_.document().history().canUndo(); }
    virtual bool canRedo() const { return session_.document().history().canRedo(); }
    virtual void undo() { session_.document().history().undo(); }

signals:
    void cursorMoved();
    void marksChanged();

protected:
    Session& session() const { return session_; }

private:
    Session& session_;
};

}  // namespace mazestep
