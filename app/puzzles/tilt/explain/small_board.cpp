#include "puzzles/tilt/explain/small_board.hpp"

#include <QPaintEngine>
#include <algorithm>

namespace mazestep {

SmallBoard::SmallBoard(const Grid& board, double side, const Theme& theme, bool isGreyed)
    : cell_(side / std::max(board.width(), board.height())),
      size_(QSizeF(board.width(), board.height()) * cell_),
      floor_(isGreyed ? blend(theme.floor, theme.paper, 0.6) : theme.floor),
      wall_(blend(theme.wall, theme.paper, isGreyed ? 0.72 : 0.45)),
      hole_(isGreyed ? blend(theme.faintInk, theme.paper, 0.5) : theme.good),
      ball_(isGreyed ? blend(theme.faintInk, theme.paper, 0.15) : theme.cycle),
      flat_(isGreyed ? wall_ : blend(theme.cycle, theme.paper, 0.2)),
      pixels_(board.width(), board.height(), QImage::Format_RGB32) {
    pixels_.fill(floor_);
    for (int row = 0; row < board.height(); ++row) {
        for (int column = 0; column < board.width(); ++column) {
            const Tile tile = board.at({row, column});
            if (tile == Tile::Free) continue;
            pixels_.setPixel(column, row, (tile == Tile::Hole ? hole_ : wall_).rgb());
            if (tile == Tile::Hole)
                holes_.emplace_back(column, row, 1, 1);
            else if (column > 0 && board.at({row, column - 1}) == Tile::Wall)
                wallRuns_.back().setRight(column + 1);
            else
                wallRuns_.emplace_back(column, row, 1, 1);
        }
    }
}

bool SmallBoard::isLegible() const {
    return cell_ >= 0.5 && std::max(size_.width(), size_.height()) >= 12;
}

void SmallBoard::paintBackdrop(QPainter& painter) const {
    const auto scaled = [this](const QRectF& cells) {
        return QRectF(cells.topLeft() * cell_, cells.size() * cell_);
    };
    painter.fillRect(QRectF(QPointF(), size_), floor_);
    for (const QRectF& run : wallRuns_) painter.fillRect(scaled(run), wall_);
    for (const QRectF& hole : holes_) painter.fillRect(scaled(hole), hole_);
}

void SmallBoard::paintBallAt(QPainter& painter, Cell cell) const {
    const double radius = cell_ * (cell_ < 8 ? 0.49 : 0.38);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(ball_);
    painter.drawEllipse(QPointF(cell.column + 0.5, cell.row + 0.5) * cell_, radius, radius);
}

void SmallBoard::paintPixels(QPainter& painter, QPointF topLeft, std::span<const Cell> balls) const {
    QImage image = pixels_.copy();
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const QRgb colour = ball_.rgb();
    for (const Cell ball : balls) pixels[ball.row * width + ball.column] = colour;
    painter.setRenderHint(QPainter::SmoothPixmapTransform, cell_ < 1.5);
    painter.drawImage(QRectF(topLeft, size_), image);
}

/// A frame may hold thousands of figures, and copying one takes a fraction of the time of painting it.
void SmallBoard::paintCopies(QPainter& painter, QPointF topLeft, std::span<const Cell> balls) {
    const double ratio = painter.device()->devicePixelRatioF();
    const auto blank = [ratio](QSizeF size, QImage::Format format) {
        QImage image((size * ratio).toSize().expandedTo({1, 1}), format);
        image.setDevicePixelRatio(ratio);
        image.fill(Qt::transparent);
        return image;
    };
    if (backdropImage_.isNull()) {
        backdropImage_ = blank(size_, QImage::Format_RGB32);
        ballImage_ = blank({cell_ + 0.5, cell_ + 0.5}, QImage::Format_ARGB32_Premultiplied);
        QPainter onBackdrop(&backdropImage_);
        QPainter onBall(&ballImage_);
        paintBackdrop(onBackdrop);
        paintBallAt(onBall, {});
    }
    const auto onPixel = [ratio](QPointF point) { return QPointF((point * ratio).toPoint()) / ratio; };
    const QPointF origin = onPixel(topLeft);
    painter.drawImage(origin, backdropImage_);
    for (const Cell ball : balls)
        painter.drawImage(origin + onPixel(QPointF(ball.column, ball.row) * cell_), ballImage_);
}

void SmallBoard::paint(QPainter& painter, QPointF topLeft, std::span<const Cell> balls) {
    constexpr double leastDrawnCell = 3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (cell_ < leastDrawnCell) {
        paintPixels(painter, topLeft, balls);
    } else if (painter.paintEngine()->type() == QPaintEngine::Raster) {
        paintCopies(painter, topLeft, balls);
    } else {
        painter.translate(topLeft);
        paintBackdrop(painter);
        for (const Cell ball : balls) paintBallAt(painter, ball);
    }
    painter.restore();
}

}  // namespace mazestep
