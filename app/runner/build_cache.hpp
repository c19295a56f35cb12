#pragma once

#include <functional>
#include <string>

namespace mazestep {

/// The private folder that holds what was built from `key`, which must say everything that the build depends
/// on. If there is none yet, `build` fills a new one. If that throws, nothing is kept. Only the latest few
/// are kept.
std::string cachedBuild(const std::string& key, const std::function<void(const std::string& folder)>& build);

}  // namespace mazestep
