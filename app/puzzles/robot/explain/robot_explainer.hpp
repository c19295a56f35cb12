#pragma once

#include "session/explainer.hpp"

namespace mazestep {

enum class RobotChapter : std::uint8_t { Question, Walking, States, Table, Placing, Writing };

class RobotExplainer : public Explainer {
public:
    using Explainer::Explainer;

    QStringList chapterTitles() const override;
    Chapter chapter() const override;
    /// Moves the playback to the cell's next entry in the table of visits, or to its first after its last.
    void inspect(Cell cell) override;

private:
    RobotChapter current() const { return static_cast<RobotChapter>(chapterIndex()); }
    AnimationPlan lessonPlan() const override;
    std::vector<Question> questions() const override;
    Maze mazeToBorrow() const override { return exampleMaze("robot.txt"); }
};

}  // namespace mazestep
