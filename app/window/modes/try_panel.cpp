#include "window/modes/try_panel.hpp"

#include "mazestep/printable.hpp"
#include "render/text.hpp"
#include "window/generate/generate_form.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QLayout* newPuzzleRow(const PanelContext& context) {
    auto* level = new QComboBox;
    level->setObjectName("puzzleLevel");
    level->setAccessibleName(Text::tr("Level of a new puzzle"));
    level->setToolTip(level->accessibleName());
    level->setFocusPolicy(Qt::TabFocus);
    level->addItems(levelTitles());
    level->setCurrentIndex(static_cast<int>(context.settings.puzzleLevel()));
    QObject::connect(
        level, &QComboBox::currentIndexChanged, level,
        [&settings = context.settings](int index) { settings.setPuzzleLevel(static_cast<Level>(index)); });
    auto* row = new QHBoxLayout;
    row->addWidget(pushButton(Text::tr("New puzzle (F2)"), "newPuzzle",
                              [action = context.actions[Act::NewPuzzle]] { action->trigger(); }),
                   1);
    row->addWidget(level);
    return row;
}

}  // namespace

TryPanel::TryPanel(const PanelContext& context)
    : session_(context.session),
      field_(textField(Text::tr("My answer"), "myAnswer")),
      mark_(headingLabel({})),
      reason_(plainLabel({}, "verdict")),
      right_(plainLabel({}, "rightAnswer")),
      prompt_(faintLabel({}, "prompt")),
      giveUp_(pushButton(Text::tr("Give up and show the answer"), "giveUp",
                         [this] { session_.answerController().reveal(); })) {
    mark_->setObjectName("mark");
    for (QLabel* label : {reason_, right_})
        label->setMinimumWidth(1);  // a long sequence must not widen the panel
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(puzzlePanels(Mode::Try, context));
    layout->addWidget(headingLabel(Text::tr("My answer")));
    for (QWidget* widget : std::initializer_list<QWidget*>{field_, mark_, reason_, right_, prompt_, giveUp_})
        layout->addWidget(widget);

    layout->addLayout(newPuzzleRow(context));

    connect(field_, &QLineEdit::textEdited, this,
            [this](const QString& text) { session_.answerController().type(text); });
    connect(field_, &QLineEdit::returnPressed, this, [this, board = context.board] {
        session_.answerController().type(field_->text());
        if (!field_->text().trimmed().isEmpty()) session_.answerController().submit();
        board->setFocus();
        session_.answerController().replay();
        refresh();
    });
    follow(session_, this, Change::Case, [this] { field_->setModified(false); });
    follow(session_, this,
           Change::Mode | Change::Mazes | Change::Controller | Change::Answers | Change::Secrecy,
           [this] { refresh(); });
}

QString TryPanel::reasonText() const {
    const std::optional<CaseCheck>& check = session_.answerController().check();
    // A reason gives the right answer away, unless it is about spelling.
    if (!check || check->mark == Mark::Right ||
        (session_.hidesAnswerOf(session_.caseIndex()) && check->mark == Mark::Wrong))
        return {};
    return toText(check->reason);
}

void TryPanel::refresh() {
    constexpr std::size_t longestShown = 24;
    if (session_.mode() != Mode::Try || session_.maze() == nullptr) return;
    const AnswerController& controller = session_.answerController();
    field_->setPlaceholderText(session_.puzzle().words().answerForm);
    showUnlessTyping(field_, toText(printable(controller.attempt().answer)));
    const std::optional<CaseCheck>& check = controller.check();
    const bool isHalfTyped =
        check && check->mark == Mark::Malformed && field_->hasFocus() && field_->isModified();
    showText(mark_, check && !isHalfTyped ? markText(check->mark) : QString());
    showText(reason_, isHalfTyped ? QString() : reasonText());
    const Answer* answer = session_.answer();
    const bool showsRight =
        !isHalfTyped && answer != nullptr && !session_.hidesAnswerOf(session_.caseIndex());
    showText(right_, showsRight
                         ? fill(Text::tr("mazestep's answer: %1"), printable(answer->text, longestShown))
                         : QString());
    giveUp_->setVisible(!controller.isRevealed() && !session_.hidesAnswers());
    prompt_->setText(controller.prompt());
}

}  // namespace mazestep
