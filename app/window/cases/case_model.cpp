#include "window/cases/case_model.hpp"

#include "render/text.hpp"
#include "window/cases/case_words.hpp"

namespace mazestep {

CaseModel::CaseModel(Session& session, QObject* parent) : QAbstractListModel(parent), session_(session) {
    connect(&session_.order(), &CaseOrder::changed, this, &CaseModel::refresh);
    refresh();
}

void CaseModel::refresh() {
    const auto rows = static_cast<int>(session_.order().rowCount());
    if (rows != rows_) {
        beginResetModel();
        rows_ = rows;
        endResetModel();
    } else if (rows > 0) {
        emit dataChanged(index(0), index(rows - 1));
    }
}

QString CaseModel::answerAt(std::size_t index) const {
    const Answer* answer = session_.answers().at(index);
    if (session_.hidesAnswerOf(index)) return Text::tr("hidden");
    if (answer == nullptr) return session_.answers().isWorking() ? "…" : Text::tr("not solved");
    return session_.puzzle().labelOf(*answer);
}

QString CaseModel::figureAt(std::size_t index) const {
    const CaseOrder& order = session_.order();
    if (const std::optional<std::uint64_t> measure = order.sortedMeasureOf(index))
        return (order.statusOf(index) == CaseFilter::OverLimit ? "≥ " : "") + countText(*measure);
    const Grid& grid = session_.document().cases()[index].grid;
    return fill("%1×%2", grid.height(), grid.width());
}

QString CaseModel::causeAt(std::size_t index) const {
    const std::optional<CaseFilter> status = session_.order().statusOf(index);
    return status == CaseFilter::OverLimit || status == CaseFilter::Impossible ? filterName(*status)
                                                                               : QString();
}

QVariant CaseModel::data(const QModelIndex& index, int role) const {
    const CaseOrder& order = session_.order();
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.isValid() || row >= order.rowCount()) return {};
    const std::size_t shown = order.caseAt(row);
    if (shown >= session_.document().cases().size()) return {};
    const std::optional<Mark> mark = order.markOf(shown);
    switch (role) {
        case Qt::DisplayRole: return answerAt(shown);
        case TitleRole: return fill(Text::tr("Case %1"), shown + 1);
        case FigureRole: return figureAt(shown);
        case CauseRole: return causeAt(shown);
        case MarkRole: return mark ? QVariant(static_cast<int>(*mark)) : QVariant();
        case Qt::AccessibleTextRole:
            return fill(Text::tr("Case %1: %2"), shown + 1,
                        (answerAt(shown) + ' ' + causeAt(shown)).trimmed());
        case Qt::AccessibleDescriptionRole: return mark ? markText(*mark) : QString();
        default: return {};
    }
}

}  // namespace mazestep
