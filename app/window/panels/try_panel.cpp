#include "window/panels/try_panel.hpp"

#include "mazestep/compass.hpp"
#include "mazestep/printable.hpp"
#include "render/captions.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

/// People type "lru" and "1, 4, w" too.
std::string asJudgeSpellsIt(Kind kind, QString text) {
    text = text.toUpper().replace(',', ' ').simplified();
    return (kind == Kind::Tilt ? text.remove(' ') : text).toStdString();
}

QString hintText(const std::optional<TiltSolution>& rest) {
    if (!rest) return Text::tr("Searching…");
    const std::string sequence = rest->sequence.value_or("");
    if (sequence.empty()) return rest->sequence ? Text::tr("Every ball has dropped.") : explanationOf(*rest);
    const QString arrow =
        QString("↑→↓←").at(static_cast<int>(headingOfTilt(sequence[0]).value_or(Heading::North)));
    return fill(Text::tr("Hint: tilt %1 %2"), sequence[0], arrow);
}

}  // namespace

TryPanel::TryPanel(Session& session, const Actions& actions, QWidget* board)
    : session_(session),
      coach_(session),
      field_(textField(Text::tr("My answer"), "myAnswer")),
      mark_(headingLabel({})),
      verdict_(plainLabel({}, "verdict")),
      right_(plainLabel({}, "rightAnswer")),
      help_(faintLabel()),
      handPlay_(buildHandPlay(actions[Act::Undo])) {
    mark_->setObjectName("mark");
    for (QLabel* label : {verdict_, right_})
        label->setMinimumWidth(1);  // a long sequence must not widen the panel
    QVBoxLayout* layout = panelLayout(this);
    layout->addWidget(handPlay_);
    layout->addWidget(headingLabel(Text::tr("My answer")));
    for (QWidget* widget : std::initializer_list<QWidget*>{field_, mark_, verdict_, right_, help_})
        layout->addWidget(widget);

    connect(field_, &QLineEdit::textEdited, this, &TryPanel::onTyped);
    connect(field_, &QLineEdit::returnPressed, this, [this, board] {
        onTyped(field_->text());
        board->setFocus();
        if (!session_.shows(Kind::Tilt)) return;
        session_.playback().seek(0);
        session_.playback().setPlaying(true);
    });
    connect(&coach_, &Coach::changed, this, &TryPanel::refresh);
    connect(&session_, &Session::caseShown, this, [this] {
        hintedAfter_.reset();
        field_->setModified(false);
    });
    followSteps(session_, this, [this] { refresh(); });
}

QWidget* TryPanel::buildHandPlay(QAction* undo) {
    auto* box = new QWidget;
    QFormLayout* form = factForm(box);
    form->addRow(headingLabel(Text::tr("Tilt by hand")));
    form->addRow(faintLabel(Text::tr("The arrow keys tilt the board. Click a cell to follow its ball.")));
    used_ = addFact(form, Text::tr("Tilts used"), "tiltsUsed");
    rest_ = addFact(form, Text::tr("Fewest still needed"), "tiltsNeeded");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(Text::tr("Hint"), "hint", [this] { giveHint(); }));
    buttons->addWidget(pushButton(undo->iconText(), "takeBack", [undo] { undo->trigger(); }));
    buttons->addWidget(pushButton(Text::tr("Restart"), "restart", [this] {
        session_.setAttempt({});
        session_.playback().seek(0);
    }));
    form->addRow(buttons);
    hint_ = plainLabel({}, "hintText");
    form->addRow(hint_);
    return box;
}

void TryPanel::giveHint() {
    hintedAfter_ = session_.playedTilts();
    refresh();
}

void TryPanel::onTyped(const QString& text) {
    const std::string answer = asJudgeSpellsIt(session_.document().kind(), text);
    session_.setAttempt({answer, true, session_.attempt().followed});
    if (session_.shows(Kind::Tilt)) session_.playback().glideTo(isTiltSequence(answer) ? answer.size() : 0);
}

QString TryPanel::restText() const {
    const std::optional<TiltSolution>& rest = coach_.rest();
    if (rest && rest->sequence == "") return "0";
    if (session_.hidesAnswers()) return Text::tr("hidden");
    if (!rest) return "…";
    if (rest->stuck) return Text::tr("impossible");
    return rest->status == TiltStatus::Optimal ? toText(rest->lowerBound) : fill("≥ %1", rest->lowerBound);
}

QString TryPanel::verdictText() const {
    const std::optional<CaseCheck>& verdict = coach_.verdict();
    // A reason gives the right answer away, unless it is about spelling.
    if (!verdict || verdict->mark == Mark::Right || (session_.hidesAnswers() && verdict->mark == Mark::Wrong))
        return {};
    return toText(verdict->reason);
}

void TryPanel::refresh() {
    constexpr std::size_t longestShown = 24;
    if (session_.mode() != Mode::Try || session_.maze() == nullptr) return;
    const bool isTilt = session_.shows(Kind::Tilt);
    const std::string played = session_.playedTilts();
    handPlay_->setVisible(isTilt);
    used_->setText(toText(played.size()));
    rest_->setText(restText());
    if (hintedAfter_ != played) hintedAfter_.reset();
    const bool isDrained = coach_.rest() && coach_.rest()->sequence == "";
    hint_->setText(hintedAfter_ || isDrained ? hintText(coach_.rest()) : QString());

    field_->setPlaceholderText(isTilt ? Text::tr("such as LURD, or XHAE")
                                      : Text::tr("row column heading, such as 1 4 W"));
    showUnlessTyping(field_, toText(printable(session_.attempt().answer)));
    const std::optional<CaseCheck>& verdict = coach_.verdict();
    const bool isHalfTyped =
        verdict && verdict->mark == Mark::Malformed && field_->hasFocus() && field_->isModified();
    showText(mark_, verdict && !isHalfTyped ? markText(verdict->mark) : QString());
    showText(verdict_, isHalfTyped ? QString() : verdictText());
    const Answer* answer = session_.answers().at(session_.caseIndex());
    const bool showsRight = verdict && !isHalfTyped && answer != nullptr && !session_.hidesAnswers();
    showText(right_, showsRight
                         ? fill(Text::tr("mazestep's answer: %1"), printable(answer->text, longestShown))
                         : QString());
    help_->setText(isTilt ? Text::tr("Enter replays it. Start cells that it fails to drain are crossed.")
                          : fill(Text::tr("Where is the robot after %1 moves? Type it, or click a cell and "
                                          "turn with the arrow keys."),
                                 session_.maze()->moves));
}

}  // namespace mazestep
