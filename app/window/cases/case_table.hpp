#pragma once

#include <QTableView>

#include "session/session.hpp"

namespace mazestep {

/// The rows of the case list. A table, unlike a list view, lays out 20,000 rows of one height in no time.
class CaseTable : public QTableView {
public:
    explicit CaseTable(Session& session);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void selectCurrentCase(bool scrolls);

    Session& session_;
    bool isFollowing_ = false;
};

}  // namespace mazestep
