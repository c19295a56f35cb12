#include "puzzles/tilt/explain/search_lesson.hpp"

#include <algorithm>
#include <utility>

#include "puzzles/tilt/explain/graph_painter.hpp"
#include "puzzles/tilt/explain/layer_chart.hpp"
#include "puzzles/tilt/explain/search_words.hpp"
#include "puzzles/tilt/tilt_animation.hpp"
#include "render/remark_animation.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr double figureLegendMargin = 6;
constexpr double asideGap = 16;

Stride strideFor(const SearchLessonSpec& spec, const SetSearch& search) {
    constexpr std::size_t mostSetsAnimated = 30;
    if (!SearchGraph::suits(search, spec.board.grid)) return Stride::Layer;
    return spec.stride.value_or(search.sets().size() <= mostSetsAnimated ? Stride::Set : Stride::Layer);
}

/// The set that the main board shows, or rolls from.
std::size_t setOnBoard(const SearchScript& script, const SearchStep& searchStep) {
    if (searchStep.phase == SearchStep::Phase::Verdict && !script.winningPath().empty())
        return script.winningPath().back();
    if (searchStep.phase != SearchStep::Phase::Layer) return searchStep.set;
    const std::size_t depth =
        std::min<std::size_t>(script.search().sets()[searchStep.set].depth + 1, script.depthCount() - 1);
    return script.winningPath().empty() ? script.firstSetAt(depth) : script.winningPath()[depth];
}

class SearchFrame : public TiltLessonFrame {
public:
    SearchFrame(const SearchLesson& lesson, std::uint64_t step, std::size_t set, std::optional<char> tilt)
        : TiltLessonFrame(lesson, lesson.script().search().ballsOf(set), tilt),
          lesson_(lesson),
          step_(step),
          searchStep_(lesson.script().searchStepAt(step)) {}

    QString title(std::uint64_t step) const override {
        if (lesson_.pickedAt(step)) return Text::tr("On the board");
        return searchStep_.phase == SearchStep::Phase::Verdict && !lesson_.script().isCutShort()
                   ? Text::tr("Answer")
                   : Frame::title(step);
    }
    QString caption() const override {
        const std::optional<std::size_t> picked = lesson_.pickedAt(step_);
        return picked ? setText(lesson_.script().search(), *picked)
                      : searchCaption(lesson_.script(), searchStep_, lesson_.board());
    }
    Notes notes() const override {
        return searchNotes(lesson_.script(), searchStep_, lesson_.board().language);
    }
    bool hasFigure() const override { return true; }
    void paintFigure(QPainter& painter, const QRectF& rect, const Theme& theme) const override {
        lesson_.paintFigure(painter, rect, {.step = step_}, theme);
    }
    void paintAside(QPainter& painter, const QRectF& rect, const PaintContext& context) const override {
        lesson_.paintFigure(painter, rect.adjusted(0, 0, -notesWidth - asideGap, 0),
                            {.step = step_, .progress = context.progress}, context.theme);
        TiltLessonFrame::paintAside(painter, rect, context);
    }

private:
    const SearchLesson& lesson_;
    std::uint64_t step_;
    SearchStep searchStep_;
};

}  // namespace

