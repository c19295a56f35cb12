#include "export/picture.hpp"

#include <algorithm>
#include <cmath>
#include <new>

#include "render/rulers.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr double pictureMargin = 16;
constexpr double narrowestPicture = 560;

}  // namespace

Picture::Picture(Subject subject, int longestSide, double ratio) : subject_(std::move(subject)) {
    subject_.font.setPixelSize(14);
    const QFontMetricsF metrics(subject_.font);
    lineHeight_ = std::ceil(std::max(metrics.height(), 22.0));
    const QSize cells = subject_.run->size();
    const double longest = std::max(cells.width(), cells.height());
    double cell = std::min(std::clamp(520 / longest, 16.0, 64.0), longestSide / longest);
    if (cell * ratio >= Viewport::detailedCell) cell = std::floor(cell);
    const QSizeF board(std::ceil(cell * cells.width()), std::ceil(cell * cells.height()));

    const QMarginsF margins = rulerMargins(metrics, cells);
    const double side = std::max(margins.left(), margins.right());
    double width = std::max(board.width() + 2 * side, narrowestPicture);
    for (const QString& line : subject_.run->summary())
        width = std::max(width, std::ceil(metrics.horizontalAdvance(line)) + 2 * pictureMargin);
    const double headerLines = 1 + static_cast<double>(subject_.run->summary().size()) +
                               (subject_.run->stepLetters().empty() ? 0 : 1.3);
    const QRectF area(QPointF(std::floor((width - board.width()) / 2),
                              std::ceil(pictureMargin + headerLines * lineHeight_ + margins.top())),
                      board);
    viewport_ = Viewport(cells, area, ratio);
    legend_ = std::make_unique<Legend>(subject_.run->legend(), metrics, width - 2 * pictureMargin);
    size_ = QSizeF(width,
                   area.bottom() + margins.bottom() + 2.3 * lineHeight_ + legend_->height() + pictureMargin)
                .toSize();
}

void Picture::paintLine(QPainter& painter, double top, const QString& text, const QColor& colour,
                        bool bold) const {
    QFont font = subject_.font;
    font.setBold(bold);
    const QRectF line(pictureMargin, top, size_.width() - 2 * pictureMargin, lineHeight_);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(line, Qt::AlignCenter,
                     QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, line.width() + 1));
    painter.setFont(subject_.font);
}

/// If the sequence is too long for the line, only the part around the step is shown.
void Picture::paintSequence(QPainter& painter, double top, std::size_t step) const {
    const std::string_view sequence = subject_.run->stepLetters();
    const Theme& theme = *subject_.theme;
    const double room = size_.width() - 2 * pictureMargin;
    const double pitch = std::clamp(std::floor(room / static_cast<double>(sequence.size())), 13.0, 24.0);
    const std::size_t count = std::min(sequence.size(), static_cast<std::size_t>(room / pitch));
    const std::size_t first = std::min(step - std::min(step, count / 2), sequence.size() - count);
    QRectF slot((size_.width() - pitch * static_cast<double>(count)) / 2, top + 4, pitch, lineHeight_);
    for (std::size_t index = first; index < first + count; ++index, slot.translate(pitch, 0)) {
        const bool isCut =
            (index == first && first > 0) || (index + 1 == first + count && index + 1 < sequence.size());
        if (index + 1 == step) painter.fillRect(slot, theme.cycle);
        painter.setPen(index + 1 == step ? theme.floor : theme.ink);
        painter.drawText(slot, Qt::AlignCenter, isCut ? QString("…") : toText(sequence[index]));
    }
}

void Picture::paint(QPainter& painter, Position position) {
    const Run& run = *subject_.run;
    const Theme& theme = *subject_.theme;
    if (!frame_ || frameStep_ != position.step) frame_ = run.frameAt(position.step);
    frameStep_ = position.step;
    painter.fillRect(QRect(QPoint(), size_), theme.paper);
    double top = pictureMargin;
    paintLine(painter, top, subject_.title, theme.ink, true);
    for (const QString& line : subject_.run->summary())
        paintLine(painter, top += lineHeight_, line, theme.faintInk);
    if (!run.stepLetters().empty()) paintSequence(painter, top + lineHeight_, position.step);

    board_.paint(painter, run, *frame_,
                 {.viewport = viewport_, .theme = theme, .progress = position.progress});

    top = size_.height() - pictureMargin - legend_->height();
    legend_->paint(painter, {pictureMargin, top}, theme);
    paintLine(painter, top - 2.2 * lineHeight_, fill(Text::tr("Step %1"), position.step), theme.ink, true);
    paintLine(painter, top - 1.2 * lineHeight_, frame_->caption(), theme.ink);
}

QImage Picture::image(Position position) {
    QImage image(size_ * viewport_.ratio(), QImage::Format_RGB32);
    if (image.isNull()) throw std::bad_alloc();
    image.setDevicePixelRatio(viewport_.ratio());
    QPainter painter(&image);
    paint(painter, position);
    painter.end();
    image.setDevicePixelRatio(1);
    return image;
}

}  // namespace mazestep
