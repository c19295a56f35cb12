// The notes that go with each step of an explanation.
#pragma once

#include <QPainter>
#include <QStringList>
#include <functional>
#include <optional>
#include <vector>

#include "models/model_solution.hpp"
#include "render/animation.hpp"

namespace mazestep {

struct Notes {
    /// The idea in a sentence or two, for someone who has not met the problem.
    QString idea;
    /// The program whose lines are shown, if any, and where it is at this step.
    const ModelSolution* program = nullptr;
    CodePoint point;
    QString heading;
    /// Values and sums under the heading. They never wrap, since half a sum reads as a wrong one.
    QStringList facts;
    std::optional<int> newFact;
    /// Room is kept for at least this many facts, so that what is under them stays in place.
    int factRoom = 0;
    /// Paints a small picture below the facts. It may be empty.
    std::function<void(QPainter&, const QRectF&, const Theme&, double progress)> diagram;
};

/// A frame of an explanation, which has notes.
class NotedFrame : public Frame {
public:
    virtual Notes notes() const = 0;
    /// Whether the step has a large figure, which says more than the board does.
    virtual bool hasFigure() const { return false; }
    virtual void paintFigure(QPainter& /*painter*/, const QRectF& /*rect*/, const Theme& /*theme*/) const {}
};

/// The width of the notes in an export, in logical pixels.
inline constexpr double notesWidth = 430;

/// Paints the notes for an export, with the lines of the program that are near the current one.
void paintNotes(QPainter& painter, const QRectF& rect, const Notes& notes, const Theme& theme,
                double progress);

inline QColor currentLineColour(const Theme& theme) {
    return blend(theme.floor, theme.robot, 0.22);
}

std::optional<std::size_t> currentLineOf(const Notes& notes);
/// Returns the variables at the current line, such as "step = 6".
QStringList valuesOf(const CodePoint& point);

}  // namespace mazestep
