#include "window/check/class_table.hpp"

#include <QDir>
#include <QHeaderView>
#include <QStyledItemDelegate>

#include "render/text.hpp"
#include "window/check/check_report.hpp"
#include "window/flows/judge_flow.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

class RoomyCells : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(8, 6);
    }
};

QTreeWidget* plainTable(const QString& name, const char* id, const QStringList& headings) {
    auto* table = new QTreeWidget;
    table->setObjectName(id);
    table->setAccessibleName(name);
    table->setHeaderLabels(headings);
    table->setItemDelegate(new RoomyCells(table));
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setAllColumnsShowFocus(true);
    table->setFocusPolicy(Qt::TabFocus);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table->setMinimumHeight(4 * table->fontMetrics().height());
    return table;
}

/// Keeps the rows that are there, and with them the scrolling and the selection.
void showRows(QTreeWidget* table, const std::vector<QStringList>& rows) {
    if (table->topLevelItemCount() != std::ssize(rows)) table->clear();
    for (int row = 0; row < std::ssize(rows); ++row) {
        QTreeWidgetItem* item =
            row < table->topLevelItemCount() ? table->topLevelItem(row) : new QTreeWidgetItem(table);
        for (int column = 0; column < table->columnCount(); ++column)
            item->setText(column, rows[row].value(column));
    }
}

QStringList wordsOf(const ClassResults::Row& row) {
    const ClassResults::Cells cells = ClassResults::cellsOf(row);
    if (!row.judged) return {toText(row.name)};
    const QString remark = factText(remarkOn(*row.judged).value_or(Fact()));
    if (row.judged->error)
        return {toText(row.name), {}, "✗ " + Text::tr("Compile error"), {}, {}, {}, remark};
    const TestResult& result = row.judged->result;
    return {toText(row.name),
            result.kind ? puzzleOf(*result.kind).words().name : QString(),
            (result.failure ? "✗ " : "✓ ") + verdictText(result.verdict()),
            toText(cells[3]),
            secondsText(result.slowestSeconds),
            mebibytesText(result.peakBytes),
            remark};
}

QString namesText(const std::vector<std::string>& names) {
    QStringList words;
    for (const std::string& name : names) words << toText(name);
    return words.isEmpty() ? Text::tr("none") : words.join(", ");
}

}  // namespace

ClassTable::ClassTable(const PanelContext& context)
    : session_(context.session),
      summary_(plainLabel({}, "classSummary")),
      ownTests_(pushButton(Text::tr("Use my own tests…"), "ownTests",
                           [&judging = context.judging] { judging.switchTests(); })),
      csv_(pushButton(Text::tr("Save as CSV…"), "saveCsv",
                      [&judging = context.judging] { judging.saveCsv(); })),
      programs_(plainTable(
          Text::tr("Programs"), "classPrograms",
          {Text::tr("Program"), Text::tr("Problem"), Text::tr("Verdict"), Text::tr("First failing test"),
           Text::tr("Time"), Text::tr("Memory"), Text::tr("Diagnosis, or what was seen")})),
      tests_(plainTable(Text::tr("Tests"), "classTests",
                        {Text::tr("Test"), Text::tr("The programs that it fails")})) {
    summary_->setMinimumWidth(1);
    tests_->setSelectionMode(QAbstractItemView::NoSelection);
    auto* head = new QHBoxLayout;
    head->addWidget(summary_, 1);
    head->addWidget(ownTests_);
    head->addWidget(csv_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 6, 0, 4);
    layout->addLayout(head);
    layout->addWidget(programs_, 3);
    layout->addWidget(tests_, 2);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(programs_, signal, this, [this](QTreeWidgetItem* item) {
            session_.classChecker().show(programs_->indexOfTopLevelItem(item));
        });
    connect(&session_.classChecker(), &ClassChecker::changed, this, &ClassTable::refresh);
    follow(session_, this, Change::Mode | Change::Controller, [this] { refresh(); });
}

void ClassTable::refresh() {
    const ClassChecker& checker = session_.classChecker();
    // A room that is shown one failing maze must not see everyone's marks.
    setVisible(session_.mode() == Mode::Judge && checker.hasClass() && !session_.course().isPresenting);
    if (isHidden()) return;
    const ClassResults& results = checker.results();
    const bool hasVerdicts = results.judgedCount() > 0;
    if (!checker.tests().isUsable())
        summary_->setText(Text::tr("Nothing was run, since a right program may fail on the tests below."));
    else if (hasVerdicts || checker.isRunning())
        summary_->setText(fill(Text::tr("Judged: %1 of %2. Accepted: %3."), results.judgedCount(),
                               results.rows.size(), results.acceptedNames().size()));
    else
        summary_->setText(fill(Text::tr("Programs in %1: %2."), shownName(QDir::cleanPath(checker.folder())),
                               results.rows.size()));
    ownTests_->setText(checker.testsFolder().isEmpty() ? Text::tr("Use my own tests…")
                                                       : Text::tr("Use the built-in tests"));
    ownTests_->setAccessibleName(ownTests_->text());
    csv_->setEnabled(hasVerdicts && !checker.isRunning());
    refreshPrograms();
    refreshTests();
}

void ClassTable::refreshPrograms() {
    const ClassChecker& checker = session_.classChecker();
    std::vector<QStringList> rows;
    for (const ClassResults::Row& row : checker.results().rows) rows.push_back(wordsOf(row));
    showRows(programs_, rows);
    programs_->setCurrentItem(
        checker.shownRow() ? programs_->topLevelItem(static_cast<int>(*checker.shownRow())) : nullptr);
}

void ClassTable::refreshTests() {
    const ClassChecker& checker = session_.classChecker();
    std::vector<QStringList> rows;
    for (const TestFault& fault : checker.tests().faults)
        rows.push_back({toText(fault.place), fill(fault.isMended ? Text::tr("Used in the judge's format: %1")
                                                                 : Text::tr("Not judge-legal: %1"),
                                                  fault.cause)});
    if (!checker.testsFolder().isEmpty() && checker.results().judgedCount() > 0) {
        for (const ClassResults::Catch& caught : checker.results().catches())
            rows.push_back({toText(caught.test), namesText(caught.programs)});
        rows.push_back({Text::tr("Pass them all"), namesText(checker.results().acceptedNames())});
    }
    showRows(tests_, rows);
    tests_->setVisible(!rows.empty());
}

}  // namespace mazestep