std::shared_ptr<const SetSearch> searchToShow(const LessonBoard& board,
                                              std::optional<std::vector<Cell>> starts,
                                              const std::stop_token& stop) {
    // A set costs time in proportion to the board, so a larger board gets fewer.
    constexpr std::size_t mostCellsInAll = 200'000'000;
    const std::size_t cells =
        std::max<std::size_t>(static_cast<std::size_t>(board.grid.height()) * board.grid.width(), 1);
    const TiltOptions options{.limits = board.limits, .stop = stop, .starts = std::move(starts)};
    return std::make_shared<const SetSearch>(board.grid, options,
                                             std::min<std::size_t>(mostCellsInAll / cells + 17, 200'000));
}

std::shared_ptr<const Animation> SearchLessonSpec::build(const std::stop_token& stop) const {
    const std::shared_ptr<const SetSearch> found = search ? search : searchToShow(board, std::nullopt, stop);
    if (found->sets().empty())
        return withRemark(TiltSpec{.board = board.grid}.build(stop),
                          [] { return Text::tr("The search ended before it had a set to show."); });
    return std::make_shared<const SearchLesson>(*this, *found, stop);
}

SearchLesson::SearchLesson(const SearchLessonSpec& spec, const SetSearch& search, const std::stop_token& stop)
    : TiltLesson(spec.board, stop), script_(search, strideFor(spec, search)), picked_(spec.picked) {
    if (SearchGraph::suits(search, grid())) graph_.emplace(script_, grid());
}

std::optional<std::size_t> SearchLesson::pickedAt(std::uint64_t step) const {
    return picked_ && picked_->step == step && picked_->set < script_.search().sets().size()
               ? std::optional(picked_->set)
               : std::nullopt;
}

Legend SearchLesson::figureLegend(const QFontMetricsF& metrics, double width) const {
    const Legend legend(graph_ ? searchGraphLegend(!script_.winningPath().empty())
                               : std::vector<LegendItem>{{Text::tr("a bar for each depth counts its sets")}},
                        metrics, width);
    // A legend of several lines would take the room that a narrow figure needs for itself.
    return legend.height() < 2.5 * metrics.height() ? legend : Legend({}, metrics, width);
}

GraphCamera SearchLesson::cameraIn(const QRectF& rect, const QFontMetricsF& metrics, Position position,
                                   const std::optional<GraphCamera::Aim>& aim) const {
    const double legend = figureLegend(metrics, rect.width()).height() + 2 * figureLegendMargin;
    GraphCamera camera = graph_->cameraAt(position, rect.adjusted(0, 0, 0, -legend), metrics);
    if (aim) camera.setAim(*aim);
    return camera;
}

void SearchLesson::paintFigure(QPainter& painter, const QRectF& rect, Position position, const Theme& theme,
                               const std::optional<GraphCamera::Aim>& aim) const {
    const QFontMetricsF metrics(painter.font());
    const Legend legend = figureLegend(metrics, rect.width());
    const double bottom = rect.bottom() - legend.height() - 2 * figureLegendMargin;
    painter.save();
    painter.setClipRect(rect);
    painter.setRenderHint(QPainter::Antialiasing);
    if (graph_)
        paintSearchGraph(painter, *graph_, cameraIn(rect, metrics, position, aim), position, theme,
                         pickedAt(position.step));
    else
        paintLayerChart(painter, {rect.topLeft(), QPointF(rect.right(), bottom)}, script_, position, theme);
    painter.fillRect(QRectF(rect.left(), bottom, rect.width(), 1), theme.gridLine);
    legend.paint(painter, {rect.left(), bottom + figureLegendMargin}, theme);
    painter.restore();
}

std::unique_ptr<const Frame> SearchLesson::frameAt(std::uint64_t step) const {
    const SearchStep searchStep = script_.searchStepAt(step);
    const std::optional<std::size_t> picked = pickedAt(step);
    const bool rolls = !picked && searchStep.phase == SearchStep::Phase::Transition;
    return std::make_unique<const SearchFrame>(
        *this, step, picked.value_or(setOnBoard(script_, searchStep)),
        rolls ? std::optional(script_.transition(searchStep.firstTransition).tilt) : std::nullopt);
}

QStringList SearchLesson::summary() const {
    return {Text::tr("Breadth-first search over sets of balls")};
}

QSizeF SearchLesson::asideSize() const {
    const double figure = std::clamp(84.0 * static_cast<double>(script_.depthCount()), 460.0, 960.0);
    return {figure + asideGap + notesWidth, 580};
}

}  // namespace mazestep
