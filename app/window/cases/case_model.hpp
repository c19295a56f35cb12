#pragma once

#include <QAbstractListModel>

#include "session/session.hpp"

namespace mazestep {

/// One row a case. The display text is its answer.
class CaseModel : public QAbstractListModel {
public:
    enum Role : std::uint16_t { SizeRole = Qt::UserRole, MarkRole };

    CaseModel(Session& session, QObject* parent);

    int rowCount(const QModelIndex& parent = {}) const override { return parent.isValid() ? 0 : rows_; }
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void refresh();
    QString answerAt(std::size_t index) const;

    Session& session_;
    int rows_ = 0;
};

}  // namespace mazestep
