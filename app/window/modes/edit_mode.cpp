#include "window/modes/edit_mode.hpp"

#include "render/text.hpp"
#include "window/modes/edit_panel.hpp"

namespace mazestep {

ModeTraits EditMode::traits() const {
    return {.id = Mode::Edit,
            .title = Text::tr("&Edit"),
            .keys = "Ctrl+2",
            .glyph = "edit",
            .keysTitle = Text::tr("In Edit mode"),
            .keyHelp = {{"←↑→↓", Text::tr("Move the cursor; with Shift, draw as it moves")},
                        {"Space", Text::tr("Use the tool at the cursor")},
                        {"1 2 3", Text::tr("Choose the tool")},
                        {"# . O", Text::tr("Wall, free cell, hole")},
                        {"N E S W", Text::tr("Place the robot with that heading")}}};
}

QWidget* EditMode::makePanel(const PanelContext& context) {
    return new EditPanel(context.session, context.actions, context.board);
}

bool EditMode::press(Cell cell, Qt::MouseButton button) {
    if (button == Qt::MiddleButton) return false;
    session().editor().press(cell, button == Qt::RightButton ? Tool::Erase : session().editor().tool());
    return true;
}

void EditMode::pressArrow(Heading heading, bool withShift) {
    session().editor().moveCursor(heading, withShift);
    emit cursorMoved();
}

Stroke EditMode::strokeOfKey(int key) const {
    if (key == Qt::Key_NumberSign || key == Qt::Key_Asterisk) return tileStroke(Tile::Wall);
    if (key == Qt::Key_Period || key == Qt::Key_Delete || key == Qt::Key_Backspace)
        return tileStroke(Tile::Free);
    if (key < Qt::Key_A || key > Qt::Key_Z) return {};
    return session().puzzle().pieceStroke(*session().maze(), session().editor().cursor(),
                                          static_cast<char>(key));
}

bool EditMode::pressKey(const QKeyEvent& event) {
    Editor& editor = session().editor();
    const int key = event.key();
    if (key == Qt::Key_Space || key == Qt::Key_Return || key == Qt::Key_Enter)
        editor.press(editor.cursor(), editor.tool());
    else if (const Stroke stroke = strokeOfKey(key))
        editor.begin(editor.cursor(), stroke);
    else
        return false;
    editor.release();
    emit cursorMoved();
    return true;
}

}  // namespace mazestep
