#include "window/cases/case_list.hpp"

#include <QActionGroup>
#include <QMenu>
#include <array>
#include <functional>
#include <span>
#include <vector>

#include "mazestep/input.hpp"
#include "render/text.hpp"
#include "window/cases/case_table.hpp"
#include "window/cases/case_words.hpp"
#include "window/flows/dialogs.hpp"
#include "window/widgets/icons.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

/// The group's parent is the menu that gets the item.
QAction* addChoiceItem(QActionGroup* group, const QString& text, bool isChecked,
                       const std::function<void()>& choose) {
    QAction* action = group->addAction(qobject_cast<QMenu*>(group->parent())->addAction(text, group, choose));
    action->setCheckable(true);
    action->setChecked(isChecked);
    return action;
}

void fillSortMenu(QMenu* menu, Session& session) {
    CaseOrder& order = session.order();
    const CaseSort current = order.sort();
    // Whoever sorts by a quantity most often looks for the largest.
    std::vector<CaseSort> sorts{{}, {.by = CaseSort::By::Size, .isDescending = true}};
    while (static_cast<qsizetype>(sorts.size()) < 2 + session.puzzle().words().measures.size())
        sorts.push_back({.by = CaseSort::By::Measure, .measure = sorts.size() - 2, .isDescending = true});
    auto* quantities = new QActionGroup(menu);
    for (const CaseSort& sort : sorts)
        addChoiceItem(quantities, sortName(session, sort),
                      sort.by == current.by && sort.measure == current.measure,
                      [&order, sort] { order.setSort(sort); })
            ->setEnabled(order.applies(sort));
    menu->addSeparator();
    auto* directions = new QActionGroup(menu);
    for (const bool isDescending : {false, true})
        addChoiceItem(
            directions, isDescending ? Text::tr("Largest first") : Text::tr("Smallest first"),
            isDescending == current.isDescending, [&order, current, isDescending] {
                order.setSort({.by = current.by, .measure = current.measure, .isDescending = isDescending});
            });
}

void fillFilterMenu(QMenu* menu, Session& session) {
    CaseOrder& order = session.order();
    auto* choices = new QActionGroup(menu);
    const auto addGroup = [&](std::span<const CaseFilter> filters) {
        for (const CaseFilter filter : filters) {
            if (order.countOf(filter) == 0 && filter != order.filter()) continue;
            QString text = filterName(filter);
            text[0] = text[0].toUpper();
            if (order.applies(filter)) text += '\t' + countText(order.countOf(filter));
            addChoiceItem(choices, text, filter == order.filter(),
                          [&order, filter] { order.setFilter(filter); });
        }
        menu->addSeparator();
    };
    addGroup(std::array{CaseFilter::All});
    addGroup(statusFilters);
    addGroup(verdictFilters);
}

QToolButton* headButton(const QString& name, const char* id, const char* glyph, QObject* owner) {
    QToolButton* button = actionButton(new QAction(glyphIcon(glyph), name, owner));
    button->setObjectName(id);
    button->setIconSize({16, 16});
    return button;
}

/// The menu is filled each time that it opens, so its counts are those of that moment.
void giveMenu(QToolButton* button, Session& session, void (*fillMenu)(QMenu*, Session&)) {
    QObject::connect(button, &QToolButton::clicked, button, [button, &session, fillMenu] {
        auto* menu = new QMenu(button);
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(menu, session);
        menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
    });
}

}  // namespace

CaseList::CaseList(Session& session) {
    QLabel* count = headingLabel({});
    count->setObjectName("caseCount");
    count->setMinimumWidth(1);
    QLabel* summary = faintLabel({}, "caseSummary");
    summary->setMinimumWidth(1);
    QToolButton* sort = headButton(Text::tr("Sort the cases"), "sortCases", "sort", this);
    QToolButton* filter = headButton(Text::tr("Filter the cases"), "filterCases", "filter", this);
    QToolButton* goTo = headButton(Text::tr("Go to case"), "goToCase", "go-to", this);
    giveMenu(sort, session, fillSortMenu);
    giveMenu(filter, session, fillFilterMenu);
    connect(goTo, &QToolButton::clicked, this, [this, &session] { askCase(window(), session); });

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(count, 1);
    for (QToolButton* button : {sort, filter, goTo}) row->addWidget(button);
    auto* head = new QWidget;
    auto* headLayout = new QVBoxLayout(head);
    headLayout->setContentsMargins(12, 4, 4, 6);
    headLayout->setSpacing(0);
    headLayout->addLayout(row);
    headLayout->addWidget(summary);
    QVBoxLayout* layout = panelLayout(this);
    layout->setSpacing(0);
    layout->addWidget(head);
    layout->addWidget(new CaseTable(session), 1);

    const auto refresh = [&session, head, count, summary] {
        const std::size_t cases = session.document().cases().size();
        head->setVisible(cases > 1 || session.order().rowCount() != cases);
        count->setText(caseCountText(session));
        showText(summary, caseSummaryText(session));
    };
    connect(&session.order(), &CaseOrder::changed, this, refresh);
    follow(session, this, Change::Case, refresh);
}

void askCase(QWidget* window, Session& session) {
    const std::size_t count = session.document().cases().size();
    const auto numberIn = [](const QString& text) {
        return parseCount(text.trimmed().toStdString()).value_or(0);
    };
    askText(
        window, Text::tr("Go to case"), fill(Text::tr("A case from 1 to %1."), countText(count)),
        toText(session.caseIndex() + 1),
        [numberIn, count](const QString& text) { return numberIn(text) >= 1 && numberIn(text) <= count; },
        [numberIn, &session](const QString& text) { session.order().goTo(numberIn(text) - 1); });
}

}  // namespace mazestep
