#include "window/cases/case_words.hpp"

#include <QStringList>
#include <span>

#include "render/text.hpp"

namespace mazestep {
namespace {

QString tallyText(const CaseOrder& order, std::span<const CaseFilter> filters) {
    QStringList parts;
    for (const CaseFilter filter : filters)
        if (const std::size_t count = order.countOf(filter))
            parts << fill(Text::tr("%2 %1"), filterName(filter), countText(count)).replace(' ', QChar::Nbsp);
    return parts.join(", ");
}

}  // namespace

QString filterName(CaseFilter filter) {
    switch (filter) {
        case CaseFilter::Solved: return Text::tr("solved");
        case CaseFilter::OverLimit: return Text::tr("over the limit");
        case CaseFilter::Impossible: return Text::tr("impossible");
        case CaseFilter::Unproved: return Text::tr("unproved");
        case CaseFilter::Unfinished: return Text::tr("unfinished");
        case CaseFilter::Right: return Text::tr("judged right");
        case CaseFilter::Wrong: return Text::tr("judged wrong");
        case CaseFilter::NotJudged: return Text::tr("not judged");
        default: return Text::tr("all cases");
    }
}

QString sortName(const Session& session, const CaseSort& sort) {
    if (sort.by == CaseSort::By::Measure)
        return session.puzzle().words().measures.value(static_cast<qsizetype>(sort.measure));
    return sort.by == CaseSort::By::Size ? Text::tr("Size") : Text::tr("Number");
}

QString caseCountText(Session& session) {
    const std::size_t all = session.document().cases().size();
    const std::size_t shown = session.order().rowCount();
    return shown == all ? fill(Text::tr("%1 cases"), countText(all))
                        : fill(Text::tr("%1 of %2"), countText(shown), countText(all));
}

QString caseSummaryText(Session& session) {
    const CaseOrder& order = session.order();
    QStringList lines{tallyText(order, statusFilters), tallyText(order, verdictFilters)};
    const bool filters = order.applies(order.filter());
    const bool sorts = order.applies(order.sort());
    if (filters && order.filter() != CaseFilter::All)
        lines << fill(Text::tr("Showing only: %1"), filterName(order.filter()));
    if (sorts && order.sort() != CaseSort{})
        lines << fill(Text::tr("Sorted by: %1"),
                      sortName(session, order.sort()) + (order.sort().isDescending ? " ↓" : " ↑"));
    if ((!filters || !sorts) && order.isSecret())
        lines << Text::tr("Sorting and filtering by answer pause while answers are hidden.");
    else if (!filters)
        lines << Text::tr("The filter pauses until your program is judged again.");
    lines.removeAll(QString());
    return lines.join('\n');
}

}  // namespace mazestep
