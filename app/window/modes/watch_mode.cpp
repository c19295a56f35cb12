#include "window/modes/watch_mode.hpp"

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

ModeTraits WatchMode::traits() const {
    return {.id = Mode::Watch,
            .title = Text::tr("&Watch"),
            .keys = "Ctrl+1",
            .glyph = "watch",
            .keysTitle = Text::tr("In Watch mode"),
            .keyHelp = {{"← →", Text::tr("Step back and forward")},
                        {"↑ ↓", Text::tr("Previous and next case")},
                        {Text::tr("Click"), Text::tr("Go to the robot's next visit to that cell")}}};
}

QWidget* WatchMode::makePanel(const PanelContext& context) {
    auto* panel = new QWidget;
    QWidget* answers = puzzlePanels(Mode::Watch, context);
    auto* question = new QWidget;
    CountLabel* moves = addCount(factForm(question), "L", "question");
    QVBoxLayout* layout = panelLayout(panel);
    layout->addWidget(answers);
    layout->addWidget(question);
    follow(session(), panel, Change::Secrecy | Change::Mazes, [this, answers, question, moves] {
        const Maze* maze = session().maze();
        answers->setVisible(!session().hidesAnswers());
        question->setVisible(session().hidesAnswers() && session().puzzle().traits().hasMoves);
        if (maze != nullptr) moves->setCount(maze->moves);
    });
    return panel;
}

void WatchMode::pressArrow(Heading heading, bool /*withShift*/) {
    switch (heading) {
        case Heading::East: session().playback().stepForward(); break;
        case Heading::West: session().playback().stepBack(); break;
        case Heading::North: session().order().showPrevious(); break;
        case Heading::South: session().order().showNext(); break;
    }
}

}  // namespace mazestep
