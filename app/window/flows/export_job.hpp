#pragma once

#include <functional>
#include <optional>
#include <string>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Gives a file's bytes, or nothing after a stop. It runs on the job's thread.
using Encode = std::function<std::optional<std::string>(const Job::Context&)>;

/// Encodes and writes a file in the background, and tells the user when that is done.
void startExport(const FlowContext& flow, Job& job, const QString& path, Encode encode);

}  // namespace mazestep
