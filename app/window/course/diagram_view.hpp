#pragma once

#include <QPainter>
#include <QWidget>

#include "render/notes.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

/// The small picture in the notes of the current step.
class DiagramView : public QWidget {
public:
    explicit DiagramView(Session& session) : session_(session) {
        setObjectName("diagram");
        setFixedHeight(9 * fontMetrics().height());
        followSteps(session_, this, {}, [this] { update(); });
        connect(&session_.playback(), &Playback::moved, this, qOverload<>(&QWidget::update));
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const auto* frame = dynamic_cast<const NotedFrame*>(session_.frame());
        const Notes notes = frame != nullptr ? frame->notes() : Notes();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (notes.diagram)
            notes.diagram(painter, rect(), themeOf(this), session_.playback().position().progress);
    }

private:
    Session& session_;
};

}  // namespace mazestep
