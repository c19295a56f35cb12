#pragma once

#include <memory>

#include "render/run.hpp"

namespace mazestep {

/// A remark is worded each time it is shown, so that it follows the language.
using Remark = QString (*)();

/// The start of another run, standing still under a remark that says why there is nothing to play.
std::shared_ptr<const Run> withRemark(std::shared_ptr<const Run> run, Remark remark);

}  // namespace mazestep
