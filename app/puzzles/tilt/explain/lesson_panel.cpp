#include "puzzles/tilt/explain/lesson_panel.hpp"

#include <QButtonGroup>
#include <QCheckBox>

#include "puzzles/tilt/explain/tilt_explainer.hpp"
#include "puzzles/tilt/sequence_strip.hpp"
#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

/// Calls `refresh` whenever what Explain shows of a board may have changed.
void followLesson(Session& session, QObject* owner, const std::function<void()>& refresh) {
    follow(session, owner, Change::Mode | Change::Answers | Change::Controller | Change::Animation,
           [&session, refresh] {
               if (session.mode() == Mode::Explain && session.shows(Kind::Tilt)) refresh();
           });
}

/// Like a push button, it takes the focus only by Tab.
template <typename Button>
Button* choiceButton(const QString& text, const char* id, const std::function<void(bool)>& onClick) {
    auto* button = new Button;
    button->setText(text);
    button->setAccessibleName(text);
    button->setObjectName(id);
    button->setCheckable(true);
    button->setFocusPolicy(Qt::TabFocus);
    QObject::connect(button, &QAbstractButton::clicked, button, onClick);
    return button;
}

QWidget* searchControls(Session& session, TiltExplainer& explainer) {
    auto* strides = new QWidget;
    auto* row = new QHBoxLayout(strides);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(new QLabel(Text::tr("Step by")));
    row->addSpacing(6);
    auto* group = new QButtonGroup(strides);
    const auto add = [&](const QString& text, const char* id, Stride stride) {
        auto* button =
            choiceButton<QToolButton>(text, id, [&explainer, stride](bool) { explainer.setStride(stride); });
        button->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
        group->addButton(button, static_cast<int>(stride));
        row->addWidget(button);
    };
    add(Text::tr("Tilt"), "byTilt", Stride::Tilt);
    add(Text::tr("Set"), "bySet", Stride::Set);
    add(Text::tr("Layer"), "byLayer", Stride::Layer);

    auto* box = new QWidget;
    QVBoxLayout* layout = panelLayout(box);
    QPushButton* all = pushButton(Text::tr("Search with every ball again"), "searchAll",
                                  [&explainer] { explainer.showSearch(false); });
    layout->addWidget(strides);
    layout->addWidget(all);
    followLesson(session, box, [=, &session, &explainer] {
        box->setVisible(explainer.topic() == Topic::Search);
        all->setVisible(explainer.searchesFewBalls());
        const auto* lesson = dynamic_cast<const SearchLesson*>(session.animation().get());
        strides->setEnabled(lesson != nullptr && lesson->graph());
        if (lesson != nullptr) group->button(static_cast<int>(lesson->script().stride()))->setChecked(true);
    });
    return box;
}

QString challengeText(const FewBallsSpec& spec) {
    if (spec.starts.empty() || !spec.best || spec.best->status != TiltStatus::Optimal ||
        spec.best->lowerBound < 2)
        return {};
    const std::uint64_t target = spec.isWitness ? spec.board.solution->lowerBound : spec.best->lowerBound;
    return target < 2 ? QString() : fill(Text::tr("Can you do it in %1?"), tiltsText(target - 1));
}

QString outlookText(std::uint64_t used, const std::optional<TiltSolution>& rest) {
    if (used == 0 || !rest || rest->sequence == "") return {};
    if (rest->status == TiltStatus::Impossible)
        return Text::tr("From here they can no longer all be dropped.");
    if (rest->status != TiltStatus::Optimal) return {};
    return fill(Text::tr("%1 made, and at best %2 more: %3 in all."), used, rest->lowerBound,
                used + rest->lowerBound);
}

QLayout* tiltButtons(TiltExplainer& explainer) {
    auto* row = new QHBoxLayout;
    row->setSpacing(2);
    const auto add = [&](const char* text, const char* id, Heading heading) {
        QPushButton* button = pushButton(text, id, [&explainer, heading] { explainer.steer(heading); });
        button->setMinimumWidth(1);
        row->addWidget(button);
    };
    add("← L", "tiltLeft", Heading::West);
    add("→ R", "tiltRight", Heading::East);
    add("↑ U", "tiltUp", Heading::North);
    add("↓ D", "tiltDown", Heading::South);
    return row;
}

