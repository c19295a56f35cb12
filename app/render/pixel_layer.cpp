#include "render/pixel_layer.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace mazestep {
namespace {

QRgb colourOf(Shade shade, bool hasRoom, const Theme& theme) {
    const std::array accents{theme.floor, theme.tail, theme.cycle, theme.bad, theme.good};
    const auto accent = std::min(static_cast<std::size_t>(shade.accent()), accents.size() - 1);
    if (hasRoom && shade.wall() == 0) return washOf(static_cast<Accent>(accent), theme).rgb();
    // Where a lane is a pixel or two wide it needs its full colour, and walls may only tint it.
    const double weight = shade.accent() == Accent::None ? 1 : 0.6;
    return blend(accents[accent], theme.wall, weight * shade.wall() / Shade::allWall).rgb();
}

/// `over` is premultiplied.
QRgb composed(QRgb over, QRgb under) {
    const QRgb rest = 256 - (over >> 24);
    const QRgb redAndBlue = ((under & 0xFF00FF) * rest >> 8) & 0xFF00FF;
    const QRgb green = ((under & 0xFF00) * rest >> 8) & 0xFF00;
    return (over + redAndBlue + green) | 0xFF000000;
}

}  // namespace

void PixelLayer::drawCells(const CellMap& map, const Viewport& viewport, const Theme& theme) {
    if (theme_ != &theme || style_ != &map.style() || viewport.cellSize() != viewport_.cellSize() ||
        viewport.ratio() != viewport_.ratio())
        cellImages_.clear();
    viewport_ = viewport;
    theme_ = &theme;
    style_ = &map.style();
    const QRectF visible = viewport.visibleRect();
    bounds_ = QRect((visible.topLeft() * viewport.ratio()).toPoint(),
                    (visible.bottomRight() * viewport.ratio()).toPoint() - QPoint(1, 1));
    if (bounds_.isEmpty()) return;
    pixels_.resize(std::max(pixels_.size(), static_cast<std::size_t>(bounds_.width()) * bounds_.height()));
    if (viewport.isDetailed())
        copyCells(map);
    else
        sampleCells(map);
}

const QRgb* PixelLayer::pixelsOf(CellAppearance appearance) {
    QImage& image = cellImages_[appearance.code << 8 | appearance.around];
    if (image.isNull()) {
        const int side = qRound(viewport_.cellSize() * viewport_.ratio());
        image = QImage(side, side, QImage::Format_RGB32);
        if (image.isNull()) throw std::bad_alloc();
        image.setDevicePixelRatio(viewport_.ratio());
        QPainter painter(&image);
        style_->paint(painter, QRectF(0, 0, viewport_.cellSize(), viewport_.cellSize()), appearance, *theme_);
    }
    return reinterpret_cast<const QRgb*>(image.constBits());
}

void PixelLayer::copyCells(const CellMap& map) {
    const std::int64_t side = qRound(viewport_.cellSize() * viewport_.ratio());
    const QPointF origin = viewport_.pointOf(0, 0) * viewport_.ratio();
    const std::int64_t left = bounds_.left() - std::llround(origin.x());
    const std::int64_t top = bounds_.top() - std::llround(origin.y());
    std::vector<const QRgb*> images;
    for (int y = 0; y < bounds_.height(); ++y) {
        const std::int64_t inCell = (top + y) % side;
        if (y == 0 || inCell == 0) {
            images.clear();
            for (std::int64_t column = left / side; column * side < left + bounds_.width(); ++column)
                images.push_back(pixelsOf(
                    map.appearanceAt({static_cast<int>((top + y) / side), static_cast<int>(column)})));
        }
        QRgb* out = line(y);
        const QRgb* const end = out + bounds_.width();
        std::int64_t skipped = left % side;
        for (const QRgb* image : images) {
            out = std::copy_n(image + inCell * side + skipped,
                              std::min<std::int64_t>(side - skipped, end - out), out);
            skipped = 0;
        }
    }
}

