#include "puzzles/robot/explain/robot_explainer.hpp"

#include <set>

#include "mazestep/compass.hpp"
#include "puzzles/robot/explain/robot_chapters.hpp"
#include "puzzles/robot/explain/robot_questions.hpp"
#include "puzzles/robot/robot_animation.hpp"
#include "session/session.hpp"

namespace mazestep {

AnimationPlan RobotExplainer::lessonPlan() const {
    const auto visits = [this](VisitPart part) {
        return AnimationPlan::of(VisitLessonSpec{.maze = maze(),
                                                 .limits = session().answers().limits(),
                                                 .part = part,
                                                 .language = session().course().language});
    };
    switch (current()) {
        case RobotChapter::States:
        case RobotChapter::Table: return visits(VisitPart::Table);
        case RobotChapter::Placing: return visits(VisitPart::Placing);
        default:
            return AnimationPlan::of(
                RobotSpec{.maze = maze(), .hidesAnswer = current() != RobotChapter::Writing});
    }
}

QStringList RobotExplainer::chapterTitles() const {
    return {Text::tr("The question"),        Text::tr("Walking all L moves"),
            Text::tr("A state must repeat"), Text::tr("The table of first visits"),
            Text::tr("Placing L"),           Text::tr("Write it")};
}

Chapter RobotExplainer::chapter() const {
    const auto* lesson = dynamic_cast<const VisitLesson*>(session().animation().get());
    return robotChapter(current(), maze(), lesson != nullptr ? &lesson->script() : nullptr);
}

std::vector<Question> RobotExplainer::questions() const {
    const auto* walk = dynamic_cast<const RobotAnimation*>(session().animation().get());
    const auto* lesson = dynamic_cast<const VisitLesson*>(session().animation().get());
    if (current() == RobotChapter::Question && walk != nullptr && walk->walk())
        return moveQuestions(*walk->walk());
    if (current() == RobotChapter::Table && lesson != nullptr) return tableQuestions(lesson->script());
    if (current() == RobotChapter::Placing && lesson != nullptr) return placingQuestions(*lesson);
    return {};
}

void RobotExplainer::inspect(Cell cell) {
    const auto* lesson = dynamic_cast<const VisitLesson*>(session().animation().get());
    if (lesson == nullptr || lesson->firstStep() > 0) return;
    std::set<std::uint64_t> steps;
    for (const Heading heading : allHeadings)
        if (const auto step = lesson->script().visits().firstStepIn({cell, heading})) steps.insert(*step);
    if (steps.empty()) return;
    const auto next = steps.upper_bound(session().playback().step());
    session().playback().seek(next != steps.end() ? *next : *steps.begin());
}

}  // namespace mazestep
