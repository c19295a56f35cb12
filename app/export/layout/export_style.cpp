#include "export/layout/export_style.hpp"

#include <QFontMetricsF>
#include <QRegularExpression>
#include <QStringList>
#include <QTextLayout>
#include <cmath>
#include <utility>

namespace mazestep {
namespace {

/// Returns how much of the text goes on its first line. A coordinate is never split.
qsizetype firstLineLength(const QString& text, const QFont& font, double width) {
    constexpr qsizetype longestLine = 1000;
    static const QRegularExpression coordinate(
        R"((row \d+, column \d+|\S*\d행?,? \(?\d+(,? \d+)?(\)? [NESW])?)\S*)");
    const QString start = text.left(longestLine);
    QTextLayout layout(start, font);
    QTextOption option;
    option.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    option.setUseDesignMetrics(true);
    layout.setTextOption(option);
    layout.beginLayout();
    QTextLine line = layout.createLine();
    line.setLineWidth(width);
    const qsizetype length = line.textLength();
    layout.endLayout();
    for (const QRegularExpressionMatch& match : coordinate.globalMatch(start))
        if (match.capturedStart() > 0 && match.capturedStart() < length && length < match.capturedEnd())
            return match.capturedStart();
    return length;
}

QStringList wrappedLines(QString text, const QFont& font, double width, int mostLines) {
    QStringList lines;
    while (!text.isEmpty() && lines.size() + 1 < mostLines) {
        const qsizetype length = firstLineLength(text, font, width);
        lines << text.left(length).trimmed();
        text.remove(0, length);
    }
    if (!text.isEmpty()) lines << QFontMetricsF(font).elidedText(text, Qt::ElideMiddle, width);
    return lines;
}

}  // namespace

QFont ExportStyle::font(int pixels, bool isBold) const {
    QFont sized = baseFont;
    sized.setPixelSize(pixels);
    sized.setBold(isBold);
    // Hinted widths hold at one scale only, and ligatures would spoil a search of a PDF's text.
    sized.setHintingPreference(QFont::PreferNoHinting);
    sized.setStyleStrategy(
        static_cast<QFont::StyleStrategy>(QFont::PreferNoShaping | QFont::NoSubpixelAntialias));
    return sized;
}

Drawing ExportStyle::text(const QString& words, double width, const TextStyle& textStyle) const {
    if (words.isEmpty()) return {};
    const QFont face = font(textStyle.pixels, textStyle.isBold);
    const QStringList lines = wrappedLines(words, face, width, textStyle.mostLines);
    const double pitch = std::ceil(1.45 * textStyle.pixels);
    return {{width, pitch * static_cast<double>(lines.size())},
            [=, colour = theme->*textStyle.colour](QPainter& painter) {
                const QFontMetricsF metrics(face);
                painter.setFont(face);
                painter.setPen(colour);
                double baseline = std::round(1.08 * textStyle.pixels);
                for (const QString& line : lines) {
                    double left = 0;
                    if (textStyle.alignment != Qt::AlignLeft) left = width - metrics.horizontalAdvance(line);
                    if (textStyle.alignment == Qt::AlignHCenter) left /= 2;
                    painter.drawText(QPointF(left, baseline), line);
                    baseline += pitch;
                }
            }};
}

Drawing ExportStyle::legend(std::vector<LegendItem> items, double width, int pixels) const {
    const QFont face = font(pixels);
    const Legend lines(std::move(items), QFontMetricsF(face), width);
    return {{width, lines.height()}, [lines, face, colours = theme](QPainter& painter) {
                painter.setFont(face);
                lines.paint(painter, {}, *colours);
            }};
}

Drawing ExportStyle::mounted(Drawing drawing) const {
    constexpr double margin = 16;
    if (backdrop == Backdrop::Transparent) return drawing;
    if (backdrop == Backdrop::White) return filled(std::move(drawing), Qt::white);
    return filled(padded(std::move(drawing), {margin, margin, margin, margin}), theme->paper);
}

}  // namespace mazestep
