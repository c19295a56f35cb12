#pragma once

#include <QFont>
#include <QString>
#include <cstddef>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

#include "export/choices.hpp"
#include "export/drawable_case.hpp"
#include "export/layout/export_style.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

/// Lets the caller stop an export and follow its progress. The callbacks are called on the working thread.
struct ExportMonitor {
    std::stop_token stop;
    std::function<void(double share)> onProgress = [](double) {};
    std::function<void(std::size_t number, const TiltProgress&)> onBounds = [](auto, const auto&) {};
    std::function<void(std::size_t number, const Animation&)> onUnproved = [](auto, const auto&) {};

    bool isStopped() const { return stop.stop_requested(); }
    /// Returns a monitor for one of `count` equal parts of the work.
    ExportMonitor part(std::size_t index, std::size_t count) const;
};

struct HandoutCase {
    std::size_t number = 1;
    Maze maze;
    std::optional<Answer> answer;  ///< if it is known already
    /// What the window shows of the case, if the export is to show the same.
    std::shared_ptr<const Animation> shownAnimation;
    Position shownPosition;
};

/// Everything that an export is made from. It holds copies, so it can be passed to another thread.
struct Handout {
    ExportChoices choices;
    Kind kind = {};
    QString name;
    std::vector<HandoutCase> cases;
    TiltLimits limits;
    QFont font;

    ExportStyle style() const;
    /// Returns the title that was chosen, on one line, or else the usual one.
    QString title() const;
    /// Says how the limits differ from the judge's. It is empty if they do not.
    QString limitsNote() const;
    /// Prepares a case for drawing, and solves it first if its answer is needed and unknown. Throws Failure
    /// if its animation has no such step as the chosen one.
    DrawableCase drawableOf(const HandoutCase& item, const ExportMonitor& monitor) const;
    /// Prepares a case for drawing at its start, with its answer hidden.
    DrawableCase questionOf(const HandoutCase& item) const;
};

}  // namespace mazestep
