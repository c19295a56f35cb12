// What the window asks and says about the text that it reads.
#pragma once

#include <functional>

#include "window/flows/dialogs.hpp"
#include "window/flows/flow_context.hpp"
#include "window/reading/candidates.hpp"

namespace mazestep {

using ReadRetry = std::function<void(const ReadOptions&)>;

/// Whether askAboutFault() needs the text that was read.
bool raisesQuestion(const InputFault& fault);

/// Asks the user for what the reader lacked and calls `retry`, or else shows the fault.
/// If there is a `testSource`, a program in the text is offered too, and its file is passed to that.
void askAboutFault(const FlowContext& context, const ReadQuestion& question, const ReadRetry& retry,
                   const PathTaker& testSource = {});

/// Says what was read, unless it was a whole file in the judge's format, and shows the reader's warnings.
void showReaderNotes(const FlowContext& context, const QString& name, const MazeFile& file);

}  // namespace mazestep
