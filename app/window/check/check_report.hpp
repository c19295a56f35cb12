#pragma once

#include <QString>

#include "session/check/checker.hpp"

namespace mazestep {

/// The verdict in words. With answers hidden it names the wrong cases but gives no reasons.
QString checkReport(const Checker& checker, bool hidesAnswers);

}  // namespace mazestep
