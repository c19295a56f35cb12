#pragma once

#include <QAbstractListModel>

#include "session/session.hpp"

namespace mazestep {

/// One row for each case that CaseOrder lists. The display text is its answer.
class CaseModel : public QAbstractListModel {
public:
    enum Role : std::uint16_t {
        TitleRole = Qt::UserRole,
        FigureRole,  ///< the size, or the measure that the list is sorted by
        CauseRole,   ///< why there is no solution, if there is none
        MarkRole
    };

    CaseModel(Session& session, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    QString answerAt(std::size_t index) const;
    QString figureAt(std::size_t index) const;
    QString causeAt(std::size_t index) const;

    Session& session_;
    int rows_ = 0;
};

}  // namespace mazestep
