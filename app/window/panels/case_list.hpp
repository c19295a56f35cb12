#pragma once

#include <QTableView>

#include "session/check/checker.hpp"

namespace mazestep {

/// A table, not a list: it lays out 20,000 rows of one height in no time.
class CaseList : public QTableView {
public:
    CaseList(Session& session, const Checker& checker);

protected:
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;

private:
    void selectCurrentCase();

    Session& session_;
    bool isFollowing_ = false;
};

}  // namespace mazestep
