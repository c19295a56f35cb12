#pragma once

#include <QString>

#include "session/session.hpp"

namespace mazestep {

QString verdictText(Verdict verdict);
QString factText(const Fact& fact);
QString secondsText(double seconds);
QString mebibytesText(std::uint64_t bytes);

/// Returns the line under the Judge button: what to do next, or which tests these are.
QString promptText(Session& session);

/// Returns the limits that applied and the most that a run used, or an empty string if nothing has run.
QString limitsText(const Checker& checker);

/// Returns what went wrong, in the current case if that failed. With answers hidden it gives no reason for a
/// wrong answer.
QString checkReport(Session& session);

/// The current case's verdict, with its own time, memory and standard error. It is empty if the program wrote
/// nothing there and ended well.
QString debugReport(Session& session);

}  // namespace mazestep
