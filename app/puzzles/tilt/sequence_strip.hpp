#pragma once

#include <QWidget>

#include "session/session.hpp"

namespace mazestep {

/// The tilts as clickable steps, with the current one marked. If the sequence is long, only the rows
/// around that one are shown.
class SequenceStrip : public QWidget {
public:
    explicit SequenceStrip(Session& session);

    /// Where tilt `index`, from 0, is drawn.
    QRect rectOf(std::size_t index) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    std::string_view sequence() const;
    int pitch() const { return fontMetrics().height() + 11; }
    int columns() const { return std::max(width() / pitch(), 1); }
    int rows() const { return static_cast<int>((sequence().size() + columns() - 1) / columns()); }
    void scrollTo(int row);
    void refresh();

    Session& session_;
    int firstRow_ = 0;
};

}  // namespace mazestep
