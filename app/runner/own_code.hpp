// The lines of a contestant's own files that a tool's message names.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mazestep {

struct OwnFile {
    std::string name;       ///< The last part of the path, as the tools know it.
    std::string shownName;  ///< The same as the user knows it, since a copy may have been renamed.
    std::string text;
};

/// Its texts are safe to show.
struct OwnLine {
    std::string file;
    std::size_t number = 0;
    std::string text;

    friend bool operator==(const OwnLine&, const OwnLine&) = default;
};

/// Finds the innermost place in one of the files that a warning, a sanitizer's report or a traceback names.
std::optional<OwnLine> ownLineIn(std::string_view report, const std::vector<OwnFile>& files);

}  // namespace mazestep
