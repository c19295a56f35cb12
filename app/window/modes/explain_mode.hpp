#pragma once

#include "window/modes/watch_mode.hpp"

namespace mazestep {

/// The mode that teaches how the answer is found. Keys and clicks work as in Watch, except where the user
/// makes the moves.
class ExplainMode : public WatchMode {
public:
    using WatchMode::WatchMode;

    ModeTraits traits() const override;
    QWidget* makePanel(const PanelContext& context) override;
    bool showsPanelIn(Mode current) const override { return current == Mode::Explain; }
    bool presentsPanel() const override { return true; }
    bool hasWidePanel() const override { return true; }
    void click(Cell cell) override;
    bool pressKey(const QKeyEvent& event) override;
    void paintMarks(QPainter& painter, const PaintContext& context) const override;
    void pressArrow(Heading heading, bool withShift) override;
    bool canUndo() const override;
    bool canRedo() const override { return !playsByHand() && BoardMode::canRedo(); }
    void undo() override;

private:
    QString noteAt(QPointF point) const;
    Explainer& explainer() const { return session().controllers().explainer(session().document().kind()); }
    bool playsByHand() const { return session().maze() != nullptr && explainer().playsByHand(); }
};

}  // namespace mazestep
