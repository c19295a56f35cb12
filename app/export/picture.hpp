#pragma once

#include <cstdint>
#include <vector>

#include "export/drawable_case.hpp"
#include "export/layout/board_drawing.hpp"

namespace mazestep {

/// Draws the title, the question and the answer, and any note on the limits.
Drawing headline(const DrawableCase& drawable, const ExportStyle& style, double width);

/// Lays out a still or a GIF frame: the title, answer, step, board, side panel, caption and legend.
class Picture {
public:
    /// Leaves room for the longest caption among `steps`, so that all frames of a GIF have one size.
    Picture(DrawableCase drawable, ExportStyle style, const std::vector<std::uint64_t>& steps = {});

    /// Draws the whole picture. The snapshot must be of the animation of this case.
    Drawing at(const Snapshot& snapshot) const;

private:
    /// Draws the board, its side panel and its caption.
    Drawing scene(const Snapshot& snapshot) const;
    Drawing boardAndAside(const Snapshot& snapshot) const;
    Drawing letterStrip(std::uint64_t step) const;

    DrawableCase drawable_;
    ExportStyle style_;
    BoardFit fit_;
    double width_ = 0;
    double captionHeight_ = 0;
};

}  // namespace mazestep
