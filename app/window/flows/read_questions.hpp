#pragma once

#include <functional>
#include <memory>
#include <string>

#include "window/flows/flow_context.hpp"

namespace mazestep {

/// Asks the user for what the reader lacked and calls `retry`, or else shows the fault.
/// `text` is what was read. It may be null unless the fault is one that an answer can mend.
void askAboutFault(const FlowContext& context, const Origin& origin,
                   const std::shared_ptr<const std::string>& text, const InputFault& fault,
                   const std::function<void(const ReadOptions&)>& retry);

}  // namespace mazestep
