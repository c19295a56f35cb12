#include "window/window_puzzle.hpp"

#include "window/widgets/widgets.hpp"

namespace mazestep {

QWidget* puzzlePanels(Mode mode, const PanelContext& context) {
    auto* holder = new QWidget;
    QVBoxLayout* layout = panelLayout(holder);
    for (const Puzzle* puzzle : puzzles()) {
        QWidget* panel = dynamic_cast<const WindowPuzzle&>(*puzzle).makePanel(mode, context);
        if (panel == nullptr) continue;
        layout->addWidget(panel);
        follow(context.session, panel, Change::Case,
               [panel, kind = puzzle->traits().kind, &session = context.session] {
                   panel->setVisible(session.shows(kind));
               });
    }
    return holder;
}

}  // namespace mazestep
