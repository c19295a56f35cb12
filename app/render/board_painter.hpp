#pragma once

#include <QPainter>

#include "render/pixel_layer.hpp"
#include "render/scene.hpp"

namespace mazestep {

/// One instant of a scene, as seen somewhere.
struct Frame {
    const Scene& scene;
    const Moment& moment;
    double progress;  ///< of the moment's step, from 0 to 1
    const Viewport& viewport;
    const Theme& theme;
};

/// Draws the board for the window, PNG, SVG and GIF. It keeps only caches.
class BoardPainter {
public:
    /// The row and column numbers go above and left of the viewport's area.
    void paint(QPainter& painter, const Frame& frame);

private:
    void paintCellsAndBalls(QPainter& painter, const Frame& frame);

    PixelLayer layer_;
};

}  // namespace mazestep
