#pragma once

#include <QIcon>

namespace mazestep {

/// The element of that name in resources/icons/glyphs.svg, in the palette's text colour.
QIcon glyphIcon(const QString& name);

QIcon programIcon();

}  // namespace mazestep
