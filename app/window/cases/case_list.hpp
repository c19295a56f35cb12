#pragma once

#include <QTableView>

#include "session/session.hpp"

namespace mazestep {

/// This is a table rather than a list, since a table lays out 20,000 rows of one height in no time.
class CaseList : public QTableView {
public:
    explicit CaseList(Session& session);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void selectCurrentCase();

    Session& session_;
    bool isFollowing_ = false;
};

}  // namespace mazestep
