#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "mazestep/explain.hpp"
#include "render/notes.hpp"

namespace mazestep {

/// What one step of the robot's explanation is about, in the order in which they come.
enum class VisitPhase : std::uint8_t {
    Walk,
    Repeat,
    Cycle,        ///< tail and cycle get their colours
    FalseReturn,  ///< only if the start's cell is on the cycle and its heading is not
    LeaveTail,    ///< these three place L, unless it falls in the tail
    DropLaps,
    AddTail,
    Answer
};

/// The steps that explain a robot's answer, and their words. Up to the repeat they are the robot's own steps.
class VisitScript {
public:
    VisitScript(const Maze& maze, FirstVisits visits);

    const FirstVisits& visits() const { return visits_; }
    std::uint64_t moves() const { return moves_; }
    std::uint64_t lastStep() const { return visits_.repeat() + endPhases_.size() - 1; }
    VisitPhase phaseAt(std::uint64_t step) const;
    /// The step of the table on which the robot is shown.
    std::uint64_t shownStep(std::uint64_t step) const;

    /// The last step before this one on the same cell, which had another heading.
    std::optional<std::uint64_t> earlierOnCell(std::uint64_t step) const;
    /// An early step that has such a one before it.
    std::optional<std::uint64_t> firstCrossing() const;

    QString caption(std::uint64_t step) const;
    CodePoint codePoint(std::uint64_t step) const;
    /// These have no diagram and no program.
    Notes notes(std::uint64_t step) const;
    /// The table's row for a cell, as far as it is filled in.
    QString tableRow(Cell cell, std::uint64_t step) const;

private:
    QString walkCaption(std::uint64_t step) const;
    QStringList placingLines(VisitPhase phase) const;

    FirstVisits visits_;
    std::uint64_t moves_;
    std::optional<std::uint64_t> falseReturn_;
    std::vector<VisitPhase> endPhases_;  ///< from the repeat on
};

}  // namespace mazestep