QWidget* fewBallsControls(Session& session, TiltExplainer& explainer) {
    auto* box = new QWidget;
    QVBoxLayout* layout = panelLayout(box);
    QLabel* claim = plainLabel({}, "fewBallsClaim");
    QLabel* challenge = headingLabel({});
    QLabel* outlook = plainLabel({}, "outlook");
    QPushButton* best =
        pushButton(Text::tr("Play their best"), "playBest", [&explainer] { explainer.playBest(); });
    QPushButton* search =
        pushButton(Text::tr("Show their search"), "searchFew", [&explainer] { explainer.showSearch(true); });
    QPushButton* hardest = pushButton(Text::tr("Choose the hardest again"), "chooseWitness",
                                      [&explainer] { explainer.choose(std::nullopt); });
    QPushButton* none = pushButton(Text::tr("Choose none"), "chooseNone",
                                   [&explainer] { explainer.choose(std::vector<Cell>()); });
    const auto addRow = [layout](QWidget* left, QWidget* right) {
        auto* row = new QHBoxLayout;
        for (QWidget* button : {left, right}) {
            button->setMinimumWidth(1);
            row->addWidget(button);
        }
        layout->addLayout(row);
    };
    layout->addWidget(claim);
    layout->addWidget(challenge);
    layout->addLayout(tiltButtons(explainer));
    layout->addWidget(new SequenceStrip(session));
    layout->addWidget(outlook);
    addRow(best, search);
    layout->addWidget(faintLabel(Text::tr("Click a cell to add its ball or take it away.")));
    addRow(none, hardest);
    followLesson(session, box, [=, &session, &explainer] {
        box->setVisible(explainer.topic() == Topic::FewBalls);
        if (box->isHidden()) return;
        const std::optional<FewBallsSpec> spec = explainer.fewBalls();
        const bool hasBalls = spec && !spec->starts.empty();
        claim->setText(spec ? spec->claim() : Text::tr("Searching…"));
        showText(challenge, spec ? challengeText(*spec) : QString());
        showText(outlook, hasBalls ? outlookText(session.playback().step(), explainer.rest()) : QString());
        best->setEnabled(hasBalls && spec->best && spec->best->sequence);
        search->setEnabled(hasBalls);
        none->setEnabled(hasBalls);
        hardest->setVisible(explainer.isChoiceOwn() && explainer.hasWitness());
    });
    return box;
}

}  // namespace

QWidget* tiltLessonPanel(const PanelContext& context) {
    Session& session = context.session;
    TiltExplainer& explainer = TiltExplainer::of(session);
    auto* panel = new QWidget;
    auto* numbers = choiceButton<QCheckBox>(Text::tr("Show each cell's fewest tilts"), "numberCells",
                                            [&explainer](bool isOn) { explainer.setNumbersCells(isOn); });
    QPushButton* resume =
        pushButton(Text::tr("Search again"), "explainAgain", [&explainer] { explainer.resume(); });
    QVBoxLayout* layout = panelLayout(panel);
    for (QWidget* widget : std::initializer_list<QWidget*>{resume, searchControls(session, explainer),
                                                           fewBallsControls(session, explainer), numbers})
        layout->addWidget(widget);
    layout->setAlignment(numbers, Qt::AlignLeft);
    followLesson(session, panel, [=, &explainer] {
        numbers->setVisible(explainer.topic() == Topic::FewBalls || explainer.topic() == Topic::Trap);
        numbers->setChecked(explainer.board().numbersCells);
        resume->setVisible(explainer.wasStopped());
    });
    return panel;
}

QWidget* whyButtons(Session& session) {
    TiltExplainer& explainer = TiltExplainer::of(session);
    QPushButton* shorter = pushButton(Text::tr("Why not shorter?"), "whyNotShorter", [&explainer] {
        explainer.showChapter(TiltChapter::Why);
        explainer.choose(std::nullopt);
    });
    QPushButton* impossible = pushButton(Text::tr("Why impossible?"), "whyImpossible",
                                         [&explainer] { explainer.showChapter(TiltChapter::Why); });
    auto* box = new QWidget;
    QVBoxLayout* layout = panelLayout(box);
    layout->addWidget(shorter);
    layout->addWidget(impossible);
    follow(session, box, Change::Answers | Change::Mode, [=, &session, &explainer] {
        if (!session.shows(Kind::Tilt)) return;
        shorter->setVisible(explainer.hasWitness());
        impossible->setVisible(explainer.board().isImpossible());
        box->setVisible(session.mode() == Mode::Watch);
    });
    return box;
}

}  // namespace mazestep
