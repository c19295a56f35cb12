#pragma once

#include <memory>
#include <utility>
#include <vector>

#include "export/layout/look.hpp"
#include "render/run.hpp"

namespace mazestep {

/// A run at one position, with the frame that shows it.
struct Shot {
    Shot(std::shared_ptr<const Run> shown, Position at)
        : run(std::move(shown)), frame(run->frameAt(at.step)), position(at) {}

    std::shared_ptr<const Run> run;
    std::shared_ptr<const Frame> frame;
    Position position;
};

struct BoardFit {
    double cell = 26;
    /// Marks such as the robot are drawn for a cell of at least this size, so that they can be found.
    double smallestMark = 26;
    int rulerPixels = 14;     ///< the size of the row and column numbers, or 0 for none
    std::vector<Cell> trail;  ///< the corners of a path to highlight
};

/// The largest cell with which the board fits the room.
double cellToFit(QSize cells, QSizeF room);

/// The whole board, with room around it for its rulers and for the marks that overhang it.
Drawing boardDrawing(const Shot& shot, const BoardFit& fit, const Look& look);

/// What the run shows beside its board. It is empty for most runs.
Drawing asideDrawing(const Shot& shot, const Look& look);

/// It is translucent, so that the cells show through a trail.
QColor trailColour(const Theme& theme);

}  // namespace mazestep
