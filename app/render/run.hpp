#pragma once

#include <QPainter>
#include <QString>
#include <QStringList>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "render/cell_map.hpp"
#include "render/legend.hpp"
#include "render/text.hpp"
#include "render/timeline.hpp"
#include "render/viewport.hpp"

namespace mazestep {

class Pieces;

/// Where and how a frame is painted.
struct Stage {
    const Viewport& viewport;
    const Theme& theme;
    double progress = 1;  ///< how far the frame's step has got, from 0 to 1
};

/// A run at one step. It may refer to its run, which must outlive it.
class Frame {
public:
    virtual ~Frame() = default;

    /// What stands before the caption of this frame, which is at `step`.
    virtual QString title(std::uint64_t step) const { return fill(Text::tr("Step %1"), countText(step)); }
    /// What happens in the step.
    virtual QString caption() const = 0;
    /// Adds the figures of which there may be a great many.
    virtual void addPieces(Pieces& /*pieces*/, const Stage& /*stage*/) const {}
    /// Paints the few figures that lie over the cells and the pieces.
    virtual void paintOverlay(QPainter& painter, const Stage& stage) const = 0;
    /// Paints what stands beside the board in a picture, in a rectangle of Run::asideSize().
    virtual void paintAside(QPainter& /*painter*/, const QRectF& /*rect*/, const Stage& /*stage*/) const {}
    /// The cell that a zoomed view should keep in sight.
    virtual std::optional<Cell> focus() const { return std::nullopt; }
    /// What there is to say of the cell under the pointer, beyond its place and its tile.
    virtual QString noteOn(Cell /*cell*/) const { return {}; }
};

/// What the window plays and the exports draw. It never changes, so threads share it.
class Run {
public:
    virtual ~Run() = default;

    virtual const Grid& grid() const = 0;
    virtual const CellMap& cells() const = 0;
    virtual Timeline timeline() const = 0;
    /// `step` is at most the timeline's last.
    virtual std::unique_ptr<const Frame> frameAt(std::uint64_t step) const = 0;
    virtual std::vector<LegendItem> legend() const = 0;
    /// The lines above the board in a picture: the question, and the answer unless it is hidden.
    virtual QStringList summary() const = 0;
    /// A letter for each step after the start, if the steps have letters.
    virtual std::string_view stepLetters() const { return {}; }
    /// The room that a picture leaves beside the board, in logical pixels. It is empty for none.
    virtual QSizeF asideSize() const { return {}; }

    /// Columns by rows.
    QSize size() const { return {grid().width(), grid().height()}; }
};

}  // namespace mazestep
