#include "window/course/question_box.hpp"

#include "render/text.hpp"
#include "session/explainer.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QString outcomeText(const Quiz::Answered& answered) {
    const Question& question = answered.question;
    const auto shown = [&](const QString& answer) {
        if (question.form != Question::Form::YesOrNo) return QString(answer).replace(' ', QChar::Nbsp);
        return answer == Question::yes ? Text::tr("Yes") : Text::tr("No");
    };
    return (answered.isRight() ? fill(Text::tr("✓ Right: %1."), shown(question.right))
                               : fill(Text::tr("✗ Yours: %1. Right: %2."), shown(answered.given.left(40)),
                                      shown(question.right))) +
           ' ' + question.reason;
}

}  // namespace

QuestionBox::QuestionBox(const PanelContext& context)
    : session_(context.session),
      outcome_(plainLabel({}, "questionOutcome")),
      question_(headingLabel({})),
      field_(textField(Text::tr("Your answer"), "prediction")),
      yes_(pushButton(Text::tr("Yes"), "answerYes", [this] { answer(Question::yes); })),
      no_(pushButton(Text::tr("No"), "answerNo", [this] { answer(Question::no); })),
      check_(pushButton(Text::tr("Check"), "checkPrediction", [this] { quiz().submit(); })),
      skip_(pushButton(Text::tr("Skip"), "skipQuestion", [this] { quiz().skip(); })),
      next_(pushButton(Text::tr("Go to the next question"), "nextQuestion", [this] { quiz().goToNext(); })),
      stop_(pushButton(Text::tr("Stop asking"), "stopAsking", [this, &settings = context.settings] {
          setAsksQuestions(session_, settings, false);
      })) {
    setObjectName("questionBox");
    setBackgroundRole(QPalette::Mid);
    setAutoFillBackground(true);
    question_->setObjectName("questionText");
    stop_->setFlat(true);
    stop_->setToolTip(Text::tr("The View menu switches the questions on again."));
    auto* row = new QHBoxLayout;
    row->addWidget(field_, 1);
    for (QPushButton* button : {yes_, no_, check_, skip_, next_, stop_}) {
        button->setMinimumWidth(1);
        row->addWidget(button);
    }
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 8, 6);
    for (QLabel* label : {outcome_, question_}) {
        label->setMinimumWidth(1);
        layout->addWidget(label);
    }
    layout->addLayout(row);
    connect(field_, &QLineEdit::textEdited, this, [this](const QString& text) { quiz().setDraft(text); });
    connect(field_, &QLineEdit::returnPressed, this, [this, board = context.board] {
        if (!quiz().canSubmit()) return;
        board->setFocus();
        quiz().submit();
    });
    followSteps(session_, this, Change::Mode | Change::Controller | Change::Secrecy, [this] { refresh(); });
}

void QuestionBox::answer(const QString& choice) {
    quiz().setDraft(choice);
    quiz().submit();
}

void QuestionBox::refresh() {
    const std::vector<std::uint64_t> stepsLeft = quiz().stepsLeft();
    session_.playback().setExtraPauses(stepsLeft);
    const std::optional<Question> question = quiz().open();
    const std::optional<Quiz::Answered> answered = quiz().answered();
    setVisible(answered || !stepsLeft.empty());
    if (isHidden()) return;
    showText(outcome_, answered ? outcomeText(*answered) : QString());
    showText(question_, question ? question->text : QString());
    const bool isChoice = question && question->form == Question::Form::YesOrNo;
    for (QWidget* widget : {yes_, no_}) widget->setVisible(isChoice);
    for (QWidget* widget : std::initializer_list<QWidget*>{field_, check_})
        widget->setVisible(question && !isChoice);
    if (field_->text() != quiz().draft()) field_->setText(quiz().draft());
    field_->setPlaceholderText(question ? question->example : QString());
    check_->setEnabled(quiz().canSubmit());
    skip_->setVisible(question.has_value());
    next_->setVisible(!question && !stepsLeft.empty());
    stop_->setVisible(!stepsLeft.empty() && (!question || isChoice));
}

void setAsksQuestions(Session& session, Settings& settings, bool asks) {
    CourseChoices choices = session.course();
    choices.asksQuestions = asks;
    settings.setAsksQuestions(asks);
    session.setCourse(choices);
}

}  // namespace mazestep
