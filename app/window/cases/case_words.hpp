#pragma once

#include <QString>

#include "session/session.hpp"

namespace mazestep {

/// The name as it stands in a sentence, such as "over the limit".
QString filterName(CaseFilter filter);
QString sortName(const Session& session, const CaseSort& sort);

/// How many cases there are, and how many of them the list shows.
QString caseCountText(Session& session);
/// The cases counted by status and by verdict, and the sort or filter that is in force or paused.
QString caseSummaryText(Session& session);

}  // namespace mazestep
