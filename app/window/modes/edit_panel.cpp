#include "window/modes/edit_panel.hpp"

#include <QButtonGroup>
#include <QShortcut>

#include "render/text.hpp"
#include "session/edit/edits.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

EditPanel::EditPanel(Session& session, const Actions& actions, QWidget* board)
    : session_(session),
      rows_(numberBox(Text::tr("Rows"), "rows", 1, 1, board)),
      columns_(numberBox(Text::tr("Columns"), "columns", 1, 1, board)),
      moves_(textField(Text::tr("Moves (L)"), "movesField")),
      problem_(plainLabel({}, "editProblem")) {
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
    QLabel* help = faintLabel();

    QVBoxLayout* layout = panelLayout(this);
    layout->addLayout(buildTools());
    layout->addWidget(help);
    layout->addLayout(form);
    layout->addWidget(problem_);
    layout->addLayout(buttons);

    connect(rows_, &QSpinBox::valueChanged, this, &EditPanel::applySize);
    connect(columns_, &QSpinBox::valueChanged, this, &EditPanel::applySize);
    connect(moves_, &QLineEdit::editingFinished, this, &EditPanel::applyMoves);
    connect(moves_, &QLineEdit::returnPressed, board, qOverload<>(&QWidget::setFocus));
    follow(session_, this, Change::Case, [this] { moves_->setModified(false); });
    follow(session_, this, Change::Mazes, [this, form, help] {
        form->setRowVisible(moves_, session_.puzzle().traits().hasMoves);
        help->setText(session_.puzzle().words().editHelp);
        refresh();
    });
}

QLayout* EditPanel::buildTools() {
    Editor& editor = session_.editor();
    auto* row = new QHBoxLayout;
    auto* group = new QButtonGroup(this);
    const auto addTool = [&](Tool tool, const QString& text, const char* glyph) {
        auto* button = new QToolButton;
        const QString key = toText(static_cast<int>(tool) + 1);
        button->setObjectName("tool" + key);
        button->setText(text);
        button->setAccessibleName(text);
        button->setIcon(glyphIcon(glyph));
        button->setIconSize({22, 22});
        button->setToolTip(fill(Text::tr("Key %1"), key));
        button->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        button->setChecked(tool == editor.tool());
        connect(new QShortcut(QKeySequence(key), button), &QShortcut::activated, button, &QToolButton::click);
        connect(button, &QToolButton::clicked, this, [&editor, tool] { editor.setTool(tool); });
        group->addButton(button);
        row->addWidget(button, 1);
        return button;
    };
    addTool(Tool::Wall, Text::tr("Wall"), "wall");
    addTool(Tool::Erase, Text::tr("Erase"), "erase");
    piece_ = addTool(Tool::Piece, {}, "");
    return row;
}

void EditPanel::applySize() {
    if (const Maze* maze = session_.maze())
        session_.document().change(session_.caseIndex(), resized(*maze, rows_->value(), columns_->value(),
                                                                 session_.puzzle().traits().hasBorder));
}

void EditPanel::applyMoves() {
    if (!moves_->isModified() || session_.maze() == nullptr || !session_.puzzle().traits().hasMoves) return;
    const std::optional<std::uint64_t> moves = parseCount(moves_->text().trimmed().toStdString());
    moves_->setModified(false);
    if (moves)
        session_.document().change(session_.caseIndex(),
                                   {session_.maze()->grid, session_.maze()->robot, *moves});
    refresh();
    if (!moves) showText(problem_, Text::tr("L is a whole number from 0 to 2^64 - 1, such as 16 or 1e18."));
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
    showUnlessTyping(moves_, toText(maze->moves));
    showText(problem_, {});
}

}  // namespace mazestep
