#pragma once

#include <QWidget>
#include <optional>

#include "render/board_painter.hpp"
#include "render/legend.hpp"
#include "window/board/board_editor.hpp"

namespace mazestep {

/// Shows the session's scene. It zooms and pans, and hands clicks and arrow keys to the mode.
class BoardView : public QWidget {
    Q_OBJECT
public:
    explicit BoardView(Session& session);

    BoardEditor& editor() { return editor_; }
    const Viewport& viewport() const { return viewport_; }
    void zoomBy(double factor);
    void fit();

signals:
    /// Names the cell under the pointer or the cursor; empty for none.
    void pointedAt(const QString& text);
    void hintWanted();

protected:
    void paintEvent(QPaintEvent* event) override;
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

    bool isEditing() const { return session_.mode() == Mode::Edit && session_.maze() != nullptr; }
    void onSceneChanged();
    void onMoved();
    void layOut(bool refit);
    void pointAt(std::optional<Cell> cell);
    void paintMarkers(QPainter& painter);

    Session& session_;
    BoardEditor editor_;
    std::shared_ptr<const Scene> scene_;
    std::optional<Legend> legend_;
    Viewport viewport_;
    BoardPainter painter_;
    std::optional<Press> press_;
    std::optional<Cell> hovered_;
    bool followsRobot_ = true;
};

}  // namespace mazestep
