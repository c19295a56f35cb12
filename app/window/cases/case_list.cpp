#include "window/cases/case_list.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>

#include "render/text.hpp"
#include "window/cases/case_model.hpp"
#include "window/widgets/widgets.hpp"

namespace mazestep {
namespace {

class CaseDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Theme& theme = themeOf(option.widget);
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected)) {
            painter->fillRect(option.rect, blend(option.palette.color(QPalette::Base), theme.cycle, 0.16));
            painter->fillRect(option.rect.adjusted(0, 0, 3 - option.rect.width(), 0), theme.cycle);
        }
        painter->setPen(theme.cycle);
        if (option.state.testFlag(QStyle::State_HasFocus))
            painter->drawRect(option.rect.adjusted(0, 0, -1, -1));

        QRect area = option.rect.adjusted(12, 5, -10, -5);
        painter->setPen(theme.faintInk);
        painter->drawText(area, Qt::AlignTop | Qt::AlignLeft, fill(Text::tr("Case %1"), index.row() + 1));
        painter->drawText(area, Qt::AlignTop | Qt::AlignRight, index.data(CaseModel::SizeRole).toString());
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        if (const QVariant value = index.data(CaseModel::MarkRole); value.isValid()) {
            const auto mark = static_cast<Mark>(value.toInt());
            QRect used;
            painter->setPen(std::array{theme.good, theme.bad, theme.bad, theme.faintInk}[value.toUInt()]);
            painter->drawText(area, Qt::AlignBottom | Qt::AlignRight, markText(mark), &used);
            area.setRight(used.left() - 6);
        }
        painter->setPen(theme.ink);
        painter->drawText(
            area, Qt::AlignBottom | Qt::AlignLeft,
            painter->fontMetrics().elidedText(index.data().toString(), Qt::ElideRight, area.width()));
        painter->restore();
    }
};

}  // namespace

CaseList::CaseList(Session& session) : session_(session) {
    setObjectName("cases");
    setAccessibleName(Text::tr("Cases"));
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::TabFocus);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setSelectionMode(SingleSelection);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new CaseDelegate(this));
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(2 * fontMetrics().height() + 12);
    horizontalHeader()->hide();
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    QTableView::setModel(new CaseModel(session, this));
    follow(session_, this, Change::Mazes, [this] { selectCurrentCase(); });
}

void CaseList::selectCurrentCase() {
    const QScopedValueRollback following(isFollowing_, true);
    const QModelIndex current = model()->index(static_cast<int>(session_.caseIndex()), 0);
    if (current != currentIndex() || !selectionModel()->isSelected(current))
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
}

void CaseList::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !isFollowing_) session_.showCase(static_cast<std::size_t>(current.row()));
}

}  // namespace mazestep
