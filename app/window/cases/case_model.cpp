#include "window/cases/case_model.hpp"

#include "render/text.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {

CaseModel::CaseModel(Session& session, QObject* parent) : QAbstractListModel(parent), session_(session) {
    follow(session_, this, Change::Mazes | Change::Answers | Change::Secrecy | Change::Mode,
           [this] { refresh(); });
    connect(&session_.checker(), &Checker::changed, this, &CaseModel::refresh);
    refresh();
}

void CaseModel::refresh() {
    const auto rows = static_cast<int>(session_.document().cases().size());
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

QVariant CaseModel::data(const QModelIndex& index, int role) const {
    const std::vector<Maze>& cases = session_.document().cases();
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.isValid() || row >= cases.size()) return {};
    const std::optional<Trial>& trial = session_.checker().trial();
    const CaseCheck* check = trial && row < trial->report.cases.size() ? &trial->report.cases[row] : nullptr;
    switch (role) {
        case Qt::DisplayRole: return answerAt(row);
        case SizeRole: return fill("%1×%2", cases[row].grid.height(), cases[row].grid.width());
        case MarkRole: return check != nullptr ? QVariant(static_cast<int>(check->mark)) : QVariant();
        case Qt::AccessibleTextRole: return fill(Text::tr("Case %1: %2"), row + 1, answerAt(row));
        case Qt::AccessibleDescriptionRole: return check != nullptr ? markText(check->mark) : QString();
        default: return {};
    }
}

}  // namespace mazestep
