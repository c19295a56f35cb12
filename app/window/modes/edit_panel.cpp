#include "window/modes/edit_panel.hpp"

#include <QButtonGroup>
#include <QGridLayout>
#include <QShortcut>
#include <algorithm>

#include "render/text.hpp"
#include "session/edit/legality.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

EditPanel::EditPanel(Session& session, const Actions& actions, QWidget* board)
    : session_(session),
      rows_(numberBox(Text::tr("Rows"), "rows", 1, 1, board)),
      columns_(numberBox(Text::tr("Columns"), "columns", 1, 1, board)),
      moves_(textField(Text::tr("Moves (L)"), "movesField")),
      help_(faintLabel({}, "editHelp")),
      problem_(plainLabel({}, "editProblem")),
      legality_(plainLabel({}, "legality")) {
    auto* buttons = new QHBoxLayout;
    for (const Act id : {Act::Undo, Act::Redo, Act::AddCase, Act::DuplicateCase, Act::DeleteCase}) {
        if (id == Act::AddCase) {
            buttons->addStretch();
            buttons->addWidget(faintLabel(Text::tr("Cases")));
        }
        buttons->addWidget(actionButton(actions[id]));
    }
    auto* form = new QFormLayout;
    form->addRow(rows_->accessibleName(), rows_);
    form->addRow(columns_->accessibleName(), columns_);
    form->addRow("L", moves_);

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(buildTools());
    layout->addWidget(help_);
    layout->addLayout(form);
    layout->addWidget(problem_);
    layout->addWidget(legality_);
    layout->addLayout(buttons);

    connect(rows_, &QSpinBox::valueChanged, this, [this](int rows) { applySide(GridSide::Height, rows); });
    connect(columns_, &QSpinBox::valueChanged, this,
            [this](int columns) { applySide(GridSide::Width, columns); });
    connect(&session_.document(), &Document::typingWanted, this, [this](QString& refusal) {
        if (const QString own = applyTyping(); !own.isEmpty()) refusal = own;
    });
    connect(&session_.editor(), &Editor::anchorChanged, this, &EditPanel::refreshHelp);
    connect(moves_, &QLineEdit::editingFinished, this, &EditPanel::applyMoves);
    connect(moves_, &QLineEdit::returnPressed, board, qOverload<>(&QWidget::setFocus));
    follow(session_, this, Change::Case, [this] {
        // What was being typed was meant for another case.
        moves_->setModified(false);
        for (QSpinBox* box : {rows_, columns_}) box->setValue(box->value());
    });
    follow(session_, this, Change::Mazes, [this, form] {
        form->setRowVisible(moves_, session_.puzzle().traits().hasMoves);
        refreshHelp();
        refresh();
    });
}

QLayout* EditPanel::buildTools() {
    Editor& editor = session_.editor();
    constexpr int toolsInRow = 3;
    auto* grid = new QGridLayout;
    grid->setSpacing(4);
    auto* group = new QButtonGroup(this);
    const auto addTool = [&](Tool tool, const QString& text, const char* glyph) {
        auto* button = new QToolButton;
        const QString key = toText(static_cast<int>(tool) + 1);
        button->setObjectName("tool" + key);
        button->setText(text);
        button->setAccessibleName(text);
        button->setIcon(glyphIcon(glyph));
        button->setIconSize({18, 18});
        button->setToolTip(fill(Text::tr("Key %1"), key));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setChecked(tool == editor.tool());
        connect(new QShortcut(QKeySequence(key), button), &QShortcut::activated, button, &QToolButton::click);
        connect(button, &QToolButton::clicked, this, [this, tool] {
            session_.editor().setTool(tool);
            refreshHelp();
        });
        group->addButton(button);
        // The three brushes share the first row, and the two shapes the second.
        const int place = static_cast<int>(tool) % toolsInRow;
        const int span = tool < Tool::Line ? 2 : 3;
        grid->addWidget(button, static_cast<int>(tool) / toolsInRow, place * span, 1, span);
        return button;
    };
    addTool(Tool::Wall, Text::tr("Wall"), "wall");
    addTool(Tool::Erase, Text::tr("Erase"), "erase");
    piece_ = addTool(Tool::Piece, {}, "");
    addTool(Tool::Line, Text::tr("Line"), "line");
    addTool(Tool::Rectangle, Text::tr("Rectangle"), "rectangle");
    for (int column = 0; column < grid->columnCount(); ++column) grid->setColumnStretch(column, 1);
    return grid;
}

void EditPanel::applySide(GridSide side, int length) {
    if (const Maze* maze = session_.maze())
        session_.document().change(session_.caseIndex(),
                                   resized(*maze, side, length, session_.puzzle().traits().hasBorder));
}

QString EditPanel::applyMoves() {
    if (!moves_->isModified() || session_.maze() == nullptr || !session_.puzzle().traits().hasMoves)
        return {};
    const std::optional<std::uint64_t> moves = parseCount(moves_->text().trimmed().toStdString());
    moves_->setModified(false);
    if (moves)
        session_.document().change(session_.caseIndex(),
                                   {session_.maze()->grid, session_.maze()->robot, *moves});
    refresh();
    if (!moves) showText(problem_, Text::tr("L is a whole number from 0 to 2^64 - 1, such as 16 or 1e18."));
    return problem_->text();
}

QString EditPanel::applyTyping() {
    for (QSpinBox* box : {rows_, columns_}) {
        const bool isValid = box->hasAcceptableInput();
        box->interpretText();
        if (!isValid)
            return fill(Text::tr("A side is a whole number from 1 to %1."), countText(box->maximum()));
    }
    return applyMoves();
}

void EditPanel::refreshHelp() {
    const Editor& editor = session_.editor();
    if (editor.isAnchored())
        help_->setText(Text::tr("The arrow keys move the other end, and Space finishes."));
    else if (editor.drawsShapes())
        help_->setText(
            Text::tr("Drag from end to end; the right button erases. Keys: Space, arrows, Space."));
    else
        help_->setText(session_.puzzle().words().editHelp);
}

void EditPanel::refresh() {
    const Maze* maze = session_.maze();
    if (maze == nullptr) return;
    const Kind kind = session_.document().kind();
    const QString piece = session_.puzzle().words().pieceName;
    if (piece_->text() != piece) {
        piece_->setText(piece);
        piece_->setAccessibleName(piece);
        piece_->setIcon(glyphIcon(session_.puzzle().traits().pieceGlyph));
    }
    const auto showSide = [kind](QSpinBox* box, int side, int other) {
        constexpr std::int64_t longestTyped = 16'384;
        const QSignalBlocker quiet(box);
        const int most = std::max(side, static_cast<int>(std::min(maxCells(kind) / other, longestTyped)));
        if (box->maximum() != most) box->setMaximum(most);
        if (box->value() != side) box->setValue(side);
    };
    showSide(rows_, maze->grid.height(), maze->grid.width());
    showSide(columns_, maze->grid.width(), maze->grid.height());
    legality_->setText(legalityText(kind, *maze));
    showUnlessTyping(moves_, toText(maze->moves));
    showText(problem_, {});
}

}  // namespace mazestep
