#pragma once

#include <QPainter>
#include <cstdint>
#include <optional>

#include "render/theme.hpp"

namespace mazestep {

/// The walk with the maze taken away: a line that runs into a ring, like the letter rho.
struct RhoDiagram {
    std::uint64_t tail = 0;
    std::uint64_t period = 1;
    double walked = 0;  ///< how many steps of it are drawn
    double robotAt = 0;
    bool isColoured = false;
    std::optional<std::uint64_t> goal;  ///< the step that has L's state

    void paint(QPainter& painter, const QRectF& rect, const Theme& theme) const;
};

}  // namespace mazestep
