#include "puzzles/tilt/explain/search_view.hpp"

#include <QApplication>
#include <QMouseEvent>
#include <cmath>
#include <utility>

#include "puzzles/tilt/explain/search_words.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

SearchView::SearchView(Session& session) : session_(session), button_(new QToolButton(this)) {
    setObjectName("searchGraph");
    setAccessibleName(Text::tr("Search graph"));
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setMinimumSize(160, 140);
    button_->setObjectName("graphView");
    button_->setFocusPolicy(Qt::TabFocus);
    connect(button_, &QToolButton::clicked, this, [this] { aim_ ? setAim(std::nullopt) : fit(); });
    followSteps(session_, this, Change::Mode | Change::Controller, [this] { onChanged(); });
    connect(&session_.playback(), &Playback::moved, this, qOverload<>(&QWidget::update));
}

void SearchView::zoomBy(double factor) {
    moveCamera([factor](GraphCamera& moved) { moved.zoomAt(moved.area().center(), factor); });
}

void SearchView::fit() {
    moveCamera([this](GraphCamera& moved) { moved.fit(searchStep().transitions); });
}

void SearchView::placeButton() {
    constexpr int margin = 4;
    const std::optional<GraphCamera> seen = camera();
    button_->setText(aim_ ? Text::tr("Follow the search") : Text::tr("Show the whole graph"));
    button_->setAccessibleName(button_->text());
    button_->setVisible(seen && !session_.course().isPresenting);
    button_->adjustSize();
    if (seen) button_->move(margin, qRound(seen->area().bottom()) - button_->height() - margin);
}

void SearchView::resizeEvent(QResizeEvent* /*event*/) {
    placeButton();
}

const SearchLesson* SearchView::lesson() const {
    return dynamic_cast<const SearchLesson*>(session_.animation().get());
}

SearchStep SearchView::searchStep() const {
    return lesson()->script().searchStepAt(session_.playback().step());
}

std::optional<GraphCamera> SearchView::camera() const {
    if (lesson() == nullptr || !lesson()->graph()) return std::nullopt;
    return lesson()->cameraIn(rect(), QFontMetricsF(font()), session_.playback().position(), aim_);
}

const GraphLayout::Node* SearchView::nodeAt(QPointF point) const {
    const std::optional<GraphCamera> seen = camera();
    return seen && seen->area().contains(point) ? seen->nodeAt(point, searchStep().transitions) : nullptr;
}

void SearchView::setAim(std::optional<GraphCamera::Aim> aim) {
    aim_ = aim;
    placeButton();
    update();
}

void SearchView::moveCamera(const std::function<void(GraphCamera&)>& move) {
    std::optional<GraphCamera> moved = camera();
    if (!moved) return;
    move(*moved);
    setAim(moved->aim());
}

void SearchView::onChanged() {
    placeButton();
    update();
    const void* sets = lesson() != nullptr ? lesson()->script().search().sets().data() : nullptr;
    if (std::exchange(shownSets_, sets) != sets) setAim(std::nullopt);
    if (std::exchange(shownStep_, session_.playback().step()) != session_.playback().step() && aim_ &&
        !hasPanned_)
        moveCamera([this](GraphCamera& moved) { moved.reveal(lesson()->graph()->focusOf(searchStep())); });
}

void SearchView::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(this);
    QPainter painter(this);
    painter.fillRect(rect(), theme.paper);
    if (lesson() != nullptr)
        lesson()->paintFigure(painter, rect(), session_.playback().position(), theme, aim_);
    if (!hasFocus()) return;
    painter.setPen(theme.cycle);
    painter.drawRect(rect().adjusted(0, 0, -1, -1));
}

void SearchView::wheelEvent(QWheelEvent* event) {
    moveCamera([event](GraphCamera& moved) {
        moved.zoomAt(event->position(), std::pow(1.25, event->angleDelta().y() / 120.0));
        moved.panBy({event->angleDelta().x() / 2.0, 0});
    });
}

void SearchView::mousePressEvent(QMouseEvent* event) {
    lastDragged_ = event->position();
    hasPanned_ = false;
}

void SearchView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF offset = event->position() - lastDragged_;
    if (event->buttons() != Qt::NoButton &&
        (hasPanned_ || offset.manhattanLength() > QApplication::startDragDistance())) {
        hasPanned_ = true;
        lastDragged_ = event->position();
        moveCamera([offset](GraphCamera& moved) { moved.panBy(offset); });
    }
    const GraphLayout::Node* node = hasPanned_ ? nullptr : nodeAt(event->position());
    setCursor(node != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
    setToolTip(node != nullptr ? setText(lesson()->script().search(), node->set) : QString());
}

void SearchView::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(hasPanned_, false) || event->button() != Qt::LeftButton || !camera()) return;
    const GraphLayout::Node* node = nodeAt(event->position());
    TiltExplainer::of(session_).pickSet(node != nullptr ? std::optional(node->set) : std::nullopt);
}

void SearchView::keyPressEvent(QKeyEvent* event) {
    constexpr double panPixels = 80;
    const auto towards = [event](Qt::Key low, Qt::Key high) {
        return event->key() == low ? 1 : event->key() == high ? -1 : 0;
    };
    const QPointF offset(towards(Qt::Key_Left, Qt::Key_Right), towards(Qt::Key_Up, Qt::Key_Down));
    if (offset.isNull())
        event->ignore();
    else
        moveCamera([offset](GraphCamera& moved) { moved.panBy(offset * panPixels); });
}

}  // namespace mazestep
