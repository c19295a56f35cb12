#include "export/filmstrip.hpp"

#include <QStringList>
#include <algorithm>
#include <cmath>
#include <utility>

#include "export/picture.hpp"
#include "export/steps.hpp"
#include "render/figures.hpp"
#include "render/text.hpp"

namespace mazestep {
namespace {

constexpr double filmGap = 10;

/// The corners of the path that the animation's focus takes between two steps. A single move needs none.
std::vector<Cell> trailBetween(const Animation& animation, std::uint64_t from, std::uint64_t to) {
    constexpr std::uint64_t longestTrail = 200'000;
    std::vector<Cell> corners;
    if (to - from < 2 || to > animation.timeline().span() || to - from > longestTrail) return corners;
    const auto goesOn = [](Cell first, Cell second, Cell third) {
        return (first.row <=> second.row) == (second.row <=> third.row) &&
               (first.column <=> second.column) == (second.column <=> third.column);
    };
    for (std::uint64_t step = from; step <= to; ++step) {
        const std::optional<Cell> cell = animation.frameAt(step)->focus();
        if (!cell) break;
        if (corners.size() >= 2 && goesOn(corners[corners.size() - 2], corners.back(), *cell))
            corners.pop_back();
        corners.push_back(*cell);
    }
    return corners;
}

QString partOfLaps(const Timeline& timeline, std::uint64_t step) {
    if (!timeline.hasCycle() || step > timeline.span()) return {};
    if (step == timeline.laps.tail) return Text::tr("cycle entry");
    if (step == timeline.span()) return Text::tr("lap complete");
    if (step == 0) return Text::tr("start");
    return step < timeline.laps.tail ? Text::tr("tail") : Text::tr("cycle");
}

/// Names the step, and what has happened since the frame before.
QString frameLabel(const Animation& animation, std::uint64_t before, std::uint64_t step) {
    const Timeline timeline = animation.timeline();
    QStringList parts{partOfLaps(timeline, step)};
    if (timeline.hasCycle() && step == timeline.goal) parts << Text::tr("the answer");
    QString steps = fill(Text::tr("Step %1"), countText(step));
    if (!animation.stepLetters().empty()) {
        parts << toText(std::string(animation.stepLetters().substr(before, step - before)));
        if (step - before > 1) steps = fill(Text::tr("Steps %1–%2"), countText(before + 1), countText(step));
    }
    parts.removeAll(QString());
    return parts.isEmpty() ? steps : fill("%1: %2", steps, parts.join(", "));
}

Drawing filmFrame(const Snapshot& snapshot, std::uint64_t before, const BoardFit& fit, const FilmSize& size,
                  const ExportStyle& style) {
    const std::uint64_t step = snapshot.position.step;
    Drawing board = boardDrawing(snapshot, fit, style);
    if (style.isBoardOnly()) return board;
    const double frameWidth = std::max(board.width(), size.narrowestFrame);
    const double width = frameWidth - size.textPixels;
    return stacked({boxed(std::move(board), {frameWidth, 0}),
                    style.text(frameLabel(*snapshot.animation, before, step), width,
                               {.pixels = size.textPixels, .isBold = true, .mostLines = 3}),
                    style.text(snapshot.frame->caption(), width,
                               {.pixels = size.textPixels, .colour = &Theme::faintInk})});
}

std::vector<Drawing> rowsOfFrames(const std::vector<Drawing>& frames, const FilmSize& size) {
    const auto mostColumns = std::max<std::size_t>(
        static_cast<std::size_t>((size.widestRow + filmGap) / (frames.front().width() + filmGap)), 1);
    const std::size_t rowCount = (frames.size() + mostColumns - 1) / mostColumns;
    const std::size_t columns = size.evensRows ? (frames.size() + rowCount - 1) / rowCount : mostColumns;
    std::vector<Drawing> rows;
    for (std::size_t first = 0; first < frames.size(); first += columns) {
        const auto begin = frames.begin() + static_cast<std::ptrdiff_t>(first);
        Drawing row = sideBySide(
            {begin, begin + static_cast<std::ptrdiff_t>(std::min(columns, frames.size() - first))}, filmGap);
        rows.push_back(rows.empty() ? row : boxed(row, {rows.front().width(), 0}, Qt::AlignLeft));
    }
    return rows;
}

void paintTrailSymbol(QPainter& painter, QPointF centre, double size, const Theme& theme) {
    painter.setPen(unitPen(trailColour(theme), size / 2));
    painter.drawLine(centre - QPointF(size / 4, 0), centre + QPointF(size / 4, 0));
}

/// Large boards get fewer frames, so that the picture stays one that programs can open.
FilmSize filmSizeOf(const Animation& animation) {
    constexpr double mostArea = 7e6;
    const QSize cells = animation.size();
    const double longest = std::max(cells.width(), cells.height());
    FilmSize size{.cell = std::min(std::floor(std::clamp(220 / longest, 8.0, 44.0)), 600 / longest)};
    const QSizeF frame = (QSizeF(cells) * size.cell).grownBy({15, 15, 15, 60});
    const double most = animation.stepLetters().empty() ? 24 : 60;
    size.mostFrames =
        static_cast<std::size_t>(std::clamp(mostArea / (frame.width() * frame.height()), 12.0, most));
    size.widestRow = std::max(size.widestRow, 5 * frame.width());
    size.textPixels = std::max(size.textPixels, qRound(frame.width() / 30));
    size.smallestMark = std::clamp(longest * size.cell / 22, size.smallestMark, 26.0);
    return size;
}

}  // namespace

Film filmOf(const std::shared_ptr<const Animation>& animation, const FilmSize& size,
            const ExportStyle& style) {
    constexpr std::size_t sampledFrames = 12;
    const std::vector<std::uint64_t> steps = filmSteps(animation->timeline(), size.mostFrames, sampledFrames);
    ExportStyle frameStyle = style;
    constexpr std::size_t mostFiguresInAll = 20'000;
    frameStyle.mostVectorFigures = std::min(style.mostVectorFigures, mostFiguresInAll / steps.size());
    std::vector<Drawing> frames;
    frames.reserve(steps.size());
    bool hasTrails = false;
    std::uint64_t before = 0;
    for (const std::uint64_t step : steps) {
        const BoardFit fit{.cell = size.cell,
                           .smallestMark = size.smallestMark,
                           .rulerPixels = size.textPixels,
                           .trail = trailBetween(*animation, before, step)};
        hasTrails = hasTrails || !fit.trail.empty();
        frames.push_back(filmFrame({animation, {step}}, before, fit, size, frameStyle));
        before = step;
    }
    Film film{.rows = rowsOfFrames(frames, size), .legend = animation->legend()};
    if (hasTrails) film.legend.push_back({Text::tr("path since the frame before"), paintTrailSymbol});
    return film;
}

Drawing filmstrip(const DrawableCase& drawable, const ExportStyle& style) {
    Film film = filmOf(drawable.animation, filmSizeOf(*drawable.animation), style);
    Drawing frames = stacked(std::move(film.rows), filmGap);
    if (style.isBoardOnly()) return style.mounted(std::move(frames));
    const double width = std::max(frames.width(), 560.0);
    return style.mounted(
        stacked({headline(drawable, style, width),
                 style.text(toText(std::string(drawable.animation->stepLetters())), width, {.isBold = true}),
                 std::move(frames), style.legend(std::move(film.legend), width)},
                8));
}

}  // namespace mazestep
