#include "window/transport/timeline_bar.hpp"

#include <QMouseEvent>
#include <QPainter>
#include <cmath>

#include "render/figures.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

constexpr double trackMargin = 14;

double real(std::uint64_t count) {
    return static_cast<double>(count);
}

}  // namespace

TimelineBar::TimelineBar(Playback& playback) : playback_(playback) {
    setObjectName("timeline");
    setAccessibleName(Text::tr("Timeline"));
    setFocusPolicy(Qt::TabFocus);
    setFixedHeight(2 * fontMetrics().height() + 20);
    connect(&playback_, &Playback::moved, this, qOverload<>(&QWidget::update));
    connect(&playback_, &Playback::changed, this, qOverload<>(&QWidget::update));
}

bool TimelineBar::isBlank() const {
    const Timeline& timeline = playback_.timeline();
    return timeline.isEndless ? !timeline.hasCycle() : timeline.goal == 0;
}

/// Neither part gets so narrow that it cannot be clicked.
double TimelineBar::tailShare() const {
    const Timeline& timeline = playback_.timeline();
    return timeline.laps.tail == 0 ? 0
                                   : std::clamp(real(timeline.laps.tail) / real(timeline.span()), 0.1, 0.8);
}

double TimelineBar::trackY() const {
    return fontMetrics().height() + 10;
}

double TimelineBar::xOf(double foldedStep) const {
    const Timeline& timeline = playback_.timeline();
    const double tail = real(timeline.laps.tail);
    const double share =
        foldedStep < tail
            ? tailShare() * foldedStep / tail
            : std::lerp(tailShare(), 1, (foldedStep - tail) / std::max(real(timeline.span()) - tail, 1.0));
    return std::lerp(trackMargin, width() - trackMargin, share);
}

void TimelineBar::paintTrack(QPainter& painter) const {
    const Timeline& timeline = playback_.timeline();
    const Theme& theme = themeOf(this);
    const double y = trackY();
    const double entry = xOf(real(timeline.laps.tail));
    QPen dashed(theme.tail, 4, Qt::SolidLine, Qt::FlatCap);
    dashed.setDashPattern({2, 1.2});
    painter.setPen(dashed);
    painter.drawLine(QPointF(trackMargin, y), QPointF(entry, y));
    painter.setPen(QPen(theme.cycle, 5, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(entry, y), QPointF(width() - trackMargin, y));

    painter.setPen(theme.faintInk);
    const bool hasTicks = real(timeline.span()) * 8 < width();
    for (std::uint64_t step = 0; hasTicks && step <= timeline.span(); ++step)
        painter.drawLine(QPointF(xOf(real(step)), y + 5), QPointF(xOf(real(step)), y + 8));
    const QRectF below(QPointF(trackMargin - 4, y + 9), QPointF(width() - trackMargin + 4, height()));
    if (!timeline.hasCycle()) {
        painter.drawText(below, Qt::AlignLeft, "0");
        painter.drawText(below, Qt::AlignRight, countText(timeline.goal));
        return;
    }
    if (timeline.laps.tail > 0)
        painter.drawText(below, Qt::AlignLeft, fill(Text::tr("tail: %1"), countText(timeline.laps.tail)));
    painter.drawText(below, Qt::AlignRight, fill(Text::tr("one lap: %1"), countText(timeline.laps.period)));
    paintEntry(painter, {entry, y}, 40, theme);

    const double goal = xOf(real(timeline.laps.fold(timeline.goal)));
    const bool isInThisLap =
        timeline.laps.lapOf(timeline.goal) <= 1
            ? timeline.laps.lapOf(playback_.step()) <= 1
            : timeline.laps.lapOf(timeline.goal) == timeline.laps.lapOf(playback_.step());
    const QColor colour = isInThisLap ? theme.good : theme.faintInk;
    const QString label =
        isInThisLap ? "L" : fill(Text::tr("L, in lap %1"), countText(timeline.laps.lapOf(timeline.goal)));
    const double half = fontMetrics().horizontalAdvance(label) / 2.0 + 6;
    painter.setPen(QPen(colour, 2));
    painter.drawLine(QPointF(goal, y - 11), QPointF(goal, y + 6));
    paintTag(painter, {std::max(std::min(goal, width() - half), half), fontMetrics().height() / 2.0}, label,
             colour, theme);
}

void TimelineBar::paintHandle(QPainter& painter) const {
    const Timeline& timeline = playback_.timeline();
    const Theme& theme = themeOf(this);
    const Position position = playback_.position();
    const bool isUnderWay = position.progress < 1 && position.step > 0;
    const double folded = isUnderWay ? real(timeline.laps.fold(position.step - 1)) + position.progress
                                     : real(timeline.laps.fold(position.step));
    painter.setPen(QPen(hasFocus() ? theme.ink : theme.floor, hasFocus() ? 3 : 2));
    painter.setBrush(timeline.isEndless ? theme.robot : theme.cycle);
    painter.drawEllipse(QPointF(xOf(folded), trackY()), 8, 8);
}

void TimelineBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (isBlank()) {
        painter.setPen(QPen(hasFocus() ? themeOf(this).faintInk : themeOf(this).gridLine, 5, Qt::SolidLine,
                            Qt::RoundCap));
        painter.drawLine(QPointF(trackMargin, trackY()), QPointF(width() - trackMargin, trackY()));
        return;
    }
    paintTrack(painter);
    paintHandle(painter);
}

void TimelineBar::mousePressEvent(QMouseEvent* event) {
    draggedLap_ = std::max<std::uint64_t>(playback_.timeline().laps.lapOf(playback_.step()), 1);
    mouseMoveEvent(event);
}

void TimelineBar::mouseMoveEvent(QMouseEvent* event) {
    if (isBlank()) return;
    const Timeline& timeline = playback_.timeline();
    const double share =
        std::clamp((event->position().x() - trackMargin) / (width() - 2 * trackMargin), 0.0, 1.0);
    const double tail = real(timeline.laps.tail);
    const double folded = share < tailShare() ? tail * share / tailShare()
                                              : std::lerp(tail, real(timeline.span()),
                                                          (share - tailShare()) / (1 - tailShare()));
    const auto step = static_cast<std::uint64_t>(std::llround(folded));
    const std::uint64_t lap = timeline.laps.lapOf(step);  // 2 at the very end, where the lap closes
    playback_.seek(lap == 0 ? step : timeline.laps.inLap(draggedLap_ + lap - 1, step));
}

void TimelineBar::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Right)
        playback_.stepForward();
    else if (event->key() == Qt::Key_Left)
        playback_.stepBack();
    else
        event->ignore();
}

}  // namespace mazestep
