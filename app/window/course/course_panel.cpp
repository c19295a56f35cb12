#include "window/course/course_panel.hpp"

#include "render/figures.hpp"
#include "render/text.hpp"
#include "session/explainer.hpp"
#include "window/course/code_view.hpp"
#include "window/course/diagram_view.hpp"
#include "window/course/question_box.hpp"
#include "window/flows/judge_flow.hpp"

namespace mazestep {
namespace {

constexpr int mostCounts = 3;

/// Each count stands above its name.
QWidget* countsRow() {
    auto* row = new QWidget;
    row->setObjectName("counts");
    auto* grid = new QGridLayout(row);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(0);
    for (int column = 0; column < mostCounts; ++column) {
        for (int line = 0; line < 2; ++line) {
            QLabel* label = line == 0 ? headingLabel({}) : faintLabel();
            label->setAlignment(Qt::AlignHCenter | Qt::AlignTop);
            label->setMinimumWidth(1);
            grid->addWidget(label, line, column);
        }
    }
    return row;
}

}  // namespace

CoursePanel::CoursePanel(const PanelContext& context)
    : session_(context.session),
      chapters_(new QButtonGroup(this)),
      chapterButtons_(buildChapterButtons()),
      title_(headingLabel({})),
      text_(plainLabel({}, "chapterText")),
      counts_(countsRow()),
      offer_(pushButton(Text::tr("Back to your own maze"), "offer",
                        [this] { explainer().setBorrowing(!explainer().isBorrowing()); })),
      controls_(puzzlePanels(Mode::Explain, context)),
      next_(pushButton(fill(Text::tr("Next: %1"), 2), "nextChapter",
                       [this] { explainer().showChapter(explainer().chapterIndex() + 1); })),
      counting_(faintLabel(Text::tr("The program counts rows and columns from 0."))),
      views_(new QTabBar),
      language_(new QComboBox),
      starter_(pushButton(Text::tr("Save the starter, and open it in Judge…"), "saveStarter",
                          [&judging = context.judging] { judging.saveStarter(); })),
      codeChoices_(buildCodeChoices(context)),
      diagram_(new DiagramView(session_)),
      code_(new CodeView(session_)) {
    title_->setObjectName("chapterTitle");
    for (QWidget* widget : std::initializer_list<QWidget*>{title_, offer_, starter_})
        widget->setMinimumWidth(1);
    auto* head = new QHBoxLayout;
    head->addWidget(title_, 1);
    head->addWidget(chapterButtons_);
    QVBoxLayout* layout = panelLayout(this);
    layout->setSpacing(6);
    layout->addLayout(head);
    for (QWidget* widget : std::initializer_list<QWidget*>{text_, counts_, offer_, new QuestionBox(context),
                                                           controls_, starter_, diagram_, codeChoices_})
        layout->addWidget(widget);
    layout->addWidget(code_, 1);
    for (const Puzzle* puzzle : puzzles()) {
        if (QWidget* figure = dynamic_cast<const WindowPuzzle&>(*puzzle).makeFigure(session_)) {
            figures_[puzzle->traits().kind] = figure;
            layout->addWidget(figure, 1);
        }
    }
    layout->addWidget(next_, 0, Qt::AlignRight);
    layout->addStretch();
    follow(session_, this,
           Change::Mode | Change::Controller | Change::Animation | Change::Answers | Change::Mazes,
           [this] { refresh(); });
}

QWidget* CoursePanel::buildChapterButtons() {
    auto* buttons = new QWidget;
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    for (int index = 0; index < static_cast<int>(Explainer::chapterCount); ++index) {
        auto* button = new QToolButton;
        button->setObjectName("chapter" + toText(index + 1));
        button->setText(toText(index + 1));
        button->setAccessibleName(button->text());
        button->setCheckable(true);
        button->setFocusPolicy(Qt::TabFocus);
        button->setMinimumWidth(fontMetrics().height() * 8 / 5);
        chapters_->addButton(button, index);
        row->addWidget(button);
    }
    connect(chapters_, &QButtonGroup::idClicked, this, [this](int index) { explainer().showChapter(index); });
    return buttons;
}

QWidget* CoursePanel::buildCodeChoices(const PanelContext& context) {
    views_->setObjectName("courseViews");
    views_->setAccessibleName(Text::tr("Search graph"));
    views_->addTab(Text::tr("Graph"));
    views_->addTab(Text::tr("Program"));
    views_->setDrawBase(false);
    views_->setUsesScrollButtons(false);
    views_->setFocusPolicy(Qt::TabFocus);
    connect(views_, &QTabBar::currentChanged, this, &CoursePanel::refresh);

    language_->setObjectName("codeLanguage");
    language_->setAccessibleName(Text::tr("Programming language"));
    language_->setFocusPolicy(Qt::TabFocus);
    for (const LanguageNames& names : languages) language_->addItem(toText(std::string(names.title)));
    connect(language_, &QComboBox::activated, this, [this, &settings = context.settings](int index) {
        CourseChoices choices = session_.course();
        choices.language = languages[index].language;
        settings.setCodeLanguage(toText(std::string(languages[index].id)));
        session_.setCourse(choices);
    });
    auto* choices = new QWidget;
    auto* row = new QHBoxLayout(choices);
    row->setContentsMargins({});
    row->addWidget(views_);
    counting_->setMinimumWidth(1);
    row->addWidget(counting_, 1);
    row->addStretch();
    row->addWidget(language_);
    return choices;
}

void CoursePanel::refresh() {
    if (session_.mode() != Mode::Explain || session_.maze() == nullptr) return;
    const bool hasControls = !session_.course().isPresenting;
    const Chapter chapter = explainer().chapter();
    const QStringList titles = explainer().chapterTitles();
    const auto index = static_cast<int>(explainer().chapterIndex());
    for (int each = 0; each < titles.size(); ++each) {
        chapters_->button(each)->setToolTip(titles[each]);
        chapters_->button(each)->setAccessibleName(titles[each]);
    }
    chapters_->button(index)->setChecked(true);
    title_->setText(titles[index]);
    text_->setText(chapter.text);
    showCounts(chapter);
    offer_->setText(explainer().isBorrowing() ? Text::tr("Back to your own maze") : chapter.offer);
    offer_->setAccessibleName(offer_->text());
    offer_->setVisible(hasControls && !offer_->text().isEmpty());
    starter_->setVisible(hasControls && index == titles.size() - 1);
    next_->setText(fill(Text::tr("Next: %1"), titles.value(index + 1)));
    next_->setAccessibleName(next_->text());
    next_->setVisible(hasControls && index + 1 < titles.size());
    diagram_->setVisible(chapter.showsDiagram);
    for (QWidget* controls : {chapterButtons_, controls_}) controls->setVisible(hasControls);

    const bool showsFigure = explainer().showsFigure() && views_->currentIndex() == 0;
    codeChoices_->setVisible(hasControls && chapter.showsCode);
    views_->setVisible(explainer().showsFigure());
    counting_->setVisible(!explainer().showsFigure());
    language_->setCurrentIndex(static_cast<int>(session_.course().language));
    language_->setVisible(!showsFigure);
    code_->setVisible(chapter.showsCode && !showsFigure);
    for (const auto& [kind, figure] : figures_) figure->setVisible(showsFigure && session_.shows(kind));
}

void CoursePanel::showCounts(const Chapter& chapter) {
    auto* grid = qobject_cast<QGridLayout*>(counts_->layout());
    counts_->setVisible(!chapter.counts.empty());
    for (int column = 0; column < mostCounts; ++column) {
        const auto [name, count] =
            column < std::ssize(chapter.counts) ? chapter.counts[column] : std::pair<QString, QString>();
        showText(qobject_cast<QLabel*>(grid->itemAtPosition(0, column)->widget()), count);
        showText(qobject_cast<QLabel*>(grid->itemAtPosition(1, column)->widget()), name);
    }
}

}  // namespace mazestep
