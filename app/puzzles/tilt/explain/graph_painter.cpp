#include "puzzles/tilt/explain/graph_painter.hpp"

#include <QPainterPath>
#include <algorithm>
#include <limits>

#include "puzzles/tilt/explain/layer_chart.hpp"
#include "puzzles/tilt/explain/small_board.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

using GraphNode = GraphLayout::Node;

QPainterPath curveBetween(QPointF from, QPointF to) {
    const QPointF pull((to.x() - from.x()) * 0.55, 0);
    QPainterPath path(from);
    path.cubicTo(from + pull, to - pull, to);
    return path;
}

void outlineNode(QPainter& painter, const QRectF& rect, const QColor& colour, double width,
                 Qt::PenStyle style = Qt::SolidLine) {
    const double out = width / 2 + 0.5;
    painter.setPen(QPen(colour, width, style));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(rect.adjusted(-out, -out, out, out), 2, 2);
}

/// One frame of the graph.
class GraphPainting {
public:
    GraphPainting(QPainter& painter, const SearchGraph& graph, const GraphCamera& camera, Position position,
                  const Theme& theme)
        : painter_(painter),
          graph_(graph),
          layout_(graph.layout()),
          camera_(camera),
          searchStep_(graph.script().searchStepAt(position.step)),
          progress_(position.progress),
          theme_(theme),
          fresh_(graph.board(), camera.unit(), theme, false),
          greyed_(graph.board(), camera.unit() * GraphLayout::repeatScale, theme, true) {}

    void paint(std::optional<std::size_t> picked) {
        const DepthColumns columns{
            .area = camera_.area(), .left = camera_.leftOf(0), .pitch = camera_.pitch()};
        paintDepthColumns(painter_, columns, graph_.script(), searchStep_, theme_);
        painter_.setClipRect(camera_.area(), Qt::IntersectClip);
        const auto [first, end] = columns.visible(layout_.columnCount());
        for (std::size_t column = std::max<std::size_t>(first, 1);
             column < std::min(end + 1, layout_.columnCount()); ++column)
            paintEdges(layout_.column(column, searchStep_.transitions));
        paintLitEdges();
        for (std::size_t column = first; column < end; ++column)
            paintNodes(inSight(layout_.column(column, searchStep_.transitions)));
        painter_.setOpacity(1);
        paintMarks();
        if (picked)
            outlineNode(painter_, camera_.rectOf(layout_.nodeOfSet(*picked)).adjusted(-2, -2, 2, 2),
                        theme_.ink, 3);
    }

private:
    bool isOver() const { return searchStep_.phase == SearchStep::Phase::Verdict; }
    bool isAboutOneSet() const {
        return searchStep_.phase != SearchStep::Phase::Start &&
               searchStep_.phase != SearchStep::Phase::Layer && !isOver();
    }
    bool isReadable() const { return camera_.unit() >= 26; }
    bool isArriving(const GraphNode& node) const { return node.transitions > searchStep_.firstTransition; }
    bool isLit(const GraphNode& node) const {
        return isOver() ? node.isOnPath : isAboutOneSet() && isArriving(node);
    }
    const QColor& litColour() const { return isOver() ? theme_.good : theme_.robot; }
    bool isQueued(const GraphNode& node) const {
        const std::size_t taken =
            isAboutOneSet() ? searchStep_.set + 1 : searchStep_.transitions / SetSearch::tilts.size();
        return !node.isRepeat && !isOver() && node.set >= taken;
    }

    /// New sets fade in, and at the end all but the winning path step back.
    double opacityOf(const GraphNode& node) const {
        if (isArriving(node)) return progress_;
        return isOver() && !node.isOnPath && !graph_.script().winningPath().empty() ? 1 - 0.22 * progress_
                                                                                    : 1;
    }

    std::span<const GraphNode> inSight(std::span<const GraphNode> column) const {
        const auto endOfThoseAbove = [&](double y) {
            return std::ranges::partition_point(column,
                                                [&](const GraphNode& node) { return camera_.yOf(node) < y; });
        };
        return {endOfThoseAbove(camera_.area().top() - camera_.unit() / 2),
                endOfThoseAbove(camera_.area().bottom() + camera_.unit() / 2)};
    }

    QLineF edgeTo(const GraphNode& node) const {
        const QRectF from = camera_.rectOf(layout_.nodes()[node.parent]);
        const QRectF to = camera_.rectOf(node);
        return {from.right(), from.center().y(), to.left(), to.center().y()};
    }

