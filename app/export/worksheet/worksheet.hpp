// The two parts of a worksheet. Each starts on a page of its own, and ends early on a stop.
#pragma once

#include "export/handout.hpp"
#include "export/worksheet/page_flow.hpp"

namespace mazestep {

/// The task, and every maze with a line for its answer. Nothing is solved for it.
void layQuestions(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take);

/// Every answer, beside its board, over its filmstrip or over its explanation.
void layAnswerKey(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take);

}  // namespace mazestep
