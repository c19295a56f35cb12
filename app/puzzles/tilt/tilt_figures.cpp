#include "puzzles/tilt/tilt_figures.hpp"

#include <algorithm>
#include <array>

#include "mazestep/compass.hpp"
#include "render/figures.hpp"

namespace mazestep {
namespace {

void paintHole(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.good, 0.09));
    painter.setBrush(theme.pit);
    painter.drawEllipse(QPointF(), 0.36, 0.36);
}

void paintHatching(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.bad, 0.04, Qt::FlatCap));
    for (const double reach : {0.33, 0.66, 0.97}) {
        painter.drawLine(QPointF(-0.5, reach - 0.5), QPointF(reach - 0.5, -0.5));
        if (reach < 0.9) painter.drawLine(QPointF(0.5, 0.5 - reach), QPointF(0.5 - reach, 0.5));
    }
}

void paintCross(QPainter& painter, const Theme& theme) {
    painter.setPen(unitPen(theme.bad, 0.08));
    painter.drawLine(QPointF(-0.33, -0.33), QPointF(0.33, 0.33));
    painter.drawLine(QPointF(-0.33, 0.33), QPointF(0.33, -0.33));
}

void paintBoardCell(QPainter& painter, const QRectF& rect, CellCode code, const Theme& theme) {
    const bool isFault = code == stuckCode || code == undrainedCode;
    paintTile(painter, rect, code == wallCode, isFault ? blend(theme.floor, theme.bad, 0.2) : theme.floor,
              theme);
    if (code == 0 || code == wallCode) return;
    const UnitCell unit(painter, rect.center(), rect.width());
    if (code == holeCode) paintHole(painter, theme);
    if (code == stuckCode) paintHatching(painter, theme);
    if (code == undrainedCode) paintCross(painter, theme);
}

class BoardStyle : public CellStyle {
public:
    Accent accentOf(CellCode /*code*/) const override { return Accent::Fault; }
    CellAppearance appearanceAt(const CellMap& map, Cell cell) const override {
        return {.code = map.codeAt(cell)};
    }
    void paint(QPainter& painter, const QRectF& rect, CellAppearance appearance,
               const Theme& theme) const override {
        paintBoardCell(painter, rect, appearance.code, theme);
    }
};

}  // namespace

CellMap boardMap(const Grid& board, std::span<const Cell> marked, CellCode mark) {
    static const BoardStyle style;
    return {board, style, [&](CellMap::Level& codes) {
                for (const Cell cell : marked) codes.at(cell) = mark;
            }};
}

void paintBall(QPainter& painter, QPointF centre, double size, const QColor& colour, const Theme& theme) {
    const UnitCell unit(painter, centre, size);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawEllipse(QPointF(), 0.27, 0.27);
    if (size < 16) return;
    painter.setBrush(blend(colour, &theme == &Theme::dark() ? theme.ink : theme.floor, 0.6));
    painter.drawEllipse(QPointF(-0.09, -0.1), 0.06, 0.06);
}

void paintSmallHoles(QPainter& painter, const PaintContext& context, const CellMap& cells) {
    constexpr double leastHole = 22;
    if (context.viewport.cellSize() >= leastHole) return;
    for (const Cell hole : cells.fewHoles()) {
        if (!context.viewport.shows(hole)) continue;
        const UnitCell unit(painter, context.viewport.centreOf(hole), leastHole);
        painter.setPen(Qt::NoPen);
        painter.setBrush(context.theme.floor);
        painter.drawEllipse(QPointF(), 0.5, 0.5);
        paintHole(painter, context.theme);
    }
}

void paintTiltArrow(QPainter& painter, const PaintContext& context, Heading heading) {
    constexpr double width = 4;
    const QRectF board = context.viewport.visibleRect();
    const std::array bars{QRectF(board.left(), board.top() - width, board.width(), width),
                          QRectF(board.right(), board.top(), width, board.height()),
                          QRectF(board.left(), board.bottom(), board.width(), width),
                          QRectF(board.left() - width, board.top(), width, board.height())};
    painter.fillRect(bars[indexOf(heading)], context.theme.cycle);

    // The arrow stands on a grid line, where it hides the least of any one cell, and clear of the rulers.
    const Viewport& viewport = context.viewport;
    const double radius = std::clamp(0.27 * viewport.cellSize(), 13.0, 24.0);
    const Cell middle = viewport.cellAt(board.center());
    const QPointF corner = viewport.pointOf(middle.row, middle.column);
    const QPointF along = unitAlong(heading);
    QPointF centre = bars[indexOf(heading)].center() + along * -radius;
    if (along.x() == 0 && middle.column > 0) centre.setX(corner.x());
    if (along.y() == 0 && middle.row > 0) centre.setY(corner.y());
    const UnitCell unit(painter, centre, 2 * radius, static_cast<double>(heading));
    painter.setPen(unitPen(context.theme.floor, 0.06));
    painter.setBrush(context.theme.cycle);
    painter.drawEllipse(QPointF(), 0.48, 0.48);
    painter.setPen(unitPen(context.theme.floor, 0.11));
    painter.drawLine(QPointF(0, 0.26), QPointF(0, -0.24));
    painter.drawPolyline(QPolygonF{{-0.22, -0.04}, {0, -0.27}, {0.22, -0.04}});
}

Figure ballFigure(QColor Theme::* colour) {
    return [colour](QPainter& painter, QPointF centre, double size, const Theme& theme) {
        paintBall(painter, centre, size, theme.*colour, theme);
    };
}

Figure boardCellFigure(CellCode code) {
    return [code](QPainter& painter, QPointF centre, double size, const Theme& theme) {
        paintBoardCell(painter, {centre - QPointF(size, size) / 2, QSizeF(size, size)}, code, theme);
    };
}

}  // namespace mazestep
