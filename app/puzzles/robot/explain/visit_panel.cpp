#include "puzzles/robot/explain/visit_panel.hpp"

#include "puzzles/robot/explain/visit_lesson.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

QWidget* visitPanel(Session& session) {
    const auto repeatStep = [&session]() -> std::uint64_t {
        const auto* lesson = dynamic_cast<const VisitLesson*>(session.animation().get());
        return lesson != nullptr && lesson->firstStep() == 0 ? lesson->script().visits().repeat() : 0;
    };
    QPushButton* skip = pushButton(Text::tr("Go to the repeat"), "goToRepeat",
                                   [&session, repeatStep] { session.playback().seek(repeatStep()); });
    auto* panel = new QWidget;
    panelLayout(panel)->addWidget(skip);
    followSteps(session, panel, {}, [skip, repeatStep] {
        // On the timeline of a shorter walk, the repeat is easy to click.
        constexpr std::uint64_t longWalk = 60;
        skip->setVisible(repeatStep() > longWalk);
    });
    return panel;
}

}  // namespace mazestep
