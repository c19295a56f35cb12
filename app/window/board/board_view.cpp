#include "window/board/board_view.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <cmath>

#include "mazestep/compass.hpp"
#include "render/rulers.hpp"
#include "render/text.hpp"
#include "window/board/board_gestures.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

constexpr double legendMargin = 6;

std::optional<Heading> headingOfKey(int key) {
    constexpr std::array arrows{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    for (const Heading heading : allHeadings)
        if (key == arrows[indexOf(heading)]) return heading;
    return std::nullopt;
}

}  // namespace

BoardView::BoardView(Session& session) : session_(session), editor_(session) {
    setObjectName("board");
    setAccessibleName(Text::tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(280, 160);
    connect(&session_, &Session::changed, this, &BoardView::onSceneChanged);
    connect(&session_, &Session::caseShown, this, &BoardView::onSceneChanged);
    connect(&session_.playback(), &Playback::moved, this, &BoardView::onMoved);
    connect(&editor_, &BoardEditor::cursorMoved, this, [this] {
        viewport_.reveal(editor_.cursor());
        pointAt(editor_.cursor());
        update();
    });
    onSceneChanged();
}

void BoardView::onSceneChanged() {
    setCursor(isEditing() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (scene_ != session_.scene()) {
        const bool isNewCase = !std::exchange(scene_, session_.scene());
        layOut(isNewCase);
    }
    update();
}

void BoardView::onMoved() {
    // At a speed at which the view would only flicker, it stays where it is.
    constexpr double fastestFollowed = 1200;  // pixels a second
    const Playback& playback = session_.playback();
    const bool isCalm =
        !playback.isPlaying() || playback.stepsPerSecond() * viewport_.cellSize() < fastestFollowed;
    if (!playback.isPlaying()) followsRobot_ = true;
    if (session_.scene() && session_.scene()->walk && followsRobot_ && isCalm && !isEditing())
        viewport_.reveal(session_.moment().after.cell);
    update();
}

void BoardView::layOut(bool refit) {
    if (!scene_) return;
    const QFontMetricsF metrics(font());
    const QSize cells(scene_->spec.maze.grid.width(), scene_->spec.maze.grid.height());
    const double oldLegend = legend_ && !refit && isEditing() ? legend_->height() : 0;
    legend_.emplace(*scene_, metrics, width() - 2 * legendMargin);
    // In mid-stroke the board must not move under the pointer, whatever happens to the legend.
    if (oldLegend > 0 && cells == viewport_.cells() && QApplication::mouseButtons() != Qt::NoButton) return;
    QRectF area = QRectF(rect()).marginsRemoved(rulerMargins(metrics, cells));
    area.setHeight(std::max(area.height() - legend_->height() - legendMargin, 20.0));
    if (refit || cells != viewport_.cells())
        viewport_ = Viewport(cells, area, devicePixelRatioF());
    else
        viewport_.setArea(area, devicePixelRatioF());
}

void BoardView::zoomBy(double factor) {
    if (!session_.scene()) return;
    QPointF anchor = viewport_.area().center();
    const QPointF subject = viewport_.centreOf(isEditing() ? editor_.cursor() : session_.moment().after.cell);
    if ((isEditing() || session_.shows(Kind::Robot)) && viewport_.area().contains(subject)) anchor = subject;
    viewport_.zoomAt(anchor, factor);
    update();
}

void BoardView::fit() {
    layOut(true);
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(this);
    if (scene_ != session_.scene() || viewport_.ratio() != devicePixelRatioF()) {
        scene_ = session_.scene();
        layOut(false);
    }
    QPainter painter(this);
    // The board covers its own part, and at this size a second fill would show in the frame time.
    const QRect covered = scene_ ? viewport_.visibleRect().toRect().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& part : QRegion(rect()).subtracted(covered)) painter.fillRect(part, theme.paper);
    if (scene_ && legend_) {
        painter_.paint(
            painter, {*scene_, session_.moment(), session_.playback().position().progress, viewport_, theme});
        legend_->paint(painter, {legendMargin, height() - legend_->height() - legendMargin}, theme);
        paintMarkers(painter);
    } else {
        painter.setPen(theme.faintInk);
        painter.drawText(
            rect(), Qt::AlignCenter,
            session_.maze() != nullptr ? Text::tr("Preparing…") : Text::tr("This file has no cases."));
    }
    if (!hasFocus()) return;
    painter.setPen(blend(theme.paper, theme.cycle, 0.55));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void BoardView::paintMarkers(QPainter& painter) {
    const Theme& theme = themeOf(this);
    painter.save();
    painter.setClipRect(viewport_.area().adjusted(-2, -2, 2, 2));
    if (hovered_ && viewport_.isDetailed() && scene_->spec.maze.grid.contains(*hovered_)) {
        QColor wash = theme.cycle;
        wash.setAlpha(45);
        painter.fillRect(viewport_.rectOf(*hovered_), wash);
    }
    if (isEditing() && hasFocus()) {
        for (const QPen& pen : {QPen(theme.floor, 4), QPen(theme.robot, 2)}) {
            painter.setPen(pen);
            painter.drawRect(viewport_.rectOf(editor_.cursor()));
        }
    }
    painter.restore();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    legend_.reset();
    layOut(false);
}

void BoardView::wheelEvent(QWheelEvent* event) {
    viewport_.zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
    viewport_.panBy({event->angleDelta().x() / 2.0, 0});
    followsRobot_ = false;
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (!scene_) return;
    const Cell cell = viewport_.cellAt(event->position());
    const bool isOnBoard =
        viewport_.visibleRect().contains(event->position()) && session_.maze()->grid.contains(cell);
    if (isEditing() && isOnBoard && event->button() != Qt::MiddleButton)
        editor_.press(cell, event->button() == Qt::RightButton ? Tool::Erase : editor_.tool());
    else
        press_ = {event->position()};
    update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!scene_) return;
    if (press_ && (press_->hasPanned || (event->position() - press_->last).manhattanLength() >
                                            QApplication::startDragDistance())) {
        viewport_.panBy(event->position() - press_->last);
        press_ = {event->position(), true};
        followsRobot_ = false;
        update();
    }
    const Cell cell = viewport_.cellAt(event->position());
    if (isEditing() && !press_ && event->buttons() != Qt::NoButton) editor_.drag(cell);
    pointAt(viewport_.visibleRect().contains(event->position()) ? std::optional(cell) : std::nullopt);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    editor_.release();
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    const bool isClick = press && !press->hasPanned && event->button() == Qt::LeftButton;
    if (isClick && !isEditing() && viewport_.visibleRect().contains(event->position()))
        clickCell(session_, viewport_.cellAt(event->position()));
    layOut(false);
    update();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void BoardView::pointAt(std::optional<Cell> cell) {
    if (cell && (session_.maze() == nullptr || !session_.maze()->grid.contains(*cell))) cell.reset();
    if (std::exchange(hovered_, cell) != cell) update();
    QString text;
    if (cell) {
        const std::array tiles{Text::tr("free"), Text::tr("wall"), Text::tr("hole")};
        text = fill(Text::tr("row %1, column %2: %3"), cell->row + 1, cell->column + 1,
                    tiles[static_cast<std::size_t>(session_.maze()->grid.at(*cell))]);
    }
    setAccessibleDescription(text);
    emit pointedAt(text);
}

void BoardView::keyPressEvent(QKeyEvent* event) {
    constexpr int panPixels = 80;
    if (session_.maze() == nullptr) return;
    const std::optional<Heading> arrow = headingOfKey(event->key());
    const bool isPlain =
        !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (arrow && !isPlain) {
        const Cell offset = ahead({}, *arrow, -panPixels);
        viewport_.panBy(QPoint(offset.column, offset.row));
        followsRobot_ = false;
        update();
    } else if (arrow && isEditing()) {
        editor_.pressArrow(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (arrow) {
        pressArrow(session_, *arrow);
    } else if (isPlain && event->key() == Qt::Key_H && session_.mode() == Mode::Try) {
        emit hintWanted();
    } else if (!isPlain || !isEditing() || !editor_.pressKey(*event)) {
        event->ignore();
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift) editor_.release();
    event->ignore();
}

}  // namespace mazestep
