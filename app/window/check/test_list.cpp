#include "window/check/test_list.hpp"

#include <QHeaderView>
#include <algorithm>

#include "render/text.hpp"
#include "window/check/check_report.hpp"

namespace mazestep {

TestList::TestList() {
    setObjectName("tests");
    setAccessibleName(Text::tr("Tests"));
    setColumnCount(3);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

void TestList::showTests(std::span<const TestRecord> tests, int mostRows) {
    // Within one run the list only grows, and between two it is empty.
    if (std::ssize(tests) < topLevelItemCount()) clear();
    for (const TestRecord& test : tests.subspan(topLevelItemCount())) {
        const bool hasPassed = test.verdict == Verdict::Passed;
        auto* row =
            new QTreeWidgetItem(this, {(hasPassed ? "✓ " : "✗ ") + toText(test.name),
                                       secondsText(test.processorSeconds), mebibytesText(test.peakBytes)});
        row->setToolTip(0, toText(test.name) + ": " + verdictText(test.verdict));
        QFont rowFont = font();
        rowFont.setBold(!hasPassed);
        row->setFont(0, rowFont);
        for (const int column : {1, 2}) row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        showLatest();
    }
    setVisible(!tests.empty());
    if (!tests.empty())
        setFixedHeight(std::min(topLevelItemCount(), mostRows) * sizeHintForRow(0) + 2 * frameWidth());
}

void TestList::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    showLatest();
}

void TestList::showLatest() {
    scrollToBottom();
    // The user's own tests go on after a failure.
    if (const QList<QTreeWidgetItem*> failed = findItems("✗", Qt::MatchStartsWith); !failed.isEmpty())
        scrollToItem(failed.front());
}

}  // namespace mazestep
