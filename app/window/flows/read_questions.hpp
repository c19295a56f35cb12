#pragma once

#include <functional>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Asks the user for what the reader lacked and calls `retry`, or else shows the fault.
void askAboutFault(const FlowContext& context, const Origin& origin, const InputFault& fault,
                   const std::function<void(const ReadOptions&)>& retry);

}  // namespace mazestep
