#pragma once

#include <QEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace mazestep {

/// Scrolls its content up and down only. It is never narrower than the content, so nothing is cut off.
class SideScroller : public QScrollArea {
public:
    explicit SideScroller(QWidget* content) {
        setWidget(content);
        setWidgetResizable(true);
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }

    QSize minimumSizeHint() const override {
        return {widget()->minimumSizeHint().width() + verticalScrollBar()->sizeHint().width(), 40};
    }

protected:
    bool eventFilter(QObject* target, QEvent* event) override {
        if (target == widget() && event->type() == QEvent::LayoutRequest) updateGeometry();
        return QScrollArea::eventFilter(target, event);
    }
};

}  // namespace mazestep
