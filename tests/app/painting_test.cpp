#include <QPainter>
#include <mazestep/output.hpp>

#include "harness/mazes.hpp"
#include "harness/suite.hpp"
#include "mazestep/compass.hpp"
#include "puzzles/robot/lanes.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "puzzles/tilt/tilt_figures.hpp"
#include "render/pixel_layer.hpp"

namespace mazestep {

/// The quick ways of drawing, against the plain ones.
class PaintingTest : public QObject {
    Q_OBJECT

    static QImage drawn(const std::function<void(QPainter&)>& paint) {
        QImage image(300, 200, QImage::Format_RGB32);
        image.fill(Qt::red);
        QPainter painter(&image);
        paint(painter);
        return image;
    }

    static QImage layerOf(const CellMap& cells, const Viewport& viewport) {
        return drawn([&](QPainter& painter) {
            PixelLayer layer;
            layer.drawCells(cells, viewport, Theme::light());
            layer.finish(painter);
        });
    }

private slots:
    void lanesAreTheMovesOfTheWalk() {
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            const Rows rows = randomRobotMaze(random, 7, 9);
            const plain::Walk walk = plain::walkOf(rows).value();
            std::map<std::string, Lane> lanes;
            for (std::uint64_t step = 1; step <= walk.states.size(); ++step)
                lanes[walk.after(step)] = step < walk.tail ? Lane::Tail : Lane::Cycle;
            const RobotAnimation animation({.maze = mazeOf(rows)});
            for (int index = 0; index < 7 * 9 * 4; ++index) {
                const RobotState state{{index / 36, index / 4 % 9}, allHeadings[index % 4]};
                QCOMPARE(laneIn(animation.cells().appearanceAt(state.cell).code, state.heading),
                         lanes[answerText(state)]);
            }
        }
    }

    void copiedCellsEqualPaintedOnes() {
        Random random(2);
        for (int round = 0; round < 20; ++round) {
            const RobotAnimation animation({.maze = mazeOf(randomRobotMaze(random, 30, 40))});
            Viewport viewport({40, 30}, {0, 0, 300, 200}, 1);
            viewport.zoomAt(QPoint(random.between(0, 300), 70), random.between(2, 9));
            const QImage expected = drawn([&](QPainter& painter) {
                for (int index = 0; index < 30 * 40; ++index) {
                    const Cell cell{index / 40, index % 40};
                    const QRect rect = viewport.rectOf(cell).toRect();
                    if (!rect.intersects({0, 0, 300, 200})) continue;
                    QImage tile(rect.size(), QImage::Format_RGB32);
                    QPainter onTile(&tile);
                    animation.cells().style().paint(onTile, tile.rect(), animation.cells().appearanceAt(cell),
                                                    Theme::light());
                    painter.drawImage(rect, tile);
                }
            });
            QCOMPARE(layerOf(animation.cells(), viewport), expected);
        }
    }

    void fromAfarNoHoleIsLost() {
        Random random(3);
        const Viewport viewport({1500, 1000}, {0, 0, 300, 200}, 1);
        const Grid open(1000, 1500, [](Cell) { return Tile::Free; });
        for (int round = 0; round < 10; ++round) {
            const int row = random.between(0, 999);
            const Cell hole{row, random.between(0, 1499)};
            const CellMap cells = boardMap(open.with(std::array{hole}, Tile::Hole));
            const QImage around =
                layerOf(cells, viewport)
                    .copy(QRect(viewport.centreOf(hole).toPoint() - QPoint(2, 2), QSize(5, 5)));
            const std::span pixels(reinterpret_cast<const QRgb*>(around.constBits()), 25);
            QVERIFY(std::ranges::count(pixels, Theme::light().good.rgb()) > 0);
        }
    }

    void tintedCellsEqualFilledOnes() {
        Random random(4);
        const CellMap cells = boardMap(Grid(200, 300, [](Cell) { return Tile::Free; }));
        for (int round = 0; round < 20; ++round) {
            Viewport viewport({300, 200}, {0, 0, 300, 200}, 1);
            viewport.zoomAt(QPoint(random.between(0, 300), 70), 1 + random.between(1, 35) / 9.7);
            std::vector<Cell> balls(3000);
            for (Cell& ball : balls) ball = {random.between(0, 199), random.between(0, 299)};
            const QImage expected = drawn([&](QPainter& painter) {
                painter.drawImage(0, 0, layerOf(cells, viewport));
                for (const Cell ball : balls) {
                    const QPoint end =
                        viewport.pointOf(ball.row + 1, ball.column + 1).toPoint() - QPoint(1, 1);
                    painter.fillRect(QRect(viewport.pointOf(ball.row, ball.column).toPoint(), end), Qt::blue);
                }
            });
            const QImage tinted = drawn([&](QPainter& painter) {
                PixelLayer layer;
                layer.drawCells(cells, viewport, Theme::light());
                layer.setPiece(viewport.cellSize(), {}, Qt::blue);
                for (const Cell ball : balls) layer.tint(ball);
                layer.finish(painter);
            });
            // A sliver of a cell at the edge of the view may take a whole pixel.
            const QRect inside(1, 1, 298, 198);
            QCOMPARE(tinted.copy(inside), expected.copy(inside));
        }
    }

    void tailAndCycleDifferInGreyscale() {
        for (const Theme* theme : {&Theme::light(), &Theme::dark()}) {
            const auto apart = [](const QColor& one, const QColor& other) {
                return std::abs(qGray(one.rgb()) - qGray(other.rgb()));
            };
            QVERIFY(apart(theme->tail, theme->cycle) > 30);
            QVERIFY(apart(theme->tail, theme->floor) > 60 && apart(theme->cycle, theme->floor) > 60);
        }
    }
};

REGISTER_SUITE(PaintingTest);

}  // namespace mazestep

#include "painting_test.moc"