void PixelLayer::sampleCells(const CellMap& map) {
    // The first level whose blocks are a pixel wide, so that sampling skips none.
    std::size_t depth = 0;
    double block = viewport_.cellSize() * viewport_.ratio();
    for (; block < 1 && depth + 1 < map.levels().size(); ++depth) block *= 2;
    const CellMap::Level& level = map.levels()[depth];

    std::array<QRgb, 256> colours{};
    for (std::size_t value = 0; value < colours.size(); ++value) {
        const auto byte = static_cast<std::uint8_t>(value);
        colours[value] = colourOf(map.shadeOf(depth, byte), depth == 0 && block >= 2, *theme_);
    }
    const QPointF offset = QPointF(bounds_.topLeft()) - viewport_.pointOf(0, 0) * viewport_.ratio();
    const auto blockAt = [block](double pixel, int count) {
        return static_cast<int>(std::clamp<double>((pixel + 0.5) / block, 0, count - 1));
    };
    std::vector<int> columns(bounds_.width());
    for (int x = 0; x < bounds_.width(); ++x) columns[x] = blockAt(offset.x() + x, level.width);
    for (int y = 0, previous = -1; y < bounds_.height(); ++y) {
        const int row = blockAt(offset.y() + y, level.height);
        const std::uint8_t* bytes = level.row(row);
        if (std::exchange(previous, row) == row)
            std::copy_n(line(y - 1), bounds_.width(), line(y));
        else
            std::ranges::transform(columns, line(y), [&](int column) { return colours[bytes[column]]; });
    }
}

void PixelLayer::setPiece(double size, const Figure& figure, const QColor& flatColour) {
    const double pixels = size * viewport_.ratio();
    constexpr double smallestRound = 5;
    piecesAreFlat_ = pixels < smallestRound;
    flatPiece_ = flatColour.rgb();
    if (piecesAreFlat_) return findSpans();
    const int side = static_cast<int>(std::ceil(pixels * 0.56));
    pieceSide_ = side;
    piece_.assign(static_cast<std::size_t>(side) * side, 0);
    QImage image(reinterpret_cast<uchar*>(piece_.data()), side, side, QImage::Format_ARGB32_Premultiplied);
    QPainter painter(&image);
    figure(painter, QPointF(side, side) / 2, pixels, *theme_);
}

void PixelLayer::findSpans() {
    const QRect cells = bounds_.isEmpty() ? QRect() : viewport_.visibleCells();
    const double side = viewport_.cellSize() * viewport_.ratio();
    const auto spans = [side](double origin, int count, int pixels) {
        std::vector<Span> found;
        for (int cell = 0; cell < count; ++cell) {
            const int first = std::clamp(qRound(origin + cell * side), 0, pixels - 1);
            found.emplace_back(first, std::clamp(qRound(origin + (cell + 1) * side) - 1, first, pixels - 1));
        }
        return found;
    };
    firstCell_ = {cells.top(), cells.left()};
    const QPointF origin =
        viewport_.pointOf(cells.top(), cells.left()) * viewport_.ratio() - bounds_.topLeft();
    rowSpans_ = spans(origin.y(), cells.height(), bounds_.height());
    columnSpans_ = spans(origin.x(), cells.width(), bounds_.width());
    areCellsTiny_ = side <= 2;
}

void PixelLayer::drawPiece(QPointF centre) {
    const int side = pieceSide_;
    // Shifted by a side so that truncation rounds down at the edges too.
    const int left =
        static_cast<int>(centre.x() * viewport_.ratio() + (side + 1) / 2.0) - side - bounds_.left();
    const int top =
        static_cast<int>(centre.y() * viewport_.ratio() + (side + 1) / 2.0) - side - bounds_.top();
    const int width = bounds_.width();
    const int firstX = std::max(0, -left);
    const int endX = std::min(side, width - left);
    const int endY = std::min(side, bounds_.height() - top);
    const QRgb* const piece = piece_.data();
    QRgb* const pixels = pixels_.data();
    for (int y = std::max(0, -top); y < endY; ++y) {
        QRgb* const out = pixels + std::ptrdiff_t{top + y} * width;
        for (int x = firstX; x < endX; ++x) out[left + x] = composed(piece[y * side + x], out[left + x]);
    }
}

void PixelLayer::finish(QPainter& painter) const {
    if (bounds_.isEmpty()) return;
    const QImage image(reinterpret_cast<const uchar*>(pixels_.data()), bounds_.width(), bounds_.height(),
                       QImage::Format_RGB32);
    const double ratio = viewport_.ratio();
    painter.drawImage(QRectF(QPointF(bounds_.topLeft()) / ratio, QSizeF(bounds_.size()) / ratio), image);
}

}  // namespace mazestep
