#pragma once

#include <QFont>
#include <QString>
#include <string>

#include "export/layout/drawing.hpp"

namespace mazestep {

/// `font` is the one that the drawing's text uses.
std::string svgBytes(const Drawing& drawing, const QFont& font, const QString& description);

}  // namespace mazestep
