#include "window/board/board_view.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <array>
#include <cmath>
#include <utility>

#include "mazestep/compass.hpp"
#include "render/rulers.hpp"
#include "render/text.hpp"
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

BoardView::BoardView(Session& session, const Modes& modes)
    : session_(session), modes_(modes), viewport_(session.viewport()) {
    setObjectName("board");
    setAccessibleName(Text::tr("Board"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(240, 70);
    follow(session_, this, Change::Animation | Change::Mode | Change::Mazes, [this] { onChanged(); });
    connect(&session_.playback(), &Playback::moved, this, &BoardView::onMoved);
    connect(&session_.playback(), &Playback::changed, this, [this, wasPlaying = false]() mutable {
        if (std::exchange(wasPlaying, session_.playback().isPlaying()) != session_.playback().isPlaying())
            followsFocusCell_ = true;
    });
    for (const auto& each : modes_.all()) {
        connect(each.get(), &BoardMode::marksChanged, this, qOverload<>(&QWidget::update));
        connect(each.get(), &BoardMode::cursorMoved, this, [this] {
            if (const std::optional<Cell> cell = cursorCell()) viewport_.reveal(*cell);
            pointAt(cursorCell());
            update();
        });
    }
}

std::optional<Cell> BoardView::cursorCell() const {
    return session_.maze() != nullptr ? mode().cursor() : std::nullopt;
}

std::optional<Cell> BoardView::focusCell() const {
    if (cursorCell() || !session_.animation()) return cursorCell();
    return session_.frame()->focus();
}

void BoardView::onChanged() {
    setCursor(cursorCell() ? Qt::CrossCursor : Qt::ArrowCursor);
    if (animation_ != session_.animation()) layOut();
    if (hovered_) pointAt(hovered_);
    update();
}

void BoardView::onMoved() {
    if ((followsFocusCell_ || !session_.playback().isPlaying()) && mode().plays() && animation_)
        keepFocusCellInSight();
    if (hovered_) pointAt(hovered_);
    update();
}

void BoardView::keepFocusCellInSight() {
    constexpr double fastestGlide = 1200;  // pixels a second
    const Playback& playback = session_.playback();
    const std::optional<Cell> cell = focusCell();
    if (cell != lastFocusCell_) focusCellBefore_ = std::exchange(lastFocusCell_, cell);
    if (!cell || viewport_.isFitted()) return;
    if (playback.isPlaying() && playback.stepsPerSecond() * viewport_.cellSize() > fastestGlide) {
        viewport_.centreIfLeaving(*cell);
        return;
    }
    const QPointF to = viewport_.centreOf(*cell);
    const QPointF back = viewport_.centreOf(focusCellBefore_.value_or(*cell)) - to;
    const bool isOneMove = back.manhattanLength() < 1.5 * viewport_.cellSize();
    viewport_.reveal(isOneMove ? to + back * (1 - playback.position().progress) : to);
}

void BoardView::setBare(bool isBare) {
    if (std::exchange(isBare_, isBare) == isBare) return;
    layOut();
    update();
}

void BoardView::layOut() {
    animation_ = isVisible() ? session_.animation() : nullptr;
    if (!animation_) return;
    const QFontMetricsF metrics(font());
    const QSize cells = animation_->size();
    legend_.emplace(animation_->legend(), metrics, width() - 2 * legendMargin);
    // Where there is little room, the board needs it more than the legend does.
    if (isBare_ || 4 * legend_->height() > height()) legend_.emplace(std::vector<LegendItem>(), metrics, 0);
    // In mid-stroke the board must not move under the pointer, whatever happens to the legend.
    if (modeHasDrag_ && cells == viewport_.cells()) return;
    QRectF area = QRectF(rect()).marginsRemoved(rulerMargins(metrics, cells));
    area.setHeight(std::max(area.height() - legend_->height() - legendMargin, 20.0));
    if (cells != viewport_.cells())
        viewport_ = Viewport(cells, area, devicePixelRatioF());
    else
        viewport_.setArea(area, devicePixelRatioF());
}

void BoardView::zoomBy(double factor) {
    if (!animation_) return;
    const std::optional<Cell> cell = focusCell();
    const bool isInSight = cell && viewport_.area().contains(viewport_.centreOf(*cell));
    viewport_.zoomAt(isInSight ? viewport_.centreOf(*cell) : viewport_.area().center(), factor);
    update();
}

void BoardView::fit() {
    viewport_ = {};
    layOut();
    update();
}

void BoardView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(this);
    if (animation_ != session_.animation() || viewport_.ratio() != devicePixelRatioF()) layOut();
    QPainter painter(this);
    // The board covers its own part, and at this size a second fill would show in the frame time.
    const QRect covered = animation_ ? viewport_.visibleRect().toRect().adjusted(1, 1, -1, -1) : QRect();
    for (const QRect& part : QRegion(rect()).subtracted(covered)) painter.fillRect(part, theme.paper);
    if (animation_ && legend_) {
        const PaintContext context{
            .viewport = viewport_, .theme = theme, .progress = session_.playback().position().progress};
        painter_.paint(painter, *animation_, *session_.frame(), context);
        legend_->paint(painter, {legendMargin, height() - legend_->height() - legendMargin}, theme);
        paintMarks(painter, context);
    } else {
        painter.setPen(theme.faintInk);
        const QString empty = session_.document().isOpen()
                                  ? Text::tr("This file has no cases.")
                                  : Text::tr("If your program fails on a maze, that maze is shown here.");
        painter.drawText(rect().adjusted(20, 0, -20, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         session_.maze() != nullptr ? Text::tr("Preparing…") : empty);
    }
    if (!hasFocus() || isBare_) return;
    painter.setPen(blend(theme.paper, theme.cycle, 0.55));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void BoardView::paintMarks(QPainter& painter, const PaintContext& context) {
    const Theme& theme = context.theme;
    painter.save();
    painter.setClipRect(viewport_.area().adjusted(-2, -2, 2, 2));
    if (hovered_ && viewport_.isDetailed() && animation_->grid().contains(*hovered_)) {
        QColor wash = theme.cycle;
        wash.setAlpha(45);
        painter.fillRect(viewport_.rectOf(*hovered_), wash);
    }
    mode().paintMarks(painter, context);
    if (const std::optional<Cell> cell = cursorCell(); cell && hasFocus()) {
        for (const QPen& pen : {QPen(theme.floor, 4), QPen(theme.robot, 2)}) {
            painter.setPen(pen);
            painter.drawRect(viewport_.rectOf(*cell));
        }
    }
    painter.restore();
}

void BoardView::resizeEvent(QResizeEvent* /*event*/) {
    layOut();
}

void BoardView::wheelEvent(QWheelEvent* event) {
    viewport_.zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
    viewport_.panBy({event->angleDelta().x() / 2.0, 0});
    update();
}

void BoardView::mousePressEvent(QMouseEvent* event) {
    if (!animation_) return;
    const Cell cell = viewport_.cellAt(event->position());
    const bool isOnBoard =
        viewport_.visibleRect().contains(event->position()) && session_.maze()->grid.contains(cell);
    modeHasDrag_ = isOnBoard && mode().press(cell, event->button());
    if (!modeHasDrag_) press_ = {event->position()};
    update();
}

void BoardView::mouseMoveEvent(QMouseEvent* event) {
    if (!animation_) return;
    if (press_ && (press_->hasPanned || (event->position() - press_->last).manhattanLength() >
                                            QApplication::startDragDistance())) {
        viewport_.panBy(event->position() - press_->last);
        press_ = {event->position(), true};
        followsFocusCell_ = false;
        update();
    }
    const Cell cell = viewport_.cellAt(event->position());
    if (modeHasDrag_ && event->buttons() != Qt::NoButton) mode().drag(cell);
    pointAt(viewport_.visibleRect().contains(event->position()) ? std::optional(cell) : std::nullopt);
}

void BoardView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(modeHasDrag_, false) && animation_) mode().release();
    const std::optional<Press> press = std::exchange(press_, std::nullopt);
    const bool isClick = press && !press->hasPanned && event->button() == Qt::LeftButton;
    if (isClick && animation_ && viewport_.visibleRect().contains(event->position()))
        mode().click(viewport_.cellAt(event->position()));
    layOut();
    update();
}

void BoardView::leaveEvent(QEvent* /*event*/) {
    pointAt(std::nullopt);
}

void BoardView::pointAt(std::optional<Cell> cell) {
    // Explain may show a maze that it has borrowed, and in Edit the animation may lag behind the maze.
    const Grid* grid = session_.maze() != nullptr ? &session_.maze()->grid : nullptr;
    if (session_.mode() == Mode::Explain && session_.animation()) grid = &session_.animation()->grid();
    if (cell && (grid == nullptr || !grid->contains(*cell))) cell.reset();
    if (std::exchange(hovered_, cell) != cell) update();
    QString text;
    if (cell) {
        const std::array tiles{Text::tr("free"), Text::tr("wall"), Text::tr("hole")};
        text = fill(Text::tr("row %1, column %2: %3"), cell->row + 1, cell->column + 1,
                    tiles[static_cast<std::size_t>(grid->at(*cell))]);
        const Frame* frame = session_.frame();
        if (const QString note = frame != nullptr ? frame->noteOn(*cell) : QString(); !note.isEmpty())
            text += " · " + note;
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
        followsFocusCell_ = false;
        update();
    } else if (arrow) {
        mode().pressArrow(*arrow, event->modifiers().testFlag(Qt::ShiftModifier));
    } else if (!isPlain || !mode().pressKey(*event)) {
        event->ignore();
    }
}

void BoardView::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Shift && !modeHasDrag_) mode().release();
    event->ignore();
}

}  // namespace mazestep
