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

/// How all the parts of one export are drawn.
struct Look {
    const Theme* theme = &Theme::light();
    QFont baseFont;
    Backdrop backdrop = Backdrop::Paper;
    int ratio = 2;  ///< pixels to a logical one, wherever there are pixels
    std::size_t mostVectorFigures = std::numeric_limits<std::size_t>::max();  ///< on each board

    bool isBoardOnly() const { return backdrop != Backdrop::Paper; }
    QFont font(int pixels, bool isBold = false) const;

    /// Wraps the text to this width. An empty text gives an empty drawing.
    Drawing text(const QString& words, double width, const TextStyle& style = {}) const;
    Drawing legend(std::vector<LegendItem> items, double width) const;
    /// Puts the finished drawing on its backdrop.
    Drawing mounted(Drawing drawing) const;
};

}  // namespace mazestep
