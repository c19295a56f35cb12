#pragma once

#include <QColor>

namespace mazestep {

/// The board's colours. The hues are Okabe and Ito's, and no meaning rests on hue alone.
struct Theme {
    QColor paper;
    QColor ink;
    QColor faintInk;
    QColor floor;
    QColor gridLine;
    QColor wall;
    QColor pit;
    QColor tail;
    QColor cycle;  ///< balls too
    QColor robot;
    QColor good;  ///< holes, and the right answer
    QColor bad;

    static const Theme& light();
    static const Theme& dark();
    /// The one that suits a window of this colour.
    static const Theme& on(const QColor& background) {
        return background.lightness() < 128 ? dark() : light();
    }
};

QColor blend(const QColor& from, const QColor& to, double share);

}  // namespace mazestep
