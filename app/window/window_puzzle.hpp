#pragma once

#include <QWidget>

#include "session/session.hpp"
#include "session/settings.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

class JudgeFlow;

/// What a panel is built with.
struct PanelContext {
    Session& session;
    Settings& settings;
    const Actions& actions;
    JudgeFlow& judging;
    QWidget* board;  ///< gets the keys back when the user has finished with a field
};

/// A puzzle with its panels. Every entry of puzzles() is one.
class WindowPuzzle : public Puzzle {
public:
    /// What the puzzle adds to the mode's panel. It is null for nothing.
    virtual QWidget* makePanel(Mode mode, const PanelContext& context) const = 0;
    /// The figure that a chapter of Explain may show in place of the program. It is null for none.
    virtual QWidget* makeFigure(Session& /*session*/) const { return nullptr; }
};

/// Holds every puzzle's panel for the mode, and shows the one of the open case.
QWidget* puzzlePanels(Mode mode, const PanelContext& context);

}  // namespace mazestep
