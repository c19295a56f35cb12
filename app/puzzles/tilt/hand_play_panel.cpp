#include "puzzles/tilt/hand_play_panel.hpp"

#include "mazestep/compass.hpp"
#include "puzzles/tilt/tilt_words.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

QString hintText(const std::optional<TiltSolution>& rest) {
    if (!rest) return Text::tr("Searching…");
    const std::string sequence = rest->sequence.value_or("");
    if (sequence.empty()) return rest->sequence ? Text::tr("Every ball has dropped.") : explanationOf(*rest);
    const QString arrow =
        QString("↑→↓←").at(static_cast<int>(headingOfTilt(sequence[0]).value_or(Heading::North)));
    return fill(Text::tr("Hint: tilt %1 %2"), sequence[0], arrow);
}

QString restText(const std::optional<TiltSolution>& rest, bool isHidden) {
    if (rest && rest->sequence == "") return "0";
    if (isHidden) return Text::tr("hidden");
    if (!rest) return "…";
    if (rest->stuck) return Text::tr("impossible");
    return rest->status == TiltStatus::Optimal ? toText(rest->lowerBound) : fill("≥ %1", rest->lowerBound);
}

}  // namespace

HandPlayPanel::HandPlayPanel(Session& session, TiltCoach& coach, QAction* undo) {
    QFormLayout* form = factForm(this);
    form->addRow(headingLabel(Text::tr("Tilt by hand")));
    form->addRow(faintLabel(Text::tr("The arrow keys tilt the board. Click a cell to follow its ball.")));
    QLabel* used = addFact(form, Text::tr("Tilts used"), "tiltsUsed");
    QLabel* rest = addFact(form, Text::tr("Fewest still needed"), "tiltsNeeded");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(pushButton(Text::tr("Hint"), "hint", [&coach] { coach.giveHint(); }));
    buttons->addWidget(pushButton(undo->iconText(), "takeBack", [undo] { undo->trigger(); }));
    buttons->addWidget(pushButton(Text::tr("Restart"), "restart", [&coach] { coach.restart(); }));
    form->addRow(buttons);
    QLabel* hint = plainLabel({}, "hintText");
    form->addRow(hint);

    followSteps(session, this, Change::Mode | Change::Direction | Change::Secrecy, [=, &session, &coach] {
        if (session.mode() != Mode::Try || !session.shows(Kind::Tilt)) return;
        used->setText(toText(coach.playedTilts().size()));
        rest->setText(restText(coach.rest(), session.hidesAnswers()));
        const bool isDrained = coach.rest() && coach.rest()->sequence == "";
        hint->setText(coach.showsHint() || isDrained ? hintText(coach.rest()) : QString());
    });
}

}  // namespace mazestep
