#pragma once

#include "window/modes/board_mode.hpp"

namespace mazestep {

/// Takes the user's own answer, or their moves.
class TryMode : public BoardMode {
public:
    using BoardMode::BoardMode;

    ModeTraits traits() const override;
    QWidget* makePanel(const PanelContext& context) override;
    void pressArrow(Heading heading, bool withShift) override;
    void click(Cell cell) override { session().coach().pick(cell); }
    bool pressKey(const QKeyEvent& event) override;
    void paintMarks(QPainter& painter, const Stage& stage) const override;
    bool canUndo() const override;
    bool canRedo() const override { return !playsByHand() && BoardMode::canRedo(); }
    void undo() override;

private:
    bool playsByHand() const { return session().maze() != nullptr && session().coach().playsByHand(); }
};

}  // namespace mazestep
