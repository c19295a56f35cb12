#include "window/cases/case_table.hpp"

#include <QHeaderView>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <array>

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

        QRect used;
        QRect area = option.rect.adjusted(12, 5, -10, -5);
        painter->setPen(theme.faintInk);
        painter->drawText(area, Qt::AlignTop | Qt::AlignLeft, index.data(CaseModel::TitleRole).toString(),
                          &used);
        const auto drawFitted = [&](const QRect& rect, Qt::Alignment alignment, int role) {
            const QString text = index.data(role).toString();
            painter->drawText(rect, static_cast<int>(alignment),
                              painter->fontMetrics().elidedText(text, Qt::ElideRight, rect.width()), &used);
        };
        drawFitted(area.adjusted(used.width() + 6, 0, 0, 0), Qt::AlignTop | Qt::AlignRight,
                   CaseModel::FigureRole);
        QFont bold = option.font;
        bold.setBold(true);
        painter->setFont(bold);
        if (const QVariant value = index.data(CaseModel::MarkRole); value.isValid()) {
            const auto mark = static_cast<Mark>(value.toInt());
            painter->setPen(std::array{theme.good, theme.bad, theme.bad, theme.faintInk}[value.toUInt()]);
            painter->drawText(area, Qt::AlignBottom | Qt::AlignRight, markText(mark), &used);
            area.setRight(used.left() - 6);
        }
        painter->setPen(theme.ink);
        drawFitted(area, Qt::AlignBottom | Qt::AlignLeft, Qt::DisplayRole);
        painter->setFont(option.font);
        drawFitted(area.adjusted(used.width() + 6, 0, 0, 0), Qt::AlignBottom | Qt::AlignLeft,
                   CaseModel::CauseRole);
        painter->restore();
    }
};

}  // namespace

CaseTable::CaseTable(Session& session) : session_(session) {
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
    follow(session_, this, Change::Case, [this] { selectCurrentCase(true); });
    // Answers that arrive may move the current case, but must not take the list from under the user.
    connect(&session_.order(), &CaseOrder::changed, this, [this] { selectCurrentCase(false); });
    connect(&session_.order(), &CaseOrder::rearranged, this, &QTableView::scrollToTop);
}

void CaseTable::selectCurrentCase(bool scrolls) {
    const QScopedValueRollback following(isFollowing_, true);
    const std::optional<std::size_t> row = session_.order().rowOf(session_.caseIndex());
    const QModelIndex current = row ? model()->index(static_cast<int>(*row), 0) : QModelIndex();
    setAutoScroll(false);
    if (current != currentIndex() || !selectionModel()->isSelected(current))
        selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect);
    setAutoScroll(true);
    if (scrolls && row) scrollTo(current);
}

void CaseTable::currentChanged(const QModelIndex& current, const QModelIndex& previous) {
    QTableView::currentChanged(current, previous);
    if (current.isValid() && !isFollowing_)
        session_.showCase(session_.order().caseAt(static_cast<std::size_t>(current.row())));
}

}  // namespace mazestep
