#pragma once

#include <QWidget>
#include <optional>

#include "render/board_painter.hpp"
#include "window/modes/modes.hpp"
#include "window/widgets/zoomable.hpp"

namespace mazestep {

/// Shows the session's animation. It zooms and pans, and hands all other input to the current mode.
class BoardView : public QWidget, public Zoomable {
    Q_OBJECT

public:
    BoardView(Session& session, const Modes& modes);

    const Viewport& viewport() const { return viewport_; }
    void zoomBy(double factor) override;
    void fit() override;
    /// A bare board has no legend and no focus frame.
    void setBare(bool isBare);

signals:
    /// Names the cell under the pointer or the cursor. The text is empty for none.
    void pointedAt(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
    void showEvent(QShowEvent* /*event*/) override { layOut(); }
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF last;
        bool hasPanned = false;
    };

    BoardMode& mode() const { return modes_.current(); }
    std::optional<Cell> cursorCell() const;
    /// The cell that a zoomed view should keep in sight.
    std::optional<Cell> focusCell() const;
    void onChanged();
    void onMoved();
    void keepFocusCellInSight();
    void layOut();
    void pointAt(std::optional<Cell> cell);
    void paintMarks(QPainter& painter, const PaintContext& context);

    Session& session_;
    const Modes& modes_;
    Viewport& viewport_;
    /// The animation that the legend and the viewport were laid out for.
    std::shared_ptr<const Animation> animation_;
    std::optional<Legend> legend_;
    BoardPainter painter_;
    std::optional<Press> press_;
    bool modeHasDrag_ = false;
    std::optional<Cell> hovered_;
    bool isBare_ = false;
    bool followsFocusCell_ = true;  ///< false from a pan until the playing next pauses or starts
    std::optional<Cell> lastFocusCell_;
    std::optional<Cell> focusCellBefore_;
};

}  // namespace mazestep
