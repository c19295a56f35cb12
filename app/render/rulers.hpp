// Row and column numbers.
#pragma once

#include <QFontMetricsF>
#include <QMarginsF>
#include <QPainter>

#include "render/theme.hpp"
#include "render/viewport.hpp"

namespace mazestep {

/// The room to leave around a viewport's area.
QMarginsF rulerMargins(const QFontMetricsF& metrics, QSize cells);

void paintRulers(QPainter& painter, const Viewport& viewport, const Theme& theme);

}  // namespace mazestep
