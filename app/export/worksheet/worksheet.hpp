// The two parts of a worksheet. Each starts on a page of its own, and ends early on a stop.
#pragma once

#include "export/handout.hpp"
#include "export/worksheet/page_flow.hpp"

namespace mazestep {

/// Draws labels in a row, each with a line to write on.
Drawing blanksFor(const QStringList& labels, double width, const ExportStyle& style);

/// Draws the line for the name, the task, the compass and a worked example.
Drawing worksheetOpening(const Handout& handout);

/// Lays out the opening, and every maze with blanks for its working and its answer. None of them is solved.
void layQuestions(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take);

/// Lays out every answer, beside its board, over its filmstrip or over its explanation.
void layAnswerKey(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take);

/// Lays out the questions, and then the key unless answers are hidden.
inline void layWorksheet(const Handout& handout, const ExportMonitor& monitor, const PageTaker& take) {
    const bool hasKey = !handout.choices.hidesAnswers;
    layQuestions(handout, monitor.part(0, hasKey ? 2 : 1), take);
    if (hasKey) layAnswerKey(handout, monitor.part(1, 2), take);
}

}  // namespace mazestep
