#pragma once

#include "session/explainer.hpp"

namespace mazestep {

class RobotExplainer : public Explainer {
public:
    using Explainer::Explainer;

    /// Goes to the cell's next entry in the table, and from its last to its first.
    void inspect(Cell cell) override;

private:
    RunPlan lessonPlan() const override;
};

}  // namespace mazestep
