#pragma once

#include <QFont>
#include <QString>
#include <cstddef>
#include <limits>
#include <vector>

#include "export/choices.hpp"
#include "export/layout/drawing.hpp"
#include "render/legend.hpp"
#include "render/theme.hpp"

namespace mazestep {

struct TextStyle {
    int pixels = 14;
    bool isBold = false;
    QColor Theme::* colour = &Theme::ink;
    Qt::Alignment alignment = Qt::AlignHCenter;
    int mostLines = 6;  ///< the last one is shortened if the text needs more
};

/// The theme, font and resolution that all parts of one export share.
struct ExportStyle {
    const Theme* theme = &Theme::light();
    QFont baseFont;
    Backdrop backdrop = Backdrop::Paper;
    int ratio = 2;         ///< device pixels to a logical pixel, in bitmaps
    int smallestText = 0;  ///< in logical pixels; see PaintContext
    std::size_t mostVectorFigures = std::numeric_limits<std::size_t>::max();  ///< see BoardPainter::Options

    bool isBoardOnly() const { return backdrop != Backdrop::Paper; }
    QFont font(int pixels, bool isBold = false) const;

    /// Wraps the text to this width. An empty text gives an empty drawing.
    Drawing text(const QString& words, double width, const TextStyle& textStyle = {}) const;
    Drawing legend(std::vector<LegendItem> items, double width, int pixels = TextStyle().pixels) const;
    /// Puts the finished drawing on its backdrop.
    Drawing mounted(Drawing drawing) const;
};

}  // namespace mazestep
