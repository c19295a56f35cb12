#pragma once

#include "render/remark_run.hpp"
#include "session/director.hpp"

namespace mazestep {

/// Directs Explain for one puzzle.
class Explainer : public Director {
public:
    using Director::Director;

    /// Every explanation ends with the answer, so there is none while answers are hidden.
    RunPlan plan() const final;
    QString jobLabel() const override;

    /// Whether the arrow keys make moves, instead of stepping.
    virtual bool playsByHand() const { return false; }
    virtual void steer(Heading /*heading*/) {}

protected:
    virtual RunPlan lessonPlan() const = 0;
    /// The bare maze, under a remark.
    RunPlan remarkPlan(Remark remark) const;
};

}  // namespace mazestep
