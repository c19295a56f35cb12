#pragma once

#include <QWidget>

#include "session/session.hpp"

namespace mazestep {

/// The cases, under their summary and the menus that sort and filter them.
class CaseList : public QWidget {
public:
    explicit CaseList(Session& session);
};

/// Asks for a case's number, and shows that case.
void askCase(QWidget* window, Session& session);

}  // namespace mazestep
