#include "puzzles/tilt/explain/small_board.hpp"

namespace mazestep {

SmallBoard::SmallBoard(const Grid& board, const Theme& theme, bool isGreyed)
    : floor_(isGreyed ? blend(theme.floor, theme.paper, 0.6) : theme.floor),
      wall_(blend(theme.wall, theme.paper, isGreyed ? 0.8 : 0.42)),
      hole_(isGreyed ? blend(theme.faintInk, theme.paper, 0.5) : theme.good),
      ball_(isGreyed ? blend(theme.faintInk, theme.paper, 0.3) : theme.cycle),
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

void SmallBoard::paintPixels(QPainter& painter, const QRectF& rect, std::span<const Cell> balls) const {
    QImage image = pixels_.copy();
    auto* const pixels = reinterpret_cast<QRgb*>(image.bits());
    const int width = image.width();
    const QRgb colour = ball_.rgb();
    for (const Cell ball : balls) pixels[ball.row * width + ball.column] = colour;
    painter.drawImage(rect, image);
}

void SmallBoard::paint(QPainter& painter, const QRectF& rect, std::span<const Cell> balls) const {
    constexpr double leastDrawnCell = 3.5;
    const double cell = rect.width() / pixels_.width();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    if (cell < leastDrawnCell) {
        painter.setRenderHint(QPainter::SmoothPixmapTransform, cell < 2);
        paintPixels(painter, rect, balls);
    } else {
        painter.translate(rect.topLeft());
        painter.scale(cell, cell);
        painter.fillRect(pixels_.rect(), floor_);
        for (const QRectF& run : wallRuns_) painter.fillRect(run, wall_);
        for (const QRectF& hole : holes_) painter.fillRect(hole, hole_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(ball_);
        const double radius = cell < 8 ? 0.47 : 0.38;
        for (const Cell ball : balls)
            painter.drawEllipse(QPointF(ball.column + 0.5, ball.row + 0.5), radius, radius);
    }
    painter.restore();
}

}  // namespace mazestep
