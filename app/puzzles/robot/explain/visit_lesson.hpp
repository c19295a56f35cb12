#pragma once

#include <memory>
#include <stop_token>

#include "puzzles/robot/explain/growing_trail.hpp"
#include "puzzles/robot/explain/visit_script.hpp"
#include "render/animation.hpp"

namespace mazestep {

/// The part of the explanation that one chapter plays.
enum class VisitPart : std::uint8_t { Whole, Table, Placing };

struct VisitLessonSpec {
    Maze maze;
    TiltLimits limits;
    VisitPart part = VisitPart::Whole;
    Language language = Language::Cpp;

    std::shared_ptr<const Animation> build(const std::stop_token& stop) const;
    friend bool operator==(const VisitLessonSpec&, const VisitLessonSpec&) = default;
};

/// The explanation in which the robot fills the table of first visits, and step L is then found in it.
class VisitLesson : public Animation {
public:
    VisitLesson(const VisitLessonSpec& spec, const FirstVisits& visits);

    const VisitScript& script() const { return script_; }
    /// The step of the script that this animation starts at.
    std::uint64_t firstStep() const;
    const ModelSolution& program() const { return modelSolution(Kind::Robot, language_); }
    const GrowingTrail& trail() const { return trail_; }

    const Grid& grid() const override { return grid_; }
    const CellMap& cells() const override { return cells_; }
    Timeline timeline() const override;
    std::unique_ptr<const Frame> frameAt(std::uint64_t step) const override;
    std::vector<LegendItem> legend() const override;
    QStringList summary() const override;
    QSizeF asideSize() const override { return {notesWidth, 640}; }

private:
    Grid grid_;
    CellMap cells_;
    VisitScript script_;
    GrowingTrail trail_;
    VisitPart part_;
    Language language_;
};

}  // namespace mazestep
