#include "window/board/question_bar.hpp"

#include <QAction>

#include "render/figures.hpp"
#include "render/text.hpp"
#include "session/explainer.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

QuestionBar::QuestionBar(Session& session, const WindowLayout& windowLayout)
    : session_(session),
      windowLayout_(windowLayout),
      question_(plainLabel({}, "caseQuestion")),
      answer_(plainLabel({}, "presentedAnswer")),
      sequence_(plainLabel({}, "presentedSequence")),
      paging_(new QWidget) {
    auto* buttons = new QHBoxLayout(paging_);
    buttons->setContentsMargins({});
    buttons->setSpacing(0);
    const auto addButton = [&](const char* glyph, const QString& name, void (CaseOrder::*turn)()) {
        auto* action = new QAction(glyphIcon(glyph), name, this);
        connect(action, &QAction::triggered, this, [&session, turn] { (session.order().*turn)(); });
        QToolButton* button = actionButton(action);
        button->setIconSize({14, 14});
        buttons->addWidget(button);
    };
    addButton("previous", Text::tr("Previous case"), &CaseOrder::showPrevious);
    addButton("next", Text::tr("Next case"), &CaseOrder::showNext);

    auto* lines = new QVBoxLayout;
    lines->setSpacing(0);
    for (QLabel* label : {question_, answer_, sequence_}) {
        label->setMinimumWidth(1);
        lines->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(10, 3, 6, 3);
    row->addLayout(lines, 1);
    row->addWidget(paging_);
    connect(&windowLayout, &WindowLayout::changed, this, &QuestionBar::refresh);
    connect(&session.playback(), &Playback::changed, this, &QuestionBar::refreshSequence);
    follow(session, this,
           Change::Mazes | Change::Mode | Change::Answers | Change::Secrecy | Change::Controller |
               Change::Animation,
           [this] { refresh(); });
}

void QuestionBar::refresh() {
    setVisible(session_.maze() != nullptr);
    if (isHidden()) return;
    const bool isPresenting = windowLayout_.isPresenting();
    setFont(isPresenting ? scaledFont(parentWidget()->font(), 1.6) : QFont());
    const Explainer& explainer = session_.controllers().explainer(session_.document().kind());
    const bool isBorrowed = session_.mode() == Mode::Explain && explainer.isBorrowing();
    const std::size_t count = session_.document().cases().size();
    QString question = session_.puzzle().questionOf(isBorrowed ? explainer.maze() : *session_.maze());
    if (isBorrowed)
        question = fill(Text::tr("An example. %1"), question);
    else if (count > 1)
        question = fill(Text::tr("Case %1 of %2. %3"), countText(session_.caseIndex() + 1), countText(count),
                        question);
    question_->setText(question);
    const bool showsAnswer = isPresenting && !isBorrowed && session_.answer() != nullptr &&
                             !session_.hidesAnswerOf(session_.caseIndex());
    showText(answer_, showsAnswer
                          ? fill(Text::tr("Answer: %1"), session_.puzzle().spelledOut(*session_.answer()))
                          : QString());
    paging_->setVisible(count > 1 && !isPresenting && !windowLayout_.parts().hasCases);
    refreshSequence();
}

void QuestionBar::refreshSequence() {
    constexpr std::size_t reach = 12;
    const std::string_view letters =
        windowLayout_.isPresenting() && session_.animation() ? session_.animation()->stepLetters() : "";
    const auto step =
        static_cast<std::size_t>(std::min<std::uint64_t>(session_.playback().step(), letters.size()));
    const std::size_t first = step - std::min(step, reach);
    const std::size_t end = std::min(letters.size(), first + 2 * reach);
    QStringList words;
    if (first > 0) words << "…";
    for (std::size_t index = first; index < end; ++index)
        words << (index + 1 == step ? fill("[%1]", letters[index]) : toText(letters[index]));
    if (end < letters.size()) words << "…";
    showText(sequence_, letters.empty() ? QString() : fill(Text::tr("Tilts: %1"), words.join(' ')));
}

}  // namespace mazestep
