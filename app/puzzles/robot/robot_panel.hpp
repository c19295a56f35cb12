#pragma once

#include <QWidget>

#include "session/session.hpp"
#include "window/menus/actions.hpp"

namespace mazestep {

/// The answer, the cycle, and where L falls in it.
class RobotPanel : public QWidget {
public:
    RobotPanel(Session& session, const Actions& actions);
};

}  // namespace mazestep
