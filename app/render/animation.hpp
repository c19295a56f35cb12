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

/// The viewport, the theme and the moment that a frame is painted for.
struct PaintContext {
    const Viewport& viewport;
    const Theme& theme;
    double progress = 1;   ///< how far the frame's step has got, from 0 to 1
    int smallestText = 0;  ///< a number on the board is left out if it has no room for this many pixels
};

/// One step of an animation. It may refer to the animation, which must outlive it.
class Frame {
public:
    virtual ~Frame() = default;

    /// Returns the heading that is shown before the caption of this frame, which is at `step`.
    virtual QString title(std::uint64_t step) const { return fill(Text::tr("Step %1"), countText(step)); }
    /// Returns a sentence that says what happens in this step.
    virtual QString caption() const = 0;
    /// Adds the figures that can number in the thousands, such as the balls.
    virtual void addPieces(Pieces& /*pieces*/, const PaintContext& /*context*/) const {}
    /// Paints the few figures that lie over the cells and the pieces.
    virtual void paintOverlay(QPainter& painter, const PaintContext& context) const = 0;
    /// Paints the panel beside the board in an export. `rect` has the size Animation::asideSize().
    virtual void paintAside(QPainter& /*painter*/, const QRectF& /*rect*/,
                            const PaintContext& /*context*/) const {}
    /// Returns the cell that a zoomed view should keep in sight.
    virtual std::optional<Cell> focus() const { return std::nullopt; }
    /// Returns extra text for the status bar about the cell under the pointer.
    virtual QString noteOn(Cell /*cell*/) const { return {}; }
};

/// A board and a series of frames, which the window plays and the exports draw. It is immutable, so threads
/// can share it.
class Animation {
public:
    virtual ~Animation() = default;

    virtual const Grid& grid() const = 0;
    virtual const CellMap& cells() const = 0;
    virtual Timeline timeline() const = 0;
    /// `step` must not be past the last step of the timeline.
    virtual std::unique_ptr<const Frame> frameAt(std::uint64_t step) const = 0;
    virtual std::vector<LegendItem> legend() const = 0;
    /// Returns the lines above the board in an export: the question, and the answer unless it is hidden.
    virtual QStringList summary() const = 0;
    /// Returns a letter for each step after the start, or nothing if the steps have no letters.
    virtual std::string_view stepLetters() const { return {}; }
    /// Returns the size, in logical pixels, of the panel beside the board in an export. It is empty if there
    /// is no panel.
    virtual QSizeF asideSize() const { return {}; }

    /// Returns the size of the board as columns by rows.
    QSize size() const { return {grid().width(), grid().height()}; }
};

}  // namespace mazestep