    /// Only the edges into the sets in sight are drawn, since the others would hide them.
    void paintEdges(std::span<const GraphNode> column) {
        constexpr double leastSpacing = 4;
        painter_.setBrush(Qt::NoBrush);
        double lastY = std::numeric_limits<double>::lowest();
        for (const GraphNode& node : inSight(column)) {
            if (camera_.yOf(node) < lastY + leastSpacing || (node.isRepeat && !isReadable())) continue;
            lastY = camera_.yOf(node);
            const QLineF edge = edgeTo(node);
            painter_.setPen(
                QPen(blend(theme_.faintInk, theme_.paper, node.isRepeat || !isReadable() ? 0.6 : 0.25), 0));
            if (isReadable())
                painter_.drawPath(curveBetween(edge.p1(), edge.p2()));
            else
                painter_.drawLine(edge);
        }
    }

    std::vector<const GraphNode*> litNodes() const {
        std::vector<const GraphNode*> nodes;
        if (isOver())
            for (const std::size_t set : graph_.script().winningPath())
                nodes.push_back(&layout_.nodeOfSet(set));
        for (const GraphNode* node = &layout_.newestAfter(searchStep_.transitions);
             isAboutOneSet() && isArriving(*node); --node)
            nodes.push_back(node);
        return nodes;
    }

    void paintLitEdges() {
        painter_.setBrush(Qt::NoBrush);
        painter_.setPen(QPen(litColour(), isOver() ? 3.5 : 2));
        for (const GraphNode* node : litNodes())
            if (node->column > 0) painter_.drawPath(curveBetween(edgeTo(*node).p1(), edgeTo(*node).p2()));
    }

    void paintNodes(std::span<const GraphNode> nodes) {
        double paintedUpTo = std::numeric_limits<double>::lowest();
        for (const GraphNode& node : nodes) {
            SmallBoard& board = node.isRepeat ? greyed_ : fresh_;
            painter_.setOpacity(opacityOf(node));
            if (board.isLegible()) {
                paintNode(node, board);
            } else if (camera_.yOf(node) >= paintedUpTo && (!node.isRepeat || camera_.unit() > 2)) {
                QRectF rect = camera_.rectOf(node);
                const QPointF centre = rect.center();
                rect.setSize(rect.size().expandedTo({std::min(8.0, camera_.pitch() / 2), 1}));
                rect.moveCenter(centre);
                painter_.fillRect(rect, isQueued(node) ? theme_.tail : board.flatColour());
                paintedUpTo = centre.y() + 1;
            }
        }
    }

    void paintNode(const GraphNode& node, SmallBoard& board) {
        const QRectF rect = camera_.rectOf(node);
        board.paint(painter_, rect.topLeft(), graph_.script().search().ballsOf(node.set));
        if (isQueued(node)) {
            const double height = std::clamp(camera_.unit() / 18, 2.0, 5.0);
            painter_.fillRect(QRectF(rect.right() + 1, rect.top(), height, rect.height()), theme_.tail);
        }
        if (node.column == 0 || !isReadable() || isLit(node)) return;
        const QFontMetricsF metrics(painter_.font());
        QRectF letter(0, 0, metrics.averageCharWidth() * 1.5, metrics.capHeight() + 4);
        letter.moveCenter({rect.left() - letter.width() / 2 - 2, rect.center().y()});
        painter_.fillRect(letter, blend(theme_.paper, theme_.ink, node.column % 2 == 1 ? 0.035 : 0));
        painter_.setPen(node.isRepeat ? blend(theme_.faintInk, theme_.paper, 0.25) : theme_.ink);
        painter_.drawText(letter, Qt::AlignCenter | Qt::TextDontClip, toText(node.tilt));
    }

    /// Joins a set that was seen before to its first appearance.
    void paintFirstSeen(const GraphNode& repeat) {
        const QRectF from = camera_.rectOf(repeat);
        const QRectF to = camera_.rectOf(layout_.nodeOfSet(repeat.set));
        outlineNode(painter_, to, theme_.ink, 2, Qt::DotLine);
        const QPointF start(from.right() + 2, from.center().y());
        const QPointF end(to.right() + 3, to.center().y());
        const QPointF pull(camera_.unit() * 0.55, 0);
        QPainterPath path(start);
        path.cubicTo(start + pull, QPointF(start.x(), end.y()) + pull, end);
        painter_.setPen(QPen(theme_.ink, 1.5, Qt::DotLine));
        painter_.drawPath(path);
    }

