#pragma once

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Asks which tests to take and where to save, and then does what `mazestep-cli package` does.
void savePackage(const FlowContext& context, Kind kind);

}  // namespace mazestep
