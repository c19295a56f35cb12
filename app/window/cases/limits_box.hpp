#pragma once

#include <QWidget>

#include "session/session.hpp"

namespace mazestep {

/// The tilt and time limits under which the answers are worked out and exported.
class LimitsBox : public QWidget {
public:
    LimitsBox(Session& session, QWidget* board);
};

}  // namespace mazestep
