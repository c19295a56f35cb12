#include "window/panels/case_model.hpp"

#include "mazestep/printable.hpp"
#include "render/captions.hpp"
#include "render/text.hpp"

namespace mazestep {

CaseModel::CaseModel(Session& session, const Checker& checker, QObject* parent)
    : QAbstractListModel(parent), session_(session), checker_(checker) {
    connect(&session_, &Session::changed, this, &CaseModel::refresh);
    connect(&checker_, &Checker::changed, this, &CaseModel::refresh);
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
    constexpr std::size_t longestShown = 60;
    const Answer* answer = session_.answers().at(index);
    if (session_.hidesAnswers()) return Text::tr("hidden");
    if (answer == nullptr) return session_.answers().isWorking() ? "…" : Text::tr("not solved");
    if (answer->text.empty()) return answer->tilt ? Text::tr("no tilt needed") : Text::tr("unfinished");
    const QString text = toText(printable(answer->text, longestShown));
    return answer->tilt && answer->tilt->status == TiltStatus::Feasible ? fill(Text::tr("unproved: %1"), text)
                                                                        : text;
}

QVariant CaseModel::data(const QModelIndex& index, int role) const {
    const std::vector<Maze>& cases = session_.document().cases();
    const auto row = static_cast<std::size_t>(index.row());
    if (!index.isValid() || row >= cases.size()) return {};
    const std::optional<Trial>& trial = checker_.trial();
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
