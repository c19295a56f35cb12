#pragma once

#include "session/coach.hpp"

namespace mazestep {

/// The user answers with a cell and a heading.
class RobotCoach : public Coach {
public:
    using Coach::Coach;

    RunPlan plan() const override;
    /// Goes to the robot's next visit to the cell.
    void inspect(Cell cell) override;
    QString prompt() const override;
    void type(const QString& text) override;
    void pick(Cell cell) override;
    void steer(Heading heading) override;

private:
    void claim(RobotState state);
};

}  // namespace mazestep
