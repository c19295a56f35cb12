// A problem in the legacy version of the Kattis problem package format, which DOMjudge also imports.
#pragma once

#include <cstdint>
#include <span>

#include "judge/test_set.hpp"
#include "platform/new_folder.hpp"

namespace mazestep {

/// The secret data are `ownTests`, which must be judge-legal, or if there are none the built-in tests of this
/// seed.
FolderFiles problemPackage(Kind kind, std::uint64_t seed, std::span<const TestFile> ownTests);

/// Whether the format allows the folder this name.
bool isPackageName(const std::string& path);

}  // namespace mazestep
