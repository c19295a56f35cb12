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
#include "export/layout/look.hpp"
#include "export/subject.hpp"
#include "session/puzzle.hpp"

namespace mazestep {

/// How long work is stopped and followed. The callbacks come on the working thread.
struct ExportMonitor {
    std::stop_token stop;
    std::function<void(double share)> onProgress = [](double) {};
    std::function<void(std::size_t number, const TiltProgress&)> onBounds = [](auto, const auto&) {};
    std::function<void(std::size_t number, const Run&)> onUnproved = [](auto, const auto&) {};

    bool isStopped() const { return stop.stop_requested(); }
    /// A monitor for one of `count` equal parts of the work.
    ExportMonitor part(std::size_t index, std::size_t count) const;
};

struct HandoutCase {
    std::size_t number = 1;
    Maze maze;
    std::optional<Answer> answer;  ///< if it is known already
    /// What the window shows of the case, if the export is to show the same.
    std::shared_ptr<const Run> shownRun;
    Position shownPosition;
};

/// All that an export is made from. It can go to another thread.
struct Handout {
    ExportChoices choices;
    Kind kind = {};
    QString name;
    std::vector<HandoutCase> cases;
    TiltLimits limits;
    QFont font;

    Look look() const;
    /// Says how the limits differ from the judge's. It is empty if they do not.
    QString limitsNote() const;
    /// Solves the case if its answer is wanted and unknown. Throws Failure if it lacks the chosen step.
    Subject subjectOf(const HandoutCase& item, const ExportMonitor& monitor) const;
    /// The case at its start, with no trace of its answer.
    Subject questionOf(const HandoutCase& item) const;
};

}  // namespace mazestep
