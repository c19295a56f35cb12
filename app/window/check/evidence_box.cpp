#include "window/check/evidence_box.hpp"

#include "render/text.hpp"
#include "window/check/check_report.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

EvidenceBox::EvidenceBox(Session& session)
    : session_(session),
      facts_(plainLabel({}, "facts")),
      diagnosis_(headingLabel({})),
      nextStep_(headingLabel({})),
      listing_(codeBox(Text::tr("Next step"), "nextStepListing")),
      replay_(pushButton(Text::tr("Replay the shortest sequence"), "replayMissed", [this] { replay(); })) {
    diagnosis_->setObjectName("diagnosis");
    nextStep_->setObjectName("nextStep");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    for (QLabel* label : {facts_, diagnosis_, nextStep_}) {
        label->setMinimumWidth(1);  // a long word from the source must not widen the panel
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        label->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(label);
    }
    listing_->setReadOnly(true);
    listing_->setLineWrapMode(QPlainTextEdit::WidgetWidth);
    listing_->setFocusPolicy(Qt::TabFocus);
    listing_->setFixedHeight(5 * listing_->fontMetrics().lineSpacing());
    layout->addWidget(listing_);
    layout->addWidget(replay_);
}

void EvidenceBox::refresh() {
    const Checker& checker = session_.checker();
    const Evidence& evidence = checker.result().check.testResult.evidence;
    const QStringList facts = factTexts(evidence);
    showText(facts_, facts.isEmpty() ? QString() : "• " + facts.join("\n• "));
    showText(diagnosis_, evidence.diagnosis ? toText(evidence.diagnosis->text) : QString());
    // A next step may give the answer away.
    const NextStep next = session_.hidesAnswers() ? NextStep{} : evidence.nextStep.value_or(NextStep{});
    showText(nextStep_, toText(next.text));
    // The board shows a replay better than its lines do.
    const bool isOnBoard = next.isReplay && checker.judgedRun();
    showOnce(listing_, toText(next.listing).trimmed());
    listing_->setVisible(!next.listing.empty() && !isOnBoard);
    replay_->setVisible(isOnBoard);
    setVisible(!facts.isEmpty() || evidence.diagnosis || !next.text.pattern.empty());
}

void EvidenceBox::replay() {
    session_.showCase(session_.checker().judgedRun()->report.firstRejected().value_or(0));
    session_.setMode(Mode::Watch);
    session_.playFromStart();
}

}  // namespace mazestep
