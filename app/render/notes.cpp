#include "render/notes.hpp"

#include <algorithm>
#include <cmath>

#include "render/figures.hpp"

namespace mazestep {
namespace {

constexpr double codePadding = 5;
constexpr double noteGap = 8;
constexpr double diagramLines = 6.8;
constexpr std::size_t shownCodeLines = 13;

/// A line that is too long gets a smaller font.
void paintUnbroken(QPainter& painter, const QRectF& rect, const QString& text, const QColor& colour,
                   bool isBold) {
    painter.save();
    QFont font = painter.font();
    font.setBold(isBold);
    const double shrink = std::min(1.0, rect.width() / (QFontMetricsF(font).horizontalAdvance(text) + 2));
    painter.setFont(font);
    painter.setPen(colour);
    painter.translate(rect.left(), rect.center().y());
    painter.scale(shrink, shrink);
    painter.drawText(QRectF(0, -rect.height() / 2, rect.width() / shrink, rect.height()), Qt::AlignVCenter,
                     text);
    painter.restore();
}

/// Returns the bottom of the box.
double paintCode(QPainter& painter, QRectF line, const Notes& notes, const Theme& theme) {
    const ModelSolution& program = *notes.program;
    const std::optional<std::size_t> current = currentLineOf(notes);
    const std::size_t end = std::clamp(current.value_or(0) + shownCodeLines / 2 + 1,
                                       program.firstOfHeart + shownCodeLines, program.endOfHeart);
    const QRectF box(line.topLeft(), QSizeF(line.width(), shownCodeLines * line.height() + 2 * codePadding));
    painter.save();
    painter.setPen(QPen(theme.gridLine, 1));
    painter.setBrush(theme.floor);
    painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
    QFont font = scaledFont(painter.font(), 0.88);
    font.setFamilies({"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    font.setWordSpacing(0);
    painter.setFont(font);
    line.translate(0, codePadding);
    for (std::size_t index = end - shownCodeLines; index < end; ++index, line.translate(0, line.height())) {
        if (index == current) painter.fillRect(line.adjusted(1, 0, -1, 0), currentLineColour(theme));
        paintUnbroken(painter, line.adjusted(codePadding, 0, -codePadding, 0), toText(program.lines[index]),
                      index == current ? theme.ink : theme.faintInk, index == current);
    }
    painter.restore();
    return box.bottom();
}

}  // namespace

void paintNotes(QPainter& painter, const QRectF& rect, const Notes& notes, const Theme& theme,
                double progress) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.ink);
    QRectF idea;
    painter.drawText(rect, Qt::TextWordWrap, notes.idea, &idea);
    QRectF line(rect.left(), std::ceil(idea.bottom()) + noteGap, rect.width(),
                std::ceil(QFontMetricsF(painter.font()).height()) + 2);
    const auto paintLine = [&](const QString& text, const QColor& colour, bool isBold) {
        paintUnbroken(painter, line, text, colour, isBold);
        line.translate(0, line.height());
    };
    if (notes.program != nullptr) {
        line.moveTop(paintCode(painter, line, notes, theme) + 2);
        paintLine(valuesOf(notes.point).join(",  "), theme.robot, false);
        line.translate(0, noteGap);
    }
    if (!notes.heading.isEmpty()) paintLine(notes.heading, theme.ink, true);
    for (int fact = 0; fact < std::max<qsizetype>(notes.facts.size(), notes.factRoom); ++fact)
        paintLine(notes.facts.value(fact), fact == notes.newFact ? theme.robot : theme.ink, false);
    line.setHeight(std::min(diagramLines * line.height(), rect.bottom() - line.top()));
    if (notes.diagram) notes.diagram(painter, line, theme, progress);
    painter.restore();
}

std::optional<std::size_t> currentLineOf(const Notes& notes) {
    if (notes.program == nullptr) return std::nullopt;
    const auto anchor = notes.program->anchors.find(notes.point.anchor);
    return anchor == notes.program->anchors.end() ? std::nullopt : std::optional(anchor->second);
}

QStringList valuesOf(const CodePoint& point) {
    QStringList values;
    for (const CodePoint::Value& value : point.values)
        values << fill(value.isSize ? Text::tr("size of %1 = %2") : "%1 = %2", std::string(value.name),
                       value.text);
    return values;
}

}  // namespace mazestep
