#pragma once

#include "runner/folder_contents.hpp"

namespace mazestep {

/// Reads the folder of --tests, and names each input that is not judge-legal. Throws Failure unless all can
/// be used.
TestFolder readOwnTests(const std::string& folder, std::optional<Kind> kind);

}  // namespace mazestep