    /// The name that the program has for a set.
    void paintName(const QRectF& node, const QString& name) {
        if (isReadable()) paintTag(painter_, node.topRight(), name, theme_.ink, theme_);
    }

    void paintEmptyTag(const QRectF& node) {
        const QFontMetricsF metrics(painter_.font());
        const QString text = Text::tr("empty");
        const double half = metrics.horizontalAdvance(text) / 2 + 6;
        const double x = std::min(node.center().x(), std::max(camera_.area().right(), node.right()) - half);
        paintTag(painter_, {x, node.bottom() + metrics.height() * 0.85}, text, theme_.good, theme_);
    }

    void paintTransitionMarks() {
        const Transition transition = graph_.script().transition(searchStep_.firstTransition);
        if (transition.to == transition.from) {
            const QRectF rect = camera_.rectOf(layout_.nodeOfSet(transition.from));
            const QString text = fill(Text::tr("%1: no change"), transition.tilt);
            const double half = QFontMetricsF(painter_.font()).horizontalAdvance(text) / 2;
            paintTag(painter_, {rect.right() + half + 12, rect.center().y()}, text, theme_.robot, theme_);
        } else if (!transition.isNew) {
            paintFirstSeen(layout_.newestAfter(searchStep_.transitions));
        }
    }

    void paintMarks() {
        if (isAboutOneSet())
            outlineNode(painter_, camera_.rectOf(layout_.nodeOfSet(searchStep_.set)), theme_.robot, 3);
        const double tagWidth = QFontMetricsF(painter_.font()).height();
        for (const GraphNode* node : litNodes()) {
            const QRectF rect = camera_.rectOf(*node);
            outlineNode(painter_, rect, litColour(), isOver() ? 2.5 : 1.5);
            if (node->column > 0 && camera_.pitch() > 1.5 * tagWidth) {
                const double gap = std::min(edgeTo(*node).dx(), tagWidth + 8);
                paintTag(painter_, {rect.left() - gap / 2, rect.center().y()}, toText(node->tilt),
                         litColour(), theme_);
            }
            if (searchStep_.phase == SearchStep::Phase::Transition) paintName(rect, "after");
            if (graph_.script().search().sets()[node->set].ballCount == 0) paintEmptyTag(rect);
        }
        if (isAboutOneSet()) paintName(camera_.rectOf(layout_.nodeOfSet(searchStep_.set)), "balls");
        if (searchStep_.phase == SearchStep::Phase::Transition) paintTransitionMarks();
    }

    QPainter& painter_;
    const SearchGraph& graph_;
    const GraphLayout& layout_;
    const GraphCamera& camera_;
    SearchStep searchStep_;
    double progress_;
    const Theme& theme_;
    SmallBoard fresh_;
    SmallBoard greyed_;
};

enum class NodeSample : std::uint8_t { Queued, Seen, Winning };

Figure nodeSample(NodeSample sample) {
    return [sample](QPainter& painter, QPointF centre, double size, const Theme& theme) {
        const Grid board(4, 4, [](Cell cell) {
            return cell.row % 3 == 0 || cell.column % 3 == 0 ? Tile::Wall : Tile::Free;
        });
        const double side = size * 0.75;
        const QRectF rect(centre - QPointF(side, side) / 2, QSizeF(side, side));
        SmallBoard(board, side, theme, sample == NodeSample::Seen)
            .paint(painter, rect.topLeft(), std::vector<Cell>{{1, 1}});
        if (sample == NodeSample::Queued)
            painter.fillRect(QRectF(rect.right() + 1, rect.top(), 3, side), theme.tail);
        if (sample == NodeSample::Winning) outlineNode(painter, rect, theme.good, 2);
    };
}

}  // namespace

void paintSearchGraph(QPainter& painter, const SearchGraph& graph, const GraphCamera& camera,
                      Position position, const Theme& theme, std::optional<std::size_t> picked) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    GraphPainting(painter, graph, camera, position, theme).paint(picked);
    painter.restore();
}

std::vector<LegendItem> searchGraphLegend(bool hasWinningPath) {
    std::vector<LegendItem> items{{Text::tr("in the queue"), nodeSample(NodeSample::Queued)},
                                  {Text::tr("seen before"), nodeSample(NodeSample::Seen)}};
    if (hasWinningPath) items.push_back({Text::tr("winning path"), nodeSample(NodeSample::Winning)});
    return items;
}

}  // namespace mazestep
