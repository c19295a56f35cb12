#include "window/modes/explain_mode.hpp"

#include <QToolTip>

#include "render/text.hpp"
#include "window/board/board_view.hpp"
#include "window/course/course_panel.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

ModeTraits ExplainMode::traits() const {
    return {.id = Mode::Explain,
            .title = Text::tr("E&xplain"),
            .keys = "Ctrl+4",
            .glyph = "explain",
            .keysTitle = Text::tr("In Explain mode"),
            .keyHelp = {{"1 … 6", Text::tr("Go to that chapter")},
                        {"← →", Text::tr("Step back and forward")},
                        {"←↑→↓", Text::tr("Tilt the chosen balls")},
                        {Text::tr("Click"),
                         Text::tr("Answer, go to a cell's visit, show a trap, or choose a ball")}}};
}

QString ExplainMode::noteAt(QPointF point) const {
    constexpr double roomyCell = 60;
    const Viewport& viewport = session().viewport();
    const Cell cell = viewport.cellAt(point);
    const bool isOnSmallCell = viewport.cellSize() < roomyCell && viewport.visibleRect().contains(point);
    return isOnSmallCell && session().animation() && session().animation()->grid().contains(cell)
               ? session().frame()->noteOn(cell)
               : QString();
}

QWidget* ExplainMode::makePanel(const PanelContext& context) {
    auto* lessons = new CoursePanel(context);
    auto* panel = new QWidget;
    panelLayout(panel)->addWidget(lessons);
    follow(session(), panel, Change::Secrecy,
           [this, lessons] { lessons->setVisible(!session().hidesAnswers()); });
    follow(session(), panel, Change::Controller, [this] { emit marksChanged(); });
    // A note on a cell stands at the pointer too, since it replaces numbers that small cells have no room
    // for.
    connect(dynamic_cast<BoardView*>(context.board), &BoardView::pointedAt, panel,
            [this, board = context.board] {
                if (session().mode() == Mode::Explain && board->underMouse())
                    QToolTip::showText(QCursor::pos(), noteAt(board->mapFromGlobal(QCursor::pos())), board);
            });
    return panel;
}

void ExplainMode::click(Cell cell) {
    Quiz& quiz = explainer().quiz();
    if (const std::optional<Question> question = quiz.open(); question && question->pick)
        quiz.setDraft(question->pick(quiz.draft(), cell));
    else
        WatchMode::click(cell);
}

bool ExplainMode::pressKey(const QKeyEvent& event) {
    const int index = event.key() - Qt::Key_1;
    if (index < 0 || index >= static_cast<int>(Explainer::chapterCount)) return false;
    explainer().showChapter(index);
    return true;
}

void ExplainMode::paintMarks(QPainter& painter, const PaintContext& context) const {
    explainer().quiz().paint(painter, context);
}

void ExplainMode::pressArrow(Heading heading, bool withShift) {
    if (playsByHand())
        explainer().steer(heading);
    else
        WatchMode::pressArrow(heading, withShift);
}

bool ExplainMode::canUndo() const {
    return playsByHand() ? session().playback().step() > 0 : BoardMode::canUndo();
}

void ExplainMode::undo() {
    if (playsByHand())
        session().playback().stepBack();
    else
        BoardMode::undo();
}

}  // namespace mazestep
