#pragma once

#include <QString>

#include "session/session.hpp"

namespace mazestep {

/// The verdict and the diagnosis in words. With answers hidden it names the wrong cases but gives no reasons.
QString checkReport(Session& session);

/// The current case's verdict, with its own time, memory and standard error. It is empty if the program wrote
/// nothing there and ended well.
QString debugReport(Session& session);

}  // namespace mazestep
